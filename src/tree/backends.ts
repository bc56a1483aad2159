import {
  type WorkTreeListing,
  ignoredAmong,
  listWorkTree,
  needsFullListing,
  otherSpellingOf,
  startFindingDeleted,
  startListing,
} from '../git/files.js';
import { type ObjectEntry, isBlobOf, listCommit, listIndex, readBlobs } from '../git/objects.js';
import type { Repository } from '../git/run.js';
import { remember } from '../model/collections.js';
import { GuardError } from '../model/errors.js';
import { MAX_FILE_BYTES } from '../model/limits.js';
import { ROOT, lineage, parentOf } from '../model/paths.js';
import type { Backend, Stored } from './backend.js';
import { Disk, tooLarge } from './disk.js';

export function folderBackend(root: string): Backend {
  const disk = new Disk(root);
  return {
    list: (paths) => ({ files: paths.flatMap((path) => disk.walk(path)), complete: paths.includes(ROOT) }),
    read: (paths) => paths.map((path) => disk.read(path)),
    namesIn: (folder) => disk.namesIn(folder),
  };
}

export function workTreeBackend(repository: Repository): Backend {
  const disk = new Disk(repository.root);
  const sparse = new Set<string>();
  let index: Backend | undefined;
  const filesOf = (listing: WorkTreeListing) => {
    for (const path of listing.sparse) sparse.add(path);
    return listing.files;
  };
  return {
    list(paths) {
      const complete = needsFullListing(paths);
      // Without the slash, git would also walk every folder whose name merely starts the same.
      const listing = listWorkTree(
        repository,
        complete ? [] : paths.map((path) => (disk.isFolder(path) ? `${path}/` : path)),
      );
      return { files: filesOf(listing), complete };
    },
    startListing() {
      const started = startListing(repository);
      if (!started) return undefined;
      return {
        known: filesOf(started.tracked),
        rest: started.untracked,
        readAtHand: (path) => disk.read(path),
        findDeleted: () => startFindingDeleted(repository),
      };
    },
    read(paths) {
      const stored = paths.map((path) => disk.read(path));
      if (sparse.size === 0) return stored;
      const notCheckedOut = [...paths.keys()].filter((at) => stored[at]?.kind === 'absent' && sparse.has(paths[at]!));
      if (notCheckedOut.length === 0) return stored;
      if (!index) (index = indexBackend(repository)).list([ROOT]);
      index.read(notCheckedOut.map((at) => paths[at]!)).forEach((each, nth) => (stored[notCheckedOut[nth]!] = each));
      return stored;
    },
    namesIn: (folder) => disk.namesIn(folder),
    exists: (path) => sparse.has(path) || disk.exists(path),
    listIgnored(folder) {
      if (!disk.isFolder(folder)) return [];
      // A name that no rule singles out tells "all of it is ignored" from "each file in it happens to be".
      if (ignoredOnDisk(repository, [`${folder}/any-name.uai`]).size > 0) return disk.walk(folder);
      requireSameSpelling(repository, folder);
      return [];
    },
    ignored: (paths) => ignoredOnDisk(repository, paths),
  };
}

/** Git lists nothing under the disk's spelling of such a folder, and the scope around it would be taken instead. */
function requireSameSpelling(repository: Repository, folder: string): void {
  const [onDisk, inGit] = [folder, otherSpellingOf(repository, folder) ?? folder].map(parentOf);
  if (onDisk === inGit) return;
  throw new GuardError(
    'git',
    `git knows the folder ${onDisk} as ${inGit}, in another letter case or Unicode form`,
    'Rename it on disk as git spells it, or in git with `git mv`.',
  );
}

/** Git refuses to say anything about a batch that has a path behind a link. */
function ignoredOnDisk(repository: Repository, paths: readonly string[]): Set<string> {
  const disk = new Disk(repository.root);
  const links = new Map<string, boolean>();
  const isLink = (folder: string) => remember(links, folder, () => disk.isLink(folder));
  return ignoredAmong(
    repository,
    paths.filter((path) => !lineage(parentOf(path)).some(isLink)),
  );
}

export function commitBackend(repository: Repository, commit: string): Backend {
  return objectBackend(repository, (paths) => {
    const complete = needsFullListing(paths);
    return { entries: listCommit(repository, commit, complete ? [] : paths), complete };
  });
}

/** What is staged. */
export function indexBackend(repository: Repository): Backend {
  return objectBackend(repository, () => ({ entries: listIndex(repository), complete: true }));
}

function objectBackend(
  repository: Repository,
  listEntries: (paths: readonly string[]) => { entries: ObjectEntry[]; complete: boolean },
): Backend {
  const known = new Map<string, ObjectEntry>();
  return {
    list(paths) {
      const { entries, complete } = listEntries(paths);
      for (const entry of entries) known.set(entry.path, entry);
      return { files: entries.map(({ path }) => path), complete };
    },
    read(paths) {
      const entries = paths.map((path) => known.get(path));
      const ids = new Set(entries.flatMap((entry) => (entry && entry.kind !== 'submodule' ? [entry.id] : [])));
      const blobs = readBlobs(repository, [...ids], MAX_FILE_BYTES);
      return entries.map((entry): Stored => {
        const blob = entry && blobs.get(entry.id);
        if (!entry || blob === undefined) return { kind: entry ? 'folder' : 'absent' };
        if (typeof blob === 'number') return tooLarge(blob);
        return entry.kind === 'link' ? { kind: 'link', target: blob.toString() } : { kind: 'file', bytes: blob };
      });
    },
    holds(path, bytes) {
      const entry = known.get(path);
      return entry?.kind === 'file' && isBlobOf(entry.id, bytes);
    },
    ignored: (paths) => ignoredOnDisk(repository, paths),
  };
}
