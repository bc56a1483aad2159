// Weighs the evidence on each absent path. It is dead when git shows that it was here, or when nothing else explains it.
import { posix } from 'node:path';
import type { History } from '../../git/renames.js';
import { ROOT, isWithin, nameOf, parentOf } from '../../model/paths.js';
import type { Tree } from '../../tree/tree.js';
import type { MemoryStore } from '../memory.js';
import { type AbsentPath, absentPathsIn, isThere } from './absent-paths.js';
import { type Document, homeOf, wordsOfFile } from './document.js';
import { pathsEndingIn } from './endings.js';
import { isAnyonesName, isPlainlyPath, namesAFile } from './path-shape.js';
import { unknowableAmong } from './unknowable.js';
import { type Claim, claimOf, isEnglish, speaksOfFolders } from './wording.js';

export interface DeadPath extends AbsentPath {
  /** Relative to the repository. */
  target: string;
  wasRemoved: boolean;
  renamedTo: string | undefined;
}

interface Suspect extends AbsentPath {
  claim: Claim;
  /** A few files and folders of the scope whose path ends as the mention does. */
  namesakes: string[];
  /** A few more that git still tracks, and that are no longer on disk. */
  deleted: string[];
}

const MOST_NAMESAKES = 20;

export async function deadPathsIn(
  store: MemoryStore,
  history: History,
  documents: readonly Document[],
): Promise<DeadPath[]> {
  const { tree } = store;
  const suspects = suspectsAmong(store, absentPathsIn(tree, documents));
  if (suspects.length === 0) return [];
  const removed = pathsEndingIn(
    suspects.flatMap(({ mention, own, other }) => [mention.path, ...own, ...other]),
    [...(await history.removedFiles()), ...new Set(suspects.flatMap(({ deleted }) => deleted))],
  );
  const dead = suspects.flatMap((suspect) => {
    const former = formerPathOf(tree, suspect, removed);
    const target = former ?? inferredPathOf(tree, suspect);
    return target === undefined ? [] : [{ ...suspect, target, wasRemoved: former !== undefined }];
  });
  const meaningsOf = ({ target, own, other }: (typeof dead)[number]) => [
    target,
    own[0]!,
    ...other.filter((path) => tree.hasFolder(parentOf(path))),
  ];
  const unknowable = unknowableAmong(tree, dead.flatMap(meaningsOf));
  const known = dead.filter((each) => !meaningsOf(each).some((path) => unknowable.has(path)));
  const renames = history.renamesOf(known.map(({ target }) => target));
  tree.load([...renames.values()]);
  return known.flatMap((each) => {
    const renamed = renames.get(each.target);
    const renamedTo = renamed !== undefined && tree.hasFile(renamed) ? renamed : undefined;
    const stillFits =
      renamedTo !== undefined &&
      (each.other.includes(renamedTo) || (nameOf(renamedTo) === each.mention.path && each.mention.form !== 'link'));
    return stillFits ? [] : [{ ...each, renamedTo }];
  });
}

/** Leaves out what is there after all, and what the text does not claim to be there. */
function suspectsAmong({ tree, vocabulary }: MemoryStore, absent: readonly AbsentPath[]): Suspect[] {
  tree.load(
    absent.flatMap(({ own, other, mention }) =>
      [...own, ...other].flatMap((path) => [path, anchorOf(path, mention.path)]),
    ),
  );
  const missing = absent.filter(({ own }) => !own.some((path) => isThere(tree, path)));
  return [...Map.groupBy(missing, ({ document }) => document.scope)].flatMap(([scope, inScope]) => {
    const endings = pathsEndingIn(
      inScope.map(({ mention }) => mention.path),
      tree.filesUnder(scope.path),
    );
    const namesakes = new Map(
      [...endings].map(([ending, paths]) => [ending, Map.groupBy(paths, (path) => isThere(tree, path))]),
    );
    const suspects = inScope.map((each) => ({
      ...each,
      claim: claimOf(each.setting, vocabulary),
      namesakes: namesakes.get(each.mention.path)?.get(true)?.slice(0, MOST_NAMESAKES) ?? [],
      deleted: namesakes.get(each.mention.path)?.get(false)?.slice(0, MOST_NAMESAKES) ?? [],
    }));
    // What one step creates, the test plan may already name.
    const claimed = (kind: Claim) => new Set(suspects.flatMap(({ claim, own }) => (claim === kind ? own : [])));
    const [planned, foreseen] = [claimed('planned'), claimed('foreseen')];
    return suspects
      .filter((each) => each.claim !== 'absent' && !planned.has(each.own[0]!) && !isExplained(tree, each))
      .map((each) => (foreseen.has(each.own[0]!) ? { ...each, claim: 'foreseen' as const } : each));
  });
}

/** A bare name in prose means any file of that name, and a longer path one in a folder that the document names. */
function isExplained(tree: Tree, { document, mention, setting, other, namesakes }: Suspect): boolean {
  if (mention.form === 'link') return false;
  if (!mention.path.includes('/'))
    return (setting.code === undefined && namesakes.length > 0) || other.some((path) => isThere(tree, path));
  return namesakes.some((path) => wordsOfFile(document.file).has(nameOf(path.slice(0, -mention.path.length - 1))));
}

/** Where git shows that the mentioned path was. */
function formerPathOf(tree: Tree, suspect: Suspect, removed: ReadonlyMap<string, string[]>): string | undefined {
  const { document, mention, setting, own, other, claim, namesakes } = suspect;
  if (
    !mention.path.includes('/') &&
    mention.form !== 'link' &&
    (speaksOfFolders(setting) || isAnyonesName(mention, setting))
  )
    return undefined;
  // `src/util` may now be the module `src/util.ts`.
  if (!namesAFile(mention.path) && !mention.endsWithSlash && isModule(tree, own[0]!)) return undefined;
  const wasHere = (path: string) => removed.get(path)?.includes(path) === true;
  const atHome = own.find(wasHere);
  if (atHome !== undefined || namesakes.length > 0 || other.some((path) => isThere(tree, path))) return atHome;
  const further = removed.get(mention.path)?.find((path) => isWithin(path, homeOf(document)));
  return other.find(wasHere) ?? (claim === 'present' || mention.path.includes('/') ? further : undefined);
}

/** With no word from git: the path starts in a real folder, and the text leaves no doubt. */
function inferredPathOf(tree: Tree, { mention, setting, own, other, claim, namesakes }: Suspect): string | undefined {
  if (claim !== 'present' || !isPlainlyPath(mention, setting) || (mention.form !== 'link' && !isEnglish(setting)))
    return undefined;
  const isAnchored = (path: string) => tree.hasFolder(anchorOf(path, mention.path));
  // `./src/x.ts` means this scope's `src`, unless it is a script, which may be run from the root.
  const isPinned =
    mention.startsWithDot && mention.form === 'span' && isAnchored(own[0]!) && !/\.(?:sh|ps1|bat)$/.test(mention.path);
  if (isPinned && namesakes.length === 0) return own[0];
  if (other.some((path) => isThere(tree, path))) return undefined;
  if (mention.form === 'link') return own[0];
  if (namesakes.length > 0) return undefined;
  return [...own, ...other].find(isAnchored) ?? (mention.startsWithDot && mention.form === 'span' ? own[0] : undefined);
}

/** The folder that the first part of the written path stands for. */
function anchorOf(path: string, written: string): string {
  const parts = posix
    .normalize(written)
    .split('/')
    .filter((part) => part !== '..').length;
  return (
    path
      .split('/')
      .slice(0, 1 - parts || undefined)
      .join('/') || ROOT
  );
}

function isModule(tree: Tree, path: string): boolean {
  return tree.candidatesIn(parentOf(path), (each) => each.startsWith(`${path}.`)).length > 0;
}
