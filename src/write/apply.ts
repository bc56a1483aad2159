import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { ANY_CONTENT, type Change } from '../model/change.js';
import { GuardError, messageOf, systemCode } from '../model/errors.js';
import { lineage, nameOf } from '../model/paths.js';
import { sha256 } from '../text/digest.js';
import { whenFree } from './busy.js';
import { type Lock, acquireLock } from './lock.js';

/** What an operation would do. Its changes are in writing order: archives, then sources, then the resume file. */
export interface Plan {
  changes: readonly Change[];
}

const MAX_REPLANS = 5;
const WRITES_AT_ONCE = 32;
const IGNORE_EVERYTHING = '*\n';

/**
 * Plans, locks the folders that the plan writes in, and applies it. `plan` must read the disk anew on every call: it
 * runs again, under the locks, when another writer got there first. A plan with no changes takes no lock.
 */
export async function transact<P extends Plan>(root: string, plan: () => P | Promise<P>, firstPlan?: P): Promise<P> {
  let planned = firstPlan ?? (await plan());
  const locks = new Map<string, Lock>();
  const releaseAll = () => {
    for (const lock of locks.values()) lock.release();
    locks.clear();
  };
  try {
    for (let replans = 0; replans <= MAX_REPLANS; replans++) {
      const needed = [...new Set(planned.changes.map(({ lock }) => lock))].sort();
      // Always locking from scratch, in one order, rules out deadlock.
      if (!needed.every((folder) => locks.has(folder))) {
        releaseAll();
        for (const folder of needed) locks.set(folder, await acquireLock(insideRoot(root, folder)));
      }
      if (planned.changes.every((change) => isAsExpected(root, change))) {
        await apply(root, planned.changes, locks);
        return planned;
      }
      planned = await plan();
    }
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    const help = 'No file was left half-written. Check permissions and free space, then run the command again.';
    throw new GuardError('io', `cannot write: ${messageOf(error)}`, help, { cause: error });
  } finally {
    releaseAll();
  }
  const contested = planned.changes.find((change) => !isAsExpected(root, change)) ?? planned.changes[0];
  throw new GuardError(
    'refused',
    `${contested?.path} is not what was read: it keeps changing, or git ignores it`,
    'Stop whatever edits it, or stop ignoring it, then try again.',
  );
}

/** Every new file is on disk before the first one is moved into place, so a full disk changes nothing. */
async function apply(root: string, changes: readonly Change[], locks: ReadonlyMap<string, Lock>): Promise<void> {
  const staged = changes.map((change, index) => ({
    change,
    target: join(insideRoot(root, dirname(change.path)), nameOf(change.path)),
    temporary: join(locks.get(change.lock)!.scratch, String(index)),
  }));
  for (const { scratch } of locks.values()) writeFileSync(join(scratch, '.gitignore'), IGNORE_EVERYTHING);
  // A check shares this chunk, and would pay for an import at every start.
  const { writeFile } = process.getBuiltinModule('node:fs/promises');
  for (let from = 0; from < staged.length; from += WRITES_AT_ONCE) {
    const writes = staged.slice(from, from + WRITES_AT_ONCE).map(async ({ change, target, temporary }) => {
      if (change.bytes) await writeFile(temporary, change.bytes, { flush: true, mode: modeFor(change, target) });
    });
    // No write may still be running when the lock's folder is removed.
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
  for (const { change, target, temporary } of staged) {
    if (change.backupFolder !== undefined) backUp(target, insideRoot(root, change.backupFolder), `${temporary}.old`);
    if (change.bytes) mkdirSync(dirname(target), { recursive: true });
  }
  for (const { change, target, temporary } of staged) {
    whenFree(() => (change.bytes ? renameSync(temporary, target) : rmSync(target, { force: true })));
  }
}

function modeFor({ executable }: Change, target: string): number {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  return (stats?.isFile() ? stats.mode & 0o777 : 0o666) | (executable ? 0o111 : 0);
}

function backUp(target: string, folder: string, temporary: string): void {
  if (!lstatSync(target, { throwIfNoEntry: false })?.isFile()) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(temporary, IGNORE_EVERYTHING);
  whenFree(() => renameSync(temporary, join(folder, '.gitignore')));
  copyFileSync(target, temporary, constants.COPYFILE_FICLONE);
  const stamp = new Date().toISOString().replace(/\D/g, '');
  whenFree(() => renameSync(temporary, join(folder, `${basename(target)}.${stamp}.bak`)));
}

function isAsExpected(root: string, { path, expected }: Change): boolean {
  if (expected === ANY_CONTENT) return true;
  const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
  return stats === undefined || expected === null
    ? !stats && expected === null
    : sha256(readFileSync(join(root, path))) === expected;
}

/** The absolute path of a folder, which must not lead out of the repository through a link. */
function insideRoot(root: string, folder: string): string {
  const existing = lineage(folder).find((each) => existsSync(join(root, each))) ?? folder;
  if (join(realpathSync.native(join(root, existing)), sep).startsWith(join(root, sep))) return join(root, folder);
  throw new GuardError(
    'refused',
    `${existing} is a link that leaves the repository`,
    'Replace the link with a real folder.',
  );
}
