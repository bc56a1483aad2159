import { coldPointersOf } from '../memory/cold-pointers.js';
import { noMemory } from '../memory/open.js';
import type { Change } from '../model/change.js';
import { assess } from '../resume/assess.js';
import { type Regeneration, isLeftAlone, planRegeneration } from '../resume/regenerate.js';
import { type Trigger, parseTrigger } from '../resume/stamp.js';
import type { Tree } from '../tree/tree.js';
import { findWorkspace, openWorkTree } from '../tree/workspace.js';
import { execute } from './execute.js';
import { openScopes } from './open-scopes.js';
import type { WriteOptions } from './options.js';

export interface RefreshOptions extends WriteOptions {
  /** What led to the refresh, recorded in the file. Default: `manual`. */
  trigger?: Trigger;
}

export interface RefreshResult {
  scopes: Regeneration[];
  changes: Change[];
}

/** Generates or repairs the resume files of the scopes at or under the folder, else of the one around it. */
export async function refresh({
  directory,
  dryRun,
  trigger = 'manual',
  now = new Date(),
}: RefreshOptions = {}): Promise<RefreshResult> {
  const workspace = findWorkspace(directory);
  return execute(workspace, dryRun, () =>
    planRefresh(openWorkTree(workspace), workspace.folder, parseTrigger(trigger), now),
  );
}

/** A refresh that is `automatic` passes over some files: see `isLeftAlone`. */
export function planRefresh(tree: Tree, folder: string, trigger: Trigger, now: Date, automatic = false): RefreshResult {
  const { store, config, scopes } = openScopes(tree, folder);
  if (scopes.length === 0) throw noMemory();
  const memories = store.load(scopes, 'sources');
  tree.prefetch(memories.flatMap(coldPointersOf).map(({ target }) => target));
  const plans = memories.flatMap((memory) => {
    const assessment = assess(store, memory);
    return automatic && isLeftAlone(config, assessment) ? [] : [planRegeneration(store, assessment, trigger, now)];
  });
  return {
    scopes: plans.map(({ changes: _changes, ...scope }) => scope),
    changes: plans.flatMap(({ changes }) => changes),
  };
}
