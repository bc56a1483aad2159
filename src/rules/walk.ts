// The sets of files that several rules look at.
import type { Source } from '../memory/memory.js';
import { memoize } from '../model/collections.js';
import { isWithin } from '../model/paths.js';
import { type JsonPath, locateJson } from '../text/json.js';
import type { TextFile } from '../text/text-file.js';
import type { CheckedScope, Observation, RuleContext } from './rule.js';

/** Every source once, however many scopes inherit it. */
export const allSources = memoize(({ scopes }: RuleContext): Source[] => {
  const sources = new Map<string, Source>();
  for (const { memory } of scopes)
    memory.sources.forEach((source) => sources.has(source.path) || sources.set(source.path, source));
  return [...sources.values()];
});

/** The sources and resume files that are valid text: what an agent is told to read. */
export const filesAgentsRead = memoize((context: RuleContext): { file: TextFile; scope: string }[] => [
  ...allSources(context).flatMap(({ file, owner }) => (file ? [{ file, scope: owner.path }] : [])),
  ...context.scopes.flatMap(({ scope, memory }) => {
    const file = context.tree.text(memory.resumePath);
    return file ? [{ file, scope: scope.path }] : [];
  }),
]);

/** The files of a folder that memory links to, such as `.uai/archives`, each with its scope. */
export const behindFolderLinks = memoize(({ memoryFiles, tree }: RuleContext): [string, string][] => {
  const files: [string, string][] = [];
  memoryFiles.forEach((scope, link) => {
    const content = tree.read(link);
    if (content.kind !== 'folder' || isWithin(link, content.realPath)) return;
    for (const path of tree.filesUnder(content.realPath)) files.push([path, scope]);
  });
  tree.prefetch(files.map(([path]) => path));
  return files;
});

/** A place in the scope's resume file. */
export function inResumeFile(
  { scope, memory, parsed }: CheckedScope,
  at?: JsonPath,
): Omit<Observation, 'message' | 'help'> {
  return { path: memory.resumePath, scope: scope.path, ...(parsed && at && locateJson(parsed.file, at)) };
}

/** Whether a proposed change leaves the file as its base had it. */
export function isUntouched({ base, tree }: RuleContext, path: string): boolean {
  if (!base?.isProposed) return false;
  const [before, after] = [base.store.tree.read(path), tree.read(path)];
  // Nothing tells whether two files that cannot be read are the same.
  return before.file ? before.file.digest === after.file?.digest : before.kind === 'absent' && after.kind === 'absent';
}

/** Under `resume.refresh: "on-merge"`, the default branch brings this file up to date, and the change need not. */
export function isLeftForMerge(context: RuleContext, { memory }: CheckedScope): boolean {
  return context.policy.refreshOnMerge && isUntouched(context, memory.resumePath);
}
