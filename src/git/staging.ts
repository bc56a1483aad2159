import { basename, dirname, join, resolve } from 'node:path';
import type { Change } from '../model/change.js';
import { writeBlobs } from './objects.js';
import { type Repository, git } from './run.js';

/** Absolute. `hooks` follows `core.hooksPath`, and `common` is the git folder that all work trees share. */
export function gitFoldersOf(repository: Repository): { hooks: string; common: string } {
  const [hooks = '', common = ''] = git(repository, ['rev-parse', '--git-path', 'hooks', '--git-common-dir'])
    .toString()
    .split('\n');
  return { hooks: resolve(repository.root, hooks), common: resolve(repository.root, common) };
}

/** Puts the changes into the index, whatever the work tree holds. */
export function stage(repository: Repository, changes: readonly Pick<Change, 'path' | 'bytes'>[]): void {
  if (changes.length === 0) return;
  const ids = writeBlobs(
    repository,
    changes.map(({ bytes }) => Buffer.from(bytes ?? []).toString()),
  );
  const entries = changes.map(({ path, bytes }, at) => `${bytes ? '100644' : '0'} ${ids[at]}\t${path}\0`).join('');
  git(repository, ['update-index', '-z', '--index-info'], entries);
  // `git commit FILE` commits from an index of its own. The real one must follow, or it would hold a staged revert.
  const index = process.env.GIT_INDEX_FILE ?? '';
  if (basename(index).startsWith('next-index-')) {
    git(
      { ...repository, env: { GIT_INDEX_FILE: join(dirname(index), 'index.lock') } },
      ['update-index', '-z', '--index-info'],
      entries,
    );
  }
}
