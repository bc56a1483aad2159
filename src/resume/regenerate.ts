import type { Config } from '../config/schema.js';
import type { MemoryStore } from '../memory/memory.js';
import { BACKUP_FOLDER, type Change } from '../model/change.js';
import { BUNDLE_FILE } from '../model/names.js';
import { childOf } from '../model/paths.js';
import type { ResumeState } from '../model/report.js';
import { prettyJson } from '../text/json.js';
import { planWrite } from '../write/changes.js';
import type { Assessment } from './assess.js';
import { checksumOf } from './checksum.js';
import { derive } from './derive.js';
import { GENERATOR_VERSION } from './document.js';
import { planMirror } from './mirror.js';
import { type Trigger, followsSettings, hasExpired, nextStamp, stampOf } from './stamp.js';
import { isOurVersion, predecessorOf } from './stored.js';

/** What bringing one scope's resume file up to date comes to. */
export interface Regeneration {
  /** The scope's path. */
  scope: string;
  /** The resume file's path. */
  path: string;
  outcome: 'written' | 'unchanged' | 'refused';
  /** Why it was written or refused. */
  reason?: string;
  /** The way out of a refusal. */
  help?: string;
  /** The folder that got a copy of the replaced file. */
  backup?: string;
}

export interface RegenerationPlan extends Regeneration {
  changes: Change[];
}

export function planRegeneration(
  store: MemoryStore,
  assessment: Assessment,
  trigger: Trigger,
  now: Date,
): RegenerationPlan {
  const { memory, facts, stored, parsed, state } = assessment;
  const { folder } = memory.scope;
  const subject = { scope: memory.scope.path, path: memory.resumePath };
  const refusal = refusalFor(assessment);
  if (refusal) return { ...subject, outcome: 'refused', ...refusal, changes: [] };
  const reason = reasonToWrite(store, assessment, now);
  if (reason === undefined) {
    const changes = planMirror(store, memory, parsed!.document);
    return changes.length > 0
      ? { ...subject, path: changes[0]!.path, outcome: 'written', reason: 'out of step', changes }
      : { ...subject, outcome: 'unchanged', changes };
  }

  const document = derive(store, memory, facts, nextStamp(predecessorOf(stored), trigger, store.settings, now));
  document.integrity!.checksum = checksumOf(document);
  const isOurOwnOutput =
    parsed?.isIntact === true && parsed.version !== undefined && (state === 'fresh' || state === 'stale');
  const backup = stored.kind === 'absent' || isOurOwnOutput ? undefined : childOf(folder, BACKUP_FOLDER);
  const bundle = childOf(folder, BUNDLE_FILE);
  const changes = [
    // The old signature goes first, so that an interruption leaves a file unsigned and never wrongly signed.
    ...(store.tree.hasFile(bundle) ? [planWrite(store.tree, bundle, folder, null)] : []),
    { ...planWrite(store.tree, memory.resumePath, folder, prettyJson(document)), backupFolder: backup },
    ...planMirror(store, memory, document, parsed?.document),
  ];
  return { ...subject, outcome: 'written', reason, backup, changes };
}

/**
 * For a refresh that no one asked for: from a hook, or on the way to a briefing. It leaves another tool's fresh file,
 * a file that the default branch is to regenerate, and in `hardened` the evidence of tampering.
 */
export function isLeftAlone({ phase, resume }: Config, { stored, state }: Assessment): boolean {
  if (resume?.refresh === 'on-merge' && stored.kind !== 'absent') return true;
  return state === 'not-compared' || (phase === 'hardened' && failsIntegrity(state));
}

export const TAMPERING_HELP = 'Find out who changed the file and why, then run `uai-guard refresh`.';

export function failsIntegrity(state: ResumeState): boolean {
  return state === 'invalid' || state === 'not-derived';
}

function refusalFor({
  memory,
  stored,
  parsed,
  state,
  unusableSources: [unusable],
}: Assessment): { reason: string; help: string } | undefined {
  const { fault } = memory.scope;
  if (fault) return { reason: `${fault.path} ${fault.reason}`, help: 'Keep the memory folder inside the repository.' };
  if (stored.kind === 'hand-written') {
    return {
      reason: 'it is hand-written, and may hold facts that exist nowhere else',
      help: 'Run `uai-guard init`, which archives it and keeps its facts.',
    };
  }
  if (unusable) {
    const reason = unusable.content.kind === 'unreadable' ? unusable.content.reason : 'has merge-conflict markers';
    return { reason: `its source ${unusable.path} ${reason}`, help: 'Repair that file first.' };
  }
  if (parsed?.isIntact && (parsed.version ?? 0) > GENERATOR_VERSION && state !== 'fresh') {
    return {
      reason: `uai-guard/${parsed.version} wrote it, and this is version ${GENERATOR_VERSION} of the format`,
      help: 'Upgrade uai-guard, or delete the file to start again.',
    };
  }
  return undefined;
}

function reasonToWrite(store: MemoryStore, { parsed, state }: Assessment, now: Date): string | undefined {
  if (!parsed || state !== 'fresh')
    return state === 'not-compared' ? 'from another generator' : state.replace('-', ' ');
  if (!isOurVersion(parsed)) return parsed.version! < GENERATOR_VERSION ? 'from an older version' : undefined;
  if (hasExpired(parsed.document, now)) return 'expired';
  return followsSettings(stampOf(parsed.document), store.settings) ? undefined : 'stamped under other settings';
}
