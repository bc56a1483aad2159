import { resolve } from 'node:path';
import { Api } from '../github/api.js';
import { readRun } from '../github/context.js';
import { GuardError, toGuardError } from '../model/errors.js';
import { tuneForShortRun } from '../model/short-run.js';
import { keepEnvironmentSecret, keepSecret } from '../text/redact.js';
import { didYouMean } from '../text/words.js';
import { runCheck } from './modes/check.js';
import { type Step, annotate, reportAll, setOutputs, textInput } from './step.js';

const MODES = new Map<string, () => Promise<(step: Step) => Promise<number>>>([
  ['check', () => Promise.resolve(runCheck)],
  ['refresh', async () => (await import('./modes/refresh.js')).runRefresh],
  ['sign', async () => (await import('./modes/sign.js')).runSign],
  ['attest', async () => (await import('./modes/attest.js')).runAttest],
  ['matm-sync', async () => (await import('./modes/matm-sync.js')).runMatmSync],
]);

tuneForShortRun();

try {
  const token = textInput('token');
  keepSecret(token);
  keepEnvironmentSecret(process.env);
  const name = textInput('mode') ?? 'check';
  const mode = await MODES.get(name)?.();
  if (!mode)
    throw new GuardError(
      'usage',
      `"${name}" is not a mode${didYouMean(name, [...MODES.keys()])}`,
      `Use one of ${[...MODES.keys()].join(', ')}.`,
    );
  const run = readRun(process.env, token);
  process.exitCode = await mode({
    run,
    api: new Api(run),
    directory: resolve(process.env.GITHUB_WORKSPACE ?? '.', textInput('path') ?? '.'),
  });
} catch (thrown) {
  const { message, help } = toGuardError(thrown);
  process.exitCode = 2;
  annotate('error', `${message}. ${help}`);
  await reportAll({ 'The outputs': () => setOutputs({ verdict: 'error' }) });
}
