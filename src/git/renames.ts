import { GuardError } from '../model/errors.js';
import { needsFullListing } from './files.js';
import { type Repository, git, records, startGit } from './run.js';

/** What git remembers of files that are gone. A shallow clone remembers less, and a folder with no git nothing. */
export interface History {
  /** The files that the staged change, the change since the base, or a recent commit deleted or moved away. */
  removedFiles(): Promise<Iterable<string>>;
  /** Where those of the files went that git shows as renamed, through later renames too. */
  renamesOf(paths: readonly string[]): Map<string, string>;
}

/** These bound the cost in a repository of any age: the first for every path, the second for one known to be dead. */
const COMMITS_SEARCHED = 200;
const COMMITS_TRACED = 5000;
const MOST_RENAMES_FOLLOWED = 5;
const NAME_STATUS = ['-r', '-z', '--name-status', '--ignore-submodules'];
const FIND_RENAMES = [...NAME_STATUS, '-M', '-l1000', '--diff-filter=R'];

/** A commit against its first parent, or the index against a commit. */
type Step = { commit: string; parent: string } | { since: string };

/** A call that lists removals. `step` is the one step that it is about, if it is no log. */
interface Question {
  args: string[];
  step?: Step;
}

interface Removals {
  /** Each removed file, with the latest step that removed it. */
  steps: Map<string, Step>;
  commits: number;
}

export function historyOf(repository: Repository | undefined, base?: string): History {
  if (!repository) return { removedFiles: () => Promise.resolve([]), renamesOf: () => new Map() };
  let recent: Removals | undefined;
  const questions = recentQuestions(base);
  const removals = () =>
    (recent ??= merged(questions.map(({ args, step }) => removalsIn(ask(repository, args), step))));
  return {
    async removedFiles() {
      const start = async ({ args, step }: Question) =>
        removalsIn(await startGit(offline(repository), args).then(records, noAnswer), step);
      recent ??= merged(await Promise.all(questions.map(start)));
      return recent.steps.keys();
    },
    renamesOf(paths) {
      const renames = new Map<string, string>();
      let moving = new Map(paths.map((path) => [path, path]));
      for (let hops = 0; hops < MOST_RENAMES_FOLLOWED && moving.size > 0; hops++) {
        const moved = renamesIn(repository, stepsThatRemoved(repository, removals(), [...moving.values()]));
        moving = new Map([...moving].flatMap(([first, last]) => (moved.has(last) ? [[first, moved.get(last)!]] : [])));
        for (const [first, last] of moving) renames.set(first, last);
      }
      return renames;
    },
  };
}

/** Oldest first. */
function recentQuestions(base: string | undefined): Question[] {
  const staged = (since: string) => ({
    args: ['diff-index', '--cached', ...NAME_STATUS, '--diff-filter=D', since, '--'],
    step: { since },
  });
  return [...(base === undefined ? [] : [staged(base)]), { args: logOf(COMMITS_SEARCHED, []) }, staged('HEAD')];
}

function merged(oldestFirst: readonly Removals[]): Removals {
  return {
    steps: new Map(oldestFirst.flatMap(({ steps }) => [...steps])),
    commits: Math.max(...oldestFirst.map(({ commits }) => commits)),
  };
}

/** Looks further back for the paths that no recent step removed, which is cheap for a few paths. */
function stepsThatRemoved(repository: Repository, recent: Removals, paths: readonly string[]): Step[] {
  const older = recent.commits < COMMITS_SEARCHED ? [] : paths.filter((path) => !recent.steps.has(path));
  const far =
    older.length === 0 || needsFullListing(older)
      ? undefined
      : removalsIn(ask(repository, logOf(COMMITS_TRACED, older)));
  return [...new Set(paths.flatMap((path) => recent.steps.get(path) ?? far?.steps.get(path) ?? []))];
}

function logOf(commits: number, paths: readonly string[]): string[] {
  // With --diff-filter or without --sparse, -n would count only the commits that match, and the walk would have no bound.
  const walk = [
    '--first-parent',
    '-m',
    '--sparse',
    `-n${commits}`,
    '--format=%H %P',
    '--no-show-signature',
    '--no-color',
  ];
  const settings = ['-c', 'log.showRoot=false', '-c', 'log.follow=false'];
  return [...settings, 'log', ...walk, ...NAME_STATUS, '--no-renames', 'HEAD', '--', ...paths];
}

/** Reads a status and a path for each file, and in a log the ids that open each commit. */
function removalsIn(fields: readonly string[], first?: Step): Removals {
  const removals: Removals = { steps: new Map(), commits: 0 };
  let step = first;
  for (let at = 0; at < fields.length; at++) {
    const [head = '', parent] = fields[at]!.trim().split(' ');
    if (head.length > 1) {
      step = parent ? { commit: head, parent } : undefined;
      removals.commits++;
    } else if (head !== '') {
      const path = fields[++at]!;
      if (head === 'D' && step && !removals.steps.has(path)) removals.steps.set(path, step);
    }
  }
  return removals;
}

function renamesIn(repository: Repository, steps: readonly Step[]): Map<string, string> {
  const renames = new Map<string, string>();
  for (const [since, alike] of Map.groupBy(steps, (step) => ('since' in step ? step.since : undefined))) {
    const commits = alike.map((step) => ('commit' in step ? `${step.commit} ${step.parent}\n` : '')).join('');
    const fields =
      since === undefined
        ? ask(repository, ['diff-tree', '--stdin', '--no-commit-id', ...FIND_RENAMES], commits)
        : ask(repository, ['diff-index', '--cached', ...FIND_RENAMES, since, '--']);
    for (let at = 0; at + 2 < fields.length; at += 3) renames.set(fields[at + 1]!, fields[at + 2]!);
  }
  return renames;
}

function ask(repository: Repository, args: readonly string[], input?: string): string[] {
  try {
    return records(git(offline(repository), args, input));
  } catch (error) {
    return noAnswer(error);
  }
}

function offline(repository: Repository): Repository {
  return { ...repository, env: { ...repository.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' } };
}

/** Git has no answer before the first commit, or where a partial clone would have to fetch, which it may not. */
function noAnswer(error: unknown): string[] {
  if (error instanceof GuardError) return [];
  throw error;
}
