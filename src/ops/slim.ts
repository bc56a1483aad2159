import { archive } from '../memory/edit/archive.js';
import { bulkOf } from '../memory/edit/bulk.js';
import { Draft } from '../memory/edit/draft.js';
import { MemoryEditor } from '../memory/edit/editor.js';
import type { Reading } from '../memory/edit/reading.js';
import { oversizedSources, sizeOfText } from '../memory/memory.js';
import { noMemory } from '../memory/open.js';
import { ANCHOR_ROLES } from '../memory/roles.js';
import type { Change } from '../model/change.js';
import { GuardError } from '../model/errors.js';
import { HOT_FILE_BUDGET_BYTES } from '../model/limits.js';
import { timestamp } from '../resume/stamp.js';
import { plural } from '../text/words.js';
import type { Tree } from '../tree/tree.js';
import { findWorkspace, openWorkTree } from '../tree/workspace.js';
import { actorOf } from './actor.js';
import { execute } from './execute.js';
import { openScopes } from './open-scopes.js';
import type { WriteOptions } from './options.js';
import { refuseIgnored, refuseTampered, withRegeneration } from './write-back.js';

export interface SlimOptions extends WriteOptions {
  /** Who the manifest names. Default: git's `user.name`. */
  actor?: string;
}

export interface SlimmedFile {
  path: string;
  bytesBefore: number;
  bytesAfter: number;
  /** The whole file as it was. Absent when the file was left alone. */
  archive?: string;
  /** Why the file is still over budget. */
  problem?: string;
}

export interface SlimResult {
  files: SlimmedFile[];
  changes: Change[];
}

/** Every line of these is a standing rule, so no machine can tell which are bulk. */
const NEVER_SLIMMED = [...ANCHOR_ROLES, 'constraints', 'coding-standards', 'agent-instructions', 'startup-packet'];

/** Archives each oversized hot file, then takes its bulk out and leaves a pointer. What the resume file needs stays hot. */
export async function slim({ directory, dryRun, actor, now = new Date() }: SlimOptions = {}): Promise<SlimResult> {
  const workspace = findWorkspace(directory);
  const provenance = { actor: actorOf(workspace, actor), archivedAt: timestamp(now.getTime()) };
  return execute(workspace, dryRun, () => {
    const tree = openWorkTree(workspace);
    const { store, config, scopes } = openScopes(tree, workspace.folder);
    if (scopes.length === 0) throw noMemory();
    const files: SlimmedFile[] = [];
    const draft = new Draft(tree);
    for (const memory of store.load(scopes, 'sources')) {
      for (const source of oversizedSources(memory)) {
        const editor = new MemoryEditor(new Draft(draft.tree), memory.scope.path);
        const slimmed = slimFile(tree, editor, source.path, provenance);
        if (slimmed.archive !== undefined) draft.include(editor.draft.changes);
        files.push(slimmed);
      }
    }
    // A slimmed file may be one that nested scopes inherit.
    const slimmed = new Set(files.flatMap(({ path, archive: copy }) => (copy === undefined ? [] : [path])));
    const affected = scopes.filter((scope) => store.memoryOf(scope).sources.some(({ path }) => slimmed.has(path)));
    for (const scope of affected) refuseTampered({ store, config, memory: store.memoryOf(scope) });
    const edited = draft.tree;
    return {
      files,
      changes: [
        ...draft.changes,
        ...affected.flatMap(({ path }) => withRegeneration(edited, path, [], 'context-compaction', now).changes),
      ],
    };
  });
}

function slimFile(
  tree: Tree,
  editor: MemoryEditor,
  path: string,
  provenance: { actor: string; archivedAt: string },
): SlimmedFile {
  const sourceNow = () => editor.reading.memory.sources.find((each) => each.path === path)!;
  const before = editor.reading;
  const source = sourceNow();
  const untouched = { path, bytesBefore: sizeOfText(source.file), bytesAfter: sizeOfText(source.file) };
  if (NEVER_SLIMMED.includes(source.role))
    return { ...untouched, problem: 'it holds standing rules, which only a person may shorten' };
  const removals = bulkOf(before, source, source.file!, HOT_FILE_BUDGET_BYTES / 2);
  const allCurrent = 'what is left is current: steps, blockers, checks or rules';
  if (removals.length === 0) return { ...untouched, problem: allCurrent };
  try {
    const summary = `The whole file, before ${plural(removals.length, 'older item')} left it.`;
    const copy = archive(editor, source.file!, { ...provenance, summary, disposition: 'slimmed' });
    refuseIgnored(tree, editor.draft.changes);
    if (
      !editor.attempt(
        path,
        () => [removals],
        (after) => saysNothingNew(before, after),
      )
    )
      return { ...untouched, problem: 'taking entries out would change what the rest says' };
    editor.add('history', `Older entries are in ${copy.pointer}.`, 'last', path);
    const bytesAfter = sizeOfText(sourceNow().file);
    return {
      ...untouched,
      bytesAfter,
      archive: copy.path,
      problem: bytesAfter > HOT_FILE_BUDGET_BYTES ? allCurrent : undefined,
    };
  } catch (error) {
    if (error instanceof GuardError && error.code === 'refused')
      return { ...untouched, problem: `${error.message}. ${error.help}`.replace(/\.$/, '') };
    throw error;
  }
}

/** With its heading or its lead-in gone, history could pass for the present. */
function saysNothingNew({ facts: before }: Reading, { facts: after }: Reading): boolean {
  const isSubset = (key: 'truth' | 'steps' | 'blockers') => {
    const known = new Set(before[key].map(({ text }) => text));
    return after[key].every(({ text }) => known.has(text));
  };
  return (
    after.objective?.text === before.objective?.text && isSubset('truth') && isSubset('steps') && isSubset('blockers')
  );
}
