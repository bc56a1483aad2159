// The texts that the content rules read.
import { conflictLineOf } from '../../memory/hazards.js';
import type { Document } from '../../memory/references/document.js';
import { AGENTS_ROLE } from '../../memory/roles.js';
import { READ_BY_AGENTS, type Scope } from '../../memory/scopes.js';
import { memoize } from '../../model/collections.js';
import { AGENTS_FILE } from '../../model/names.js';
import { nameOf, parentOf, relativeTo } from '../../model/paths.js';
import type { TextFile } from '../../text/text-file.js';
import type { RuleContext } from '../rule.js';
import { allSources } from '../walk.js';

const ANOTHER_PROJECT = /(?:^|\/)_*(?:templates?|fixtures?|testdata|examples?|samples?|vendor|third[_-]party)_*\//;

interface Guide {
  path: string;
  /** Undefined when no checked scope holds it, as at the root of a repository whose packages have the memory. */
  scope: Scope | undefined;
}

/** Each `AGENTS.md` with no `.uai` beside it. Nothing is derived from it, and agents obey it all the same. */
export const guidePathsOf = memoize((context: RuleContext): Guide[] => {
  const { tree, store, area, scopes, memoryFiles, isExcluded } = context;
  const checked = new Set(scopes.map(({ scope }) => scope));
  // A source and a guide are often one file, with a link from either side.
  const linkedTo = new Set(allSources(context).map(({ file }) => file?.realPath));
  // Further down, `agents.md` is most often a page of the project's manual.
  const isGuide = (path: string) =>
    path.endsWith(AGENTS_FILE)
      ? nameOf(path) === AGENTS_FILE
      : /(?:^|\/)agents\.md$/i.test(path) && store.scopes.at(parentOf(path)) !== undefined;
  const paths = tree
    .filesMatching(READ_BY_AGENTS, area)
    .filter((path) => !memoryFiles.has(path) && isGuide(path) && !isExcluded(path));
  tree.prefetch(paths);
  return paths.flatMap((path) => {
    const [{ file }, scope] = [tree.read(path), store.scopes.around(parentOf(path))];
    const isChecked = scope !== undefined && checked.has(scope);
    if ((file && linkedTo.has(file.realPath)) || (scope && !isChecked && isExcluded(scope.path))) return [];
    return [{ path, scope: isChecked ? scope : undefined }];
  });
});

/** Those whose bytes could be read, valid text or not. */
export const guidesOf = memoize((context: RuleContext): { file: TextFile; scope: Scope | undefined }[] => {
  const { tree, store } = context;
  const guides = guidePathsOf(context).flatMap(({ path, scope }) => {
    const { file } = tree.read(path);
    return file ? [{ file, scope }] : [];
  });
  store.hazards.scan(guides.map(({ file }) => file));
  return guides;
});

/** The sources and guides that describe this repository, less those in the middle of a merge. */
export const documentsOf = memoize((context: RuleContext): Document[] =>
  [
    ...allSources(context).flatMap(({ file, role, owner }) => (file ? [{ file, role, scope: owner }] : [])),
    ...guidesOf(context).flatMap(({ file, scope }) =>
      scope && !ANOTHER_PROJECT.test(relativeTo(scope.path, file.path)) ? [{ file, role: AGENTS_ROLE, scope }] : [],
    ),
  ].filter(({ file }) => conflictLineOf(file) === undefined),
);

/** An inherited file is left to the check of its own scope, since resolving its references means listing all of that. */
export const ownDocumentsOf = memoize((context: RuleContext): Document[] => {
  const checked = new Set(context.scopes.map(({ scope }) => scope));
  return documentsOf(context).filter(({ scope }) => checked.has(scope));
});
