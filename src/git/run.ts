import { type SpawnSyncReturns, spawn, spawnSync } from 'node:child_process';
import { GuardError, systemCode } from '../model/errors.js';

/** Where git runs, and what it needs in its environment to see objects that were fetched aside. */
export interface Repository {
  root: string;
  env?: Readonly<Record<string, string>>;
}

export function gitEnvironment(repository: Repository): Record<string, string> {
  const ours = { GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };
  return { ...(process.env as Record<string, string>), ...ours, ...repository.env };
}

export function git(repository: Repository, args: readonly string[], input?: string): Buffer {
  return outputOf(args, spawnGit(repository, args, input));
}

/** Like `git`, for a caller that has other work to do meanwhile. */
export async function startGit(repository: Repository, args: readonly string[]): Promise<Buffer> {
  const ending = await new Promise<Ending>((resolve, reject) => {
    const child = spawn('git', args, { ...optionsFor(repository), stdio: ['ignore', 'pipe', 'pipe'] });
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    child.on('error', (error) => reject(cannotStart(error)));
    child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
    child.on('close', (status, signal) =>
      resolve({ status, signal, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) }),
    );
  });
  return outputOf(args, ending);
}

/** For questions that git answers "no" with status 1. Any other failure still throws. */
export function askGit(repository: Repository, args: readonly string[], input?: string): string | undefined {
  const result = spawnGit(repository, args, input);
  if (result.status === 0) return result.stdout.toString();
  if (result.status === 1) return undefined;
  throw gitFailure(args, result.stderr.toString());
}

/** The records of `-z` output. */
export function records(output: Buffer | string): string[] {
  const all = output.toString().split('\0');
  all.pop();
  return all;
}

export function gitFailure(args: readonly string[], stderr: string): GuardError {
  const lines = stderr.trim().split('\n');
  const cause = (lines.find((line) => /^(?:fatal|error): /.test(line)) ?? lines[0] ?? '').replace(
    /^(?:fatal|error): /,
    '',
  );
  const help = cause.includes('dubious ownership')
    ? 'If you trust the folder, run `git config --global --add safe.directory FOLDER`.'
    : 'Run `git status` there to see what is wrong with the repository.';
  return new GuardError('git', `git ${args[0]} failed: ${cause}`, help);
}

type Ending = Pick<SpawnSyncReturns<Buffer>, 'status' | 'signal' | 'stdout' | 'stderr'>;

function outputOf(args: readonly string[], { status, signal, stdout, stderr }: Ending): Buffer {
  if (status === 0) return stdout;
  throw gitFailure(args, stderr.toString() || `it ended with ${signal ?? `status ${status}`}`);
}

function optionsFor(repository: Repository) {
  return { cwd: repository.root, env: gitEnvironment(repository), windowsHide: true };
}

function spawnGit(repository: Repository, args: readonly string[], input?: string): Ending {
  const result = spawnSync('git', args, { ...optionsFor(repository), input, maxBuffer: Infinity });
  // Each system has its own name for git ending before it read its input.
  if (!result.error || ['EPIPE', 'EOF', 'ENOTCONN'].includes(systemCode(result.error) ?? '')) return result;
  throw cannotStart(result.error);
}

function cannotStart(error: Error): GuardError {
  const cause = systemCode(error) === 'ENOENT' ? 'it is not on the PATH' : error.message;
  return new GuardError('git', `this folder is a git repository, but git cannot be started: ${cause}`, 'Install git.');
}
