// A contender creates a claim under a name that no one else will ever use, and holds the lock if it then sees no other
// live claim. Since a dead owner's claim is removed by that name, two processes that reclaim it cannot both win.
import { randomBytes, randomInt } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, rmdirSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOCK_FOLDER } from '../model/change.js';
import { GuardError, systemCode } from '../model/errors.js';
import { sha256 } from '../text/digest.js';
import { whenFree } from './busy.js';

/** A claim from another machine, or with a reused process id, is dead once it goes untouched for this long. */
const ABANDONED_AFTER_MS = 30_000;
const GIVE_UP_AFTER_MS = 60_000;
/** Whatever else lies in the folder is not ours to remove. */
const CLAIM = /^[\da-f]+-\d+-[\da-f]+$/;

export interface Lock {
  /** A private folder on the same file system, removed with the lock or after its owner dies. */
  scratch: string;
  release(): void;
}

export async function acquireLock(folder: string): Promise<Lock> {
  const claims = join(folder, LOCK_FOLDER);
  mkdirSync(folder, { recursive: true });
  const machine = sha256(hostname()).slice(0, 8);
  for (const deadline = Date.now() + GIVE_UP_AFTER_MS; Date.now() < deadline; await sleep(randomInt(5, 40))) {
    const name = `${machine}-${process.pid}-${randomBytes(6).toString('hex')}`;
    const scratch = join(claims, name);
    // Not recursive, which reports a read-only disk as a missing folder.
    whenFree(() => attempt(() => mkdirSync(claims), ['EEXIST']));
    // The last owner may have removed the empty folder of claims at that moment, which macOS can report as EINVAL.
    if (whenFree(() => attempt(() => mkdirSync(scratch), ['ENOENT', 'EINVAL']))) continue;
    const rivals = readdirSync(claims).filter(
      (other) => other !== name && CLAIM.test(other) && isLive(claims, other, machine),
    );
    if (rivals.length === 0) return hold(claims, scratch);
    withdraw(claims, scratch);
  }
  throw new GuardError(
    'locked',
    `another process has held ${claims} for a minute`,
    'Let it finish or stop it, then try again.',
  );
}

function hold(claims: string, scratch: string): Lock {
  const heartbeat = setInterval(
    () => attempt(() => utimesSync(scratch, new Date(), new Date())),
    ABANDONED_AFTER_MS / 6,
  );
  heartbeat.unref();
  return {
    scratch,
    release() {
      clearInterval(heartbeat);
      withdraw(claims, scratch);
    },
  };
}

function withdraw(claims: string, scratch: string): void {
  whenFree(() => rmSync(scratch, { recursive: true, force: true }));
  attempt(() => rmdirSync(claims));
}

/** Removes the claim when it is not. */
function isLive(claims: string, name: string, machine: string): boolean {
  const [owner, pid] = name.split('-');
  const touched = whenFree(() => statSync(join(claims, name), { throwIfNoEntry: false }))?.mtimeMs ?? 0;
  const ownerHasEnded = owner === machine && attempt(() => process.kill(Number(pid), 0)) === 'ESRCH';
  if (!ownerHasEnded && Date.now() - touched < ABANDONED_AFTER_MS) return true;
  attempt(() => rmSync(join(claims, name), { recursive: true, force: true }));
  return false;
}

/** Runs a call that may lose a race with another contender, and returns its error code. With `expected`, others throw. */
function attempt(call: () => unknown, expected?: readonly string[]): string | undefined {
  try {
    call();
    return undefined;
  } catch (error) {
    if (expected && !expected.includes(systemCode(error) ?? '')) throw error;
    return systemCode(error);
  }
}
