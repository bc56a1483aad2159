import { toGuardError } from '../model/errors.js';
import { tuneForShortRun } from '../model/short-run.js';
import { keepEnvironmentSecret } from '../text/redact.js';
import { runCheck } from './run/check.js';
import { runResume } from './run/resume.js';
import { printError } from './terminal.js';

tuneForShortRun();
keepEnvironmentSecret(process.env);

/** With no flag these have nothing to parse, and are spared loading the parser. */
const FREQUENT = new Map<string, (directory: string | undefined) => Promise<void>>([
  ['check', runCheck],
  ['resume', runResume],
]);

try {
  const [name = '', directory, ...others] = process.argv.slice(2);
  const run = others.length === 0 && !directory?.startsWith('-') ? FREQUENT.get(name) : undefined;
  await (run ? run(directory) : (await import('./program.js')).runProgram());
} catch (thrown) {
  const error = toGuardError(thrown);
  printError(error);
  process.exitCode = error.code === 'refused' ? 1 : 2;
}
