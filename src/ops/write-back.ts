import type { Config } from '../config/schema.js';
import type { Memory, MemoryStore } from '../memory/memory.js';
import { openNearest } from '../memory/open.js';
import type { Change } from '../model/change.js';
import { GuardError } from '../model/errors.js';
import { isWithin } from '../model/paths.js';
import { assess } from '../resume/assess.js';
import { type RegenerationPlan, TAMPERING_HELP, failsIntegrity, planRegeneration } from '../resume/regenerate.js';
import type { Trigger } from '../resume/stamp.js';
import type { Tree } from '../tree/tree.js';

/**
 * Follows edits to a scope's sources with the resume file that they give, so that both are written in one step.
 * Under `resume.refresh: "on-merge"` an existing resume file is left for the default branch.
 */
export function withRegeneration(
  tree: Tree,
  scopePath: string,
  edits: readonly Change[],
  trigger: Trigger,
  now: Date,
): RegenerationPlan {
  refuseIgnored(tree, edits);
  const { store, config, memory } = openNearest(tree.with(edits), scopePath);
  if (config.phase === 'hardened' && edits.length > 0) refuseTampered(openNearest(tree, scopePath));
  const assessment = assess(store, memory);
  if (config.resume?.refresh === 'on-merge' && assessment.stored.kind !== 'absent') {
    return { scope: scopePath, path: memory.resumePath, outcome: 'unchanged', changes: [...edits] };
  }
  const plan = planRegeneration(store, assessment, trigger, now);
  return { ...plan, changes: [...edits, ...plan.changes] };
}

/** Once a source is edited, a forged resume file looks merely stale, and would be replaced without a word. */
export function refuseTampered({
  store,
  config,
  memory,
}: {
  store: MemoryStore;
  config: Config;
  memory: Memory;
}): void {
  if (config.phase !== 'hardened' || !failsIntegrity(assess(store, memory).state)) return;
  throw new GuardError('refused', `${memory.resumePath} fails its integrity check`, TAMPERING_HELP);
}

/** A new memory file that git ignores is no source, unless all of its folder is ignored. */
export function refuseIgnored(tree: Tree, edits: readonly Change[]): void {
  const created = edits.filter(
    ({ path, lock, expected }) =>
      expected === null && isWithin(path, lock) && !tree.isIgnoredWhole(lock) && tree.hasFolder(lock),
  );
  const [ignored] = tree.ignoredAmong(created.map(({ path }) => path));
  if (ignored === undefined) return;
  const help = 'Stop ignoring it, then run the command again.';
  throw new GuardError('refused', `git ignores ${ignored}, so it would exist on this machine only`, help);
}
