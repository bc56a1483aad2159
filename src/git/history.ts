import { type Repository, askGit, git, records, startGit } from './run.js';

/** The commit that a revision names, if this clone has it. */
export function commitOf(repository: Repository, revision: string): string | undefined {
  return askGit(repository, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`])?.trim();
}

/** From the commit itself, since a shallow clone hides its parents from every other command. */
export function parentsOf(repository: Repository, commit: string): string[] {
  const [header = ''] = git(repository, ['cat-file', 'commit', commit]).toString().split('\n\n', 1);
  return header.split('\n').flatMap((line) => (line.startsWith('parent ') ? [line.slice('parent '.length)] : []));
}

export function mergeBaseOf(repository: Repository, a: string, b: string): string | undefined {
  return askGit(repository, ['merge-base', a, b])?.trim();
}

/** The newest commits that changed a path. */
export function commitsTouching(repository: Repository, path: string, most: number): string[] {
  if (commitOf(repository, 'HEAD') === undefined) return [];
  return git(repository, ['rev-list', `--max-count=${most}`, 'HEAD', '--', path])
    .toString()
    .split('\n')
    .filter(Boolean);
}

/** The lines of the file on disk that differ from the commit's. A removal has no lines, and comes after `first`. */
export function changedLines(repository: Repository, commit: string, path: string): { first: number; count: number }[] {
  const args = [
    'diff-index',
    '--patch',
    '--unified=0',
    '--text',
    '--ignore-cr-at-eol',
    '--no-color',
    commit,
    '--',
    path,
  ];
  const hunks = git(repository, args)
    .toString()
    .matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm);
  return [...hunks].map(([, first, count = '1']) => ({ first: Number(first), count: Number(count) }));
}

/** The paths that differ between a commit and the work tree. It leaves the index as it is, which `git diff` does not. */
export async function pathsChangedSince(repository: Repository, commit: string): Promise<string[]> {
  const diff = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', commit, 'HEAD'];
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'];
  const [committed, edited] = await Promise.all([startGit(repository, diff), startGit(repository, status)]);
  return [...new Set([...records(committed), ...records(edited).map((record) => record.slice(3))])];
}
