import type { Command } from 'commander';
import { DIRECTORY, formatOption, phaseOption, repeatable } from '../arguments.js';
import { runCheck } from '../run/check.js';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check the scopes at or under a folder, else the one around it')
    .argument(...DIRECTORY)
    .addOption(phaseOption())
    .option('--base <ref>', "judge this as a proposed change to that revision, by the revision's policy")
    .option('--approve <path>', 'approve the change to an anchor or a removed scope; repeatable', repeatable)
    .addOption(formatOption('text', 'json', 'sarif', 'github'))
    .action(runCheck);
}
