import { existsSync, statSync } from 'node:fs';
import { KIB } from '../model/limits.js';
import { ROOT } from '../model/paths.js';
import { type Repository, askGit, git, records, startGit } from './run.js';

/** Past this many characters of pathspecs, listing everything is quicker, and fits every command line. */
const MAX_PATHSPEC_CHARACTERS = 8000;

export function needsFullListing(paths: readonly string[]): boolean {
  return paths.includes(ROOT) || paths.join(' ').length > MAX_PATHSPEC_CHARACTERS;
}

export interface WorkTreeListing {
  files: string[];
  /** Those that are not checked out. */
  sparse: string[];
}

const LIST = ['ls-files', '-z', '-t'];
const UNTRACKED = ['--others', '--exclude-standard'];

/** About 3,000 files. In a smaller tree, a second process costs more than the search that it would hide. */
const LARGE_INDEX_BYTES = 256 * KIB;

/** Tracked files, and untracked ones that are not ignored, at or under the paths. */
export function listWorkTree(repository: Repository, paths: readonly string[]): WorkTreeListing {
  return parseListing(git(repository, [...LIST, '--cached', ...UNTRACKED, '--', ...paths]));
}

/** The same for all of a large tree, in two parts: the untracked files take a walk through every folder. */
export function startListing(
  repository: Repository,
): { tracked: WorkTreeListing; untracked: Promise<string[]> } | undefined {
  const index = `${repository.root}/.git/index`;
  if (!existsSync(index) || statSync(index).size < LARGE_INDEX_BYTES) return undefined;
  const untracked = startGit(repository, [...LIST, ...UNTRACKED]).then((output) => parseListing(output).files);
  // It may fail before the caller waits for it.
  untracked.catch(() => undefined);
  return { tracked: parseListing(git(repository, [...LIST, '--cached'])), untracked };
}

/** The tracked files that are gone from the disk, other than those that are not checked out. */
export async function startFindingDeleted(repository: Repository): Promise<string[]> {
  return records(await startGit(repository, ['ls-files', '-z', '--deleted']));
}

/** How git spells a folder that it tracks under another letter case or Unicode form, as it can on macOS and Windows. */
export function otherSpellingOf(repository: Repository, folder: string): string | undefined {
  const [path] = records(
    git(withMagic(repository), ['ls-files', '-z', '--', `:(icase,literal)${folder.normalize()}/`]),
  );
  const spelled = path?.split('/', folder.split('/').length).join('/');
  return spelled === folder ? undefined : spelled;
}

/** Each record is a tag, a space and a path. That of another repository ends in a slash. */
function parseListing(output: Buffer): WorkTreeListing {
  const text = `\0${output.toString()}`.replaceAll('/\0', '\0').slice(0, -1);
  return {
    files: text.split(/\0. /).slice(1),
    sparse: Array.from(text.matchAll(/\0S ([^\0]+)/g), ([, path]) => path!),
  };
}

/** Those of the paths that git ignores. End a path with a slash to ask about a folder. */
export function ignoredAmong(repository: Repository, paths: readonly string[]): Set<string> {
  if (paths.length === 0) return new Set();
  // check-ignore takes no literal pathspecs, so "./" keeps a leading colon from being read as magic.
  const output = askGit(
    withMagic(repository),
    ['check-ignore', '-z', '--stdin', '--no-index'],
    paths.map((path) => `./${path}\0`).join(''),
  );
  return new Set(records(output ?? '').map((path) => path.slice(2)));
}

function withMagic(repository: Repository): Repository {
  return { ...repository, env: { ...repository.env, GIT_LITERAL_PATHSPECS: '0' } };
}
