import { Command, CommanderError } from 'commander';
import { redact } from '../text/redact.js';
import { addCheck } from './commands/check.js';
import { addDoctor } from './commands/doctor.js';
import { addExplain } from './commands/explain.js';
import { addHooks } from './commands/hooks.js';
import { addInit } from './commands/init.js';
import { addMatm } from './commands/matm.js';
import { addRecord } from './commands/record.js';
import { addRefresh } from './commands/refresh.js';
import { addResume } from './commands/resume.js';
import { addSigning } from './commands/signing.js';
import { addSlim } from './commands/slim.js';
import { VERSION } from './package.js';
import { printAside } from './terminal.js';

const COMMANDS = [
  addCheck,
  addRefresh,
  addResume,
  addInit,
  addDoctor,
  addExplain,
  addRecord,
  addSlim,
  addHooks,
  addSigning,
  addMatm,
];

export async function runProgram(): Promise<void> {
  const program = new Command('uai-guard')
    .description("Keeps a repository's UAIX resume file true to its .uai memory.")
    .version(VERSION)
    .configureOutput({ writeErr: (text) => printAside(redact(text)) })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync();
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) throw thrown;
    process.exitCode = thrown.exitCode === 0 ? 0 : 2;
  }
}
