import type { Command } from 'commander';
import { DIRECTORY, formatOption, phaseOption } from '../arguments.js';
import { runResume } from '../run/resume.js';

export function addResume(program: Command): void {
  program
    .command('resume')
    .description("print the nearest scope's briefing, or a suspension (status 1) when its memory cannot be relied on")
    .argument(...DIRECTORY)
    .addOption(phaseOption())
    .addOption(formatOption('text', 'json'))
    .action(runResume);
}
