import { signatureStandings } from '../../gate/signatures.js';
import type { Briefing, Suspension } from '../../model/briefing.js';
import { GuardError } from '../../model/errors.js';
import { relativeTo } from '../../model/paths.js';
import { type Phase, parsePhase } from '../../model/phase.js';
import { briefingOf } from '../../resume/briefing.js';
import { describeScope } from '../../resume/scope-id.js';
import { suspensionOf } from '../../resume/suspension.js';
import type { Standing } from '../../signing/standing.js';
import { redactData } from '../../text/redact.js';
import { findWorkspace } from '../../tree/workspace.js';
import { transact } from '../../write/apply.js';
import type { WriteOptions } from '../options.js';
import { notesOnQueue, notesOnRepair, notesOnSignature } from './notes.js';
import { type Obstacle, type Recovery, planRecovery } from './recovery.js';

export interface ResumeOptions extends WriteOptions {
  /** Default: the config's. Only `hardened` differs from the others. */
  phase?: Phase;
}

/** Loads the nearest scope, repairs its resume file where that is safe, and gives a briefing or a suspension. */
export async function resume({ directory, dryRun, phase, now = new Date() }: ResumeOptions = {}): Promise<
  Briefing | Suspension
> {
  const workspace = findWorkspace(directory);
  const plan = () => planRecovery(workspace, phase && parsePhase(phase), now);
  let recovery = await plan();
  const { area, isExcluded } = recovery.examined;
  let unwritten = dryRun ? 'this is a dry run' : isExcluded(area) ? 'the config excludes its scope' : undefined;
  try {
    if (unwritten === undefined) recovery = await transact(workspace.root, plan, recovery);
  } catch (error) {
    if (!(error instanceof GuardError) || !['io', 'locked', 'refused'].includes(error.code)) throw error;
    unwritten = 'it cannot be written here';
  }

  const { store, config, scopes } = recovery.examined;
  const { memory, facts, state } = scopes[0]!;
  const standing = await standingOf(recovery);
  const obstacles = [...recovery.obstacles, ...badSignature(recovery, standing)];
  const scope = describeScope(store, memory, workspace.folder);
  const queue = notesOnQueue(workspace.root, memory.scope);
  if (obstacles.length === 0) {
    const notes = [...notesOnRepair(state, recovery.regeneration, unwritten), ...notesOnSignature(standing), ...queue];
    return redactData(briefingOf(store, memory, facts, config.baseline, workspace.folder, { scope, notes }));
  }
  const cause = {
    obstacles: obstacles.map(({ path, line, message }) => ({
      text: message,
      source: `${relativeTo(workspace.folder, path)}:${line}`,
    })),
    escalationReason:
      'The memory cannot be relied on as it stands, so no steps are given. A maintainer decides how to repair it.',
    nextSafeStep: `Report this, and change no code meanwhile. The repair: ${obstacles[0]!.help}`,
    retryPolicy: 'Run `uai-guard resume` again after the repair. Until then it gives the same answer.',
  };
  return redactData(suspensionOf(store, facts, workspace.folder, { scope, notes: queue }, cause));
}

/** Never asks a service. Whatever signed a file that is not fresh says nothing about this briefing. */
async function standingOf({
  examined: { tree, scopes, policy },
  regeneration,
}: Recovery): Promise<Standing | undefined> {
  const isCurrent = scopes[0]!.state === 'fresh' && regeneration?.outcome !== 'written';
  if (!isCurrent) return policy.trust && { status: 'missing' };
  return (await signatureStandings(tree, scopes, policy))?.[0];
}

function badSignature({ examined, phase }: Recovery, standing: Standing | undefined): Obstacle[] {
  if (phase !== 'hardened' || (standing?.status !== 'invalid' && standing?.status !== 'untrusted')) return [];
  const help = 'Find out where the bundle came from. Then delete it, and let the default branch sign again.';
  return [{ path: examined.scopes[0]!.memory.resumePath, line: 1, message: `the signature ${standing.reason}`, help }];
}
