// The pure function from a scope's sources to its resume file. Changing what it gives means raising GENERATOR_VERSION.
import { BASELINES } from '../memory/baselines.js';
import { coldPointersOf } from '../memory/cold-pointers.js';
import type { Facts } from '../memory/facts.js';
import type { Memory, MemoryStore } from '../memory/memory.js';
import { AGENTS_ROLE, README_ROLE, STATE_ROLES } from '../memory/roles.js';
import { uniqueBy } from '../model/collections.js';
import { byCodeUnit, childOf, relativeTo } from '../model/paths.js';
import { plural, slug } from '../text/words.js';
import { GENERATOR, PROFILE, type ResumeDocument } from './document.js';
import { fixedStep, withLists, withWholeLists } from './lists.js';
import { Quoter } from './quoter.js';
import { scopeIdOf } from './scope-id.js';
import type { Stamp } from './stamp.js';
import { NO_OBJECTIVE, describeNoBlockers, describeNoSteps, describeOutranked, statusOf } from './status.js';

const REFERENCED_ROLES = [
  AGENTS_ROLE,
  README_ROLE,
  'coding-standards',
  'context',
  'constraints',
  'progress',
  'decisions',
  'current-state',
  'next-actions',
  'test-plan',
  'stack',
  'architecture',
  'short-term-memory',
  'startup-packet',
  'totem',
  'taboo',
  'talisman',
  'long-term-memory',
].map((role) => ({ role, key: role.toLowerCase().replace(/\W/g, '_') }));

const QUESTIONS = [
  { fact: 'truth', name: 'the current state' },
  { fact: 'changes', name: 'recent changes' },
  { fact: 'doneCriteria', name: 'done criteria' },
  { fact: 'checks', name: 'required checks' },
] as const;

const MOST_COLD_REFS = 4;

/** The whole document but for its checksum, which is left empty. Absent values are undefined. */
export function derive(store: MemoryStore, memory: Memory, facts: Facts, stamp: Stamp): ResumeDocument {
  const quoter = new Quoter(store, memory.scope.path, facts);
  return withLists(frameOf(store, memory, facts, stamp, quoter), facts, quoter);
}

/** The same as `derive`, for a caller that finds out by itself whether it `needsNoCut`. */
export function deriveUncut(
  store: MemoryStore,
  memory: Memory,
  facts: Facts,
  stamp: Stamp,
): ResumeDocument | undefined {
  const quoter = new Quoter(store, memory.scope.path, facts);
  return withWholeLists(frameOf(store, memory, facts, stamp, quoter), facts, quoter);
}

/** The document without the lists that memory fills. */
function frameOf(store: MemoryStore, memory: Memory, facts: Facts, stamp: Stamp, quoter: Quoter): ResumeDocument {
  const { scope } = memory;
  const local = (path: string) => relativeTo(scope.path, path);
  const status = statusOf(facts);
  const stateFiles = memory.ownSources.filter(({ role }) => STATE_ROLES.includes(role)).map(({ path }) => local(path));
  const writeBack = stateFiles.length > 0 ? stateFiles : [local(childOf(scope.folder, 'progress.uai'))];
  const cold = uniqueBy(coldPointersOf(memory), ({ target }) => target);
  const coldLeftOut = cold.slice(0, -MOST_COLD_REFS);
  const objective = facts.objective && quoter.quote(facts.objective, 900);
  const sources = memory.sources.map(({ path, role, file }) => ({ path: local(path), role, file }));
  // Of several with one role, the first counts.
  const pathByRole = new Map<string, string>();
  sources.toReversed().forEach(({ role, path }) => pathByRole.set(role, path));
  const references: Record<string, string> = {};
  REFERENCED_ROLES.forEach(({ role, key }) => pathByRole.has(role) && (references[key] = pathByRole.get(role)!));

  return {
    uai_version: '1.0',
    profile: PROFILE,
    schema_version: 1,
    scope: {
      scope_id: scopeIdOf(store, memory),
      scope_path: scope.path,
      local_uai_root: `${local(scope.folder)}/`,
      code_scope: memory.sources.some(({ role }) => BASELINES['core-8'].codeBearing.includes(role)),
      inherited_from_root: false,
    },
    lifecycle: {
      status,
      generated_at_utc: stamp.generatedAt,
      valid_until_utc: stamp.validUntil,
      attempt: stamp.attempt,
      supersedes_checksum: stamp.supersedes,
    },
    objective: {
      task_id: (objective !== undefined && slug(objective)) || 'unstated',
      summary: objective ?? NO_OBJECTIVE,
      priority: facts.priority ? quoter.quote(facts.priority, 120) : 'unstated',
      done_criteria: [],
    },
    authoritative_refs: references,
    resume_context: {
      current_truth_summary: [],
      recent_changes: [],
      active_blockers: [],
      why_now: facts.why ? quoter.quote(facts.why, 300) : describeProgress(facts),
      memory_notes: [
        ...describeGaps(facts, quoter),
        ...describeOutranked(facts, quoter),
        ...coldLeftOut
          .slice(0, 1)
          .map(
            ({ source, line }) =>
              `Not copied: ${plural(coldLeftOut.length, 'older archive')}, starting at ${quoter.pointer({ path: source.path, line })}.`,
          ),
      ],
    },
    next_loop: {
      mode:
        facts.blockers.length > 0 ? 'blocked' : facts.steps.length > 0 ? 'implement-then-verify' : 'await-instructions',
      first_response_contract: {
        must_report: ['loaded context', 'hard constraints', 'expected touchpoints', 'targeted checks'],
        max_bullets: 6,
      },
      ordered_steps:
        facts.steps.length > 0 ? [] : [fixedStep(1, `${describeNoSteps(facts)} Say so, and ask what to do next.`)],
      if_blocked: {
        action: 'emit-blocked-state',
        required_updates: writeBack,
        human_escalation_reason_template:
          'Say what blocks the work, what can safely go on, and whose approval or which evidence would clear it.',
      },
    },
    checks: { required: [], intentionally_skipped_if_not_needed: [], last_known_results: [] },
    writeback_policy: {
      must_update_before_success: writeBack,
      update_decisions_if_changed: pathByRole.get('decisions') ?? local(childOf(scope.folder, 'decisions.uai')),
      never_copy_into_hot_files: ['raw traces', 'secrets', 'private customer data', 'large tool logs'],
    },
    security: {
      approval_required_for: [],
      no_op_triggers: ['missing_authoritative_ref', 'stale_constraints', 'signature_mismatch', 'scope_conflict'],
      escalation_triggers: [],
      local_policy_wins: true,
      hard_constraints: [],
    },
    cold_memory: {
      refs: cold
        .slice(-MOST_COLD_REFS)
        .map(({ target, sha256 }) => ({
          kind: 'archive',
          path: local(target),
          sha256: `sha256:${sha256}`,
          promotion_required: true,
        })),
    },
    provenance: {
      trigger: stamp.trigger,
      generated_by: GENERATOR,
      runtime_id: 'uai-guard',
      issued_at_utc: stamp.issuedAt,
    },
    integrity: {
      canonicalization: 'RFC8785-JCS',
      checksum: '',
      source_digests: sources
        .filter(({ file }) => file)
        .map(({ path, file }) => ({ path, checksum: `sha256:${file!.digest}` }))
        .sort((a, b) => byCodeUnit(a.path, b.path)),
      signatures: [],
    },
  };
}

function describeProgress({ steps, doneSteps, blockers }: Facts): string {
  const done = doneSteps.length > 0 ? `, ${doneSteps.length} done` : '';
  return `Memory lists ${plural(steps.length, 'open step')}${done}${blockers.length > 0 ? ` and ${plural(blockers.length, 'blocker')}` : ''}.`;
}

function describeGaps(facts: Facts, quoter: Quoter): string[] {
  const unanswered = QUESTIONS.filter(({ fact }) => facts[fact].length === 0).map(({ name }) => name);
  return [
    ...(facts.blockers.length === 0 ? [describeNoBlockers(facts, quoter)] : []),
    ...(unanswered.length > 0 ? [`Memory does not state: ${unanswered.join(', ')}.`] : []),
  ];
}
