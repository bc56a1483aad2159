import { type Facts, factsOf } from '../memory/facts.js';
import { conflictLineOf } from '../memory/hazards.js';
import type { Memory, MemoryStore, Source } from '../memory/memory.js';
import { ROOT, resolveWithin } from '../model/paths.js';
import type { ResumeState } from '../model/report.js';
import { resumeAsWritten } from './as-written.js';
import { derive } from './derive.js';
import { type Difference, differs, firstDifference } from './difference.js';
import { type BrokenReference, type Drift, brokenReferencesOf, driftOf } from './references.js';
import { stampOf } from './stamp.js';
import { type ParsedResume, type Stored, inspectStored, isOurVersion } from './stored.js';

/** How a scope's resume file stands against its sources. `check`, `refresh`, `resume` and `sign` all go by this. */
export interface Assessment {
  memory: Memory;
  facts: Facts;
  stored: Stored;
  /** `stored`, when it is JSON of the right shape. The fields below are empty otherwise. */
  parsed: ParsedResume | undefined;
  /** Sources that cannot be read or hold conflict markers, from which nothing may be derived. */
  unusableSources: Source[];
  describesAnotherScope: boolean;
  /** Its own status says `stale` or `superseded`. */
  isRetired: boolean;
  drift: Drift[];
  brokenReferences: BrokenReference[];
  /** Where a fresh file of any version of ours departs from a new derivation. */
  difference: Difference | undefined;
  state: ResumeState;
}

type Comparison = Pick<Assessment, 'drift' | 'brokenReferences' | 'difference'>;

export function assess(store: MemoryStore, memory: Memory): Assessment {
  const facts = factsOf(store, memory);
  const asWritten = resumeAsWritten(store, memory, facts);
  const stored = asWritten ?? inspectStored(store.tree.read(memory.resumePath));
  const parsed = stored.kind === 'parsed' ? stored : undefined;
  const describesAnotherScope =
    parsed !== undefined && resolveWithin(ROOT, parsed.document.scope.scope_path) !== memory.scope.path;
  const comparable = describesAnotherScope ? undefined : parsed;
  const isRetired = ['stale', 'superseded'].includes(comparable?.document.lifecycle.status ?? '');
  const compare = asWritten ? compareColdMemory : compareWhole;
  const { drift, brokenReferences, difference } = comparable
    ? compare(store, memory, comparable, facts)
    : { drift: [], brokenReferences: [], difference: undefined };
  return {
    memory,
    facts,
    stored,
    parsed,
    unusableSources: memory.sources.filter(({ file }) => !file || conflictLineOf(file) !== undefined),
    describesAnotherScope,
    isRetired,
    drift,
    brokenReferences,
    difference,
    state: describesAnotherScope ? 'invalid' : stateOf(stored, isRetired || drift.length > 0, difference),
  };
}

function compareWhole(store: MemoryStore, memory: Memory, parsed: ParsedResume, facts: Facts): Comparison {
  const drift = driftOf(store.tree, memory, parsed);
  const isComparable = parsed.version !== undefined && drift.length === 0;
  return {
    drift,
    brokenReferences: brokenReferencesOf(store.tree, memory, parsed.document),
    difference: isComparable ? differenceOf(store, memory, facts, parsed) : undefined,
  };
}

/** All that can be wrong with a file that is as it was written. */
function compareColdMemory({ tree }: MemoryStore, memory: Memory, parsed: ParsedResume): Comparison {
  const cold = parsed.document.cold_memory;
  const brokenReferences = cold?.refs?.length ? brokenReferencesOf(tree, memory, { cold_memory: cold }) : [];
  return { drift: [], brokenReferences, difference: undefined };
}

function differenceOf(
  store: MemoryStore,
  memory: Memory,
  facts: Facts,
  { document }: ParsedResume,
): Difference | undefined {
  const derived = derive(store, memory, facts, stampOf(document));
  const listed = document.integrity?.source_digests;
  derived.provenance!.generated_by = document.provenance?.generated_by;
  derived.integrity!.checksum = document.integrity?.checksum;
  // The digests were found to match, each as text or as raw bytes.
  derived.integrity!.source_digests!.forEach(
    (digest, index) => (digest.checksum = listed?.[index]?.checksum ?? digest.checksum),
  );
  return differs(document, derived) ? firstDifference(document, derived) : undefined;
}

function stateOf(stored: Stored, isStale: boolean, difference: Difference | undefined): ResumeState {
  if (stored.kind === 'absent') return 'missing';
  if (stored.kind === 'hand-written') return 'hand-written';
  if (stored.kind !== 'parsed' || !stored.isIntact) return 'invalid';
  if (isStale) return 'stale';
  if (stored.version === undefined) return 'not-compared';
  return difference === undefined ? 'fresh' : isOurVersion(stored) ? 'not-derived' : 'not-compared';
}
