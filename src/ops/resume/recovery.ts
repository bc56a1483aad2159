import { policyOf } from '../../config/settings.js';
import { type Examined, examineMemories } from '../../gate/examine.js';
import { errorsFrom } from '../../gate/some-rules.js';
import { coldPointersOf } from '../../memory/cold-pointers.js';
import { openNearest } from '../../memory/open.js';
import type { Change } from '../../model/change.js';
import type { Finding } from '../../model/finding.js';
import { DEFAULT_PHASE, type Phase } from '../../model/phase.js';
import {
  type Regeneration,
  TAMPERING_HELP,
  failsIntegrity,
  isLeftAlone,
  planRegeneration,
} from '../../resume/regenerate.js';
import { type Workspace, openWorkTree } from '../../tree/workspace.js';

/** A reason to suspend. */
export type Obstacle = Pick<Finding, 'path' | 'line' | 'message' | 'help'>;

/** What a restart finds in the nearest scope, and what it would repair. */
export interface Recovery {
  examined: Examined;
  phase: Phase;
  obstacles: Obstacle[];
  /** Undefined when the resume file is left alone. */
  regeneration: Regeneration | undefined;
  changes: Change[];
}

export async function planRecovery(workspace: Workspace, asked: Phase | undefined, now: Date): Promise<Recovery> {
  const { store, config, memory } = openNearest(openWorkTree(workspace), workspace.folder);
  const phase = asked ?? config.phase ?? DEFAULT_PHASE;
  const examined = examineMemories(store, memory.scope.path, [memory], config, policyOf(config));
  const checked = examined.scopes[0]!;
  const obstacles = await obstaclesIn(examined, phase, now);
  const regeneration =
    obstacles.length > 0 || isLeftAlone({ ...config, phase }, checked)
      ? undefined
      : planRegeneration(store, checked, 'restart', now);
  const changes = regeneration?.changes ?? [];
  if (changes.length > 0 && coldPointersOf(memory).length > 0) {
    // A new file can carry pointers that the old one did not, and they may be broken.
    const after = openNearest(store.tree.with(changes), memory.scope.path);
    const regenerated = examineMemories(after.store, memory.scope.path, [after.memory], config, examined.policy);
    obstacles.push(...(await obstaclesIn(regenerated, phase, now)));
  }
  return { examined, phase, obstacles, regeneration, changes };
}

async function obstaclesIn(examined: Examined, phase: Phase, now: Date): Promise<Obstacle[]> {
  const { memory, state, unusableSources, brokenReferences, drift } = examined.scopes[0]!;
  if (unusableSources.length > 0 || memory.scope.fault) {
    const faults = await errorsFrom(['files/unreadable', 'files/conflict'], examined, phase, now);
    if (faults.length > 0) return faults;
  }
  if (phase === 'hardened' && (failsIntegrity(state) || state === 'hand-written')) {
    return [
      {
        path: memory.resumePath,
        line: 1,
        message: 'the resume file fails its integrity check, and is not shown',
        help: TAMPERING_HELP,
      },
    ];
  }
  // What a forged file refers to is of no interest, since it is about to be replaced.
  const findings = (await errorsFrom(['resume/broken-ref', 'policy/conflict'], examined, phase, now)).filter(
    ({ path }) => !(failsIntegrity(state) && path === memory.resumePath),
  );
  // To regenerate without a file that the last briefing relied on would drop its rules without a word.
  const removed = new Set(drift.flatMap(({ kind, path }) => (kind === 'removed' ? [path] : [])));
  const lost =
    state === 'stale'
      ? brokenReferences.flatMap(({ target }) => (target !== undefined && removed.has(target) ? [target] : []))
      : [];
  const help = 'Restore the file, or run `uai-guard refresh` if it was meant to go.';
  return [...lost.map((path) => ({ path, line: 1, message: 'this authoritative file is gone', help })), ...findings];
}
