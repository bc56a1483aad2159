import type { BaselineName } from '../config/schema.js';
import { BASELINES, DEFAULT_BASELINE } from '../memory/baselines.js';
import type { Facts } from '../memory/facts.js';
import { type Memory, type MemoryStore, type Source, sourceWithRole } from '../memory/memory.js';
import { pathsNamedIn } from '../memory/mentions.js';
import { readOrderOf } from '../memory/read-order.js';
import type { Entry } from '../memory/reader/entries.js';
import { AGENTS_ROLE, README_ROLE } from '../memory/roles.js';
import { type Briefing, type Cited, type CitedStep, MAX_BRIEFING_BYTES } from '../model/briefing.js';
import { uniqueBy } from '../model/collections.js';
import { relativeTo } from '../model/paths.js';
import { type Line, type Section, fitSections } from './budget.js';
import { Quoter } from './quoter.js';
import { NO_OBJECTIVE, describeNoBlockers, describeNoSteps, describeOutranked, statusOf } from './status.js';

/** The headings and the fixed sentences around the sections. */
const FRAME_BYTES = 1000;
const TOUCHPOINT_BYTES = 400;
const READ_NEXT_BYTES = 700;
const MOST_STEPS_FOR_TOUCHPOINTS = 20;

export type Heading = Pick<Briefing, 'scope' | 'notes'>;

/** Places are relative to `folder`. */
export function briefingOf(
  store: MemoryStore,
  memory: Memory,
  facts: Facts,
  baseline: BaselineName | undefined,
  folder: string,
  heading: Heading,
): Briefing {
  const quoter = new Quoter(store, folder, facts);
  const notes = [...heading.notes, ...describeOutranked(facts, quoter)];
  const touchpoints = within(
    TOUCHPOINT_BYTES,
    touchpointsOf(facts.steps, quoter),
    (rest) => `Not shown: ${rest.length} more at ${rest[0]!.source}.`,
  );
  const files = readingOrder(store, memory, baseline).map(({ path }) => ({ text: relativeTo(folder, path) }));
  const readNext = within(
    READ_NEXT_BYTES,
    files,
    (rest) => `Not shown: ${rest.length} more, from ${rest[0]!.text} on.`,
  );
  const noBlockers = describeNoBlockers(facts, quoter);

  const stepOf = (line: Line): CitedStep => {
    const item = line.entry && !quoter.isWithheld(line.entry) ? line.entry.item : undefined;
    const detail = (text: string | undefined, maxBytes: number) =>
      text ? quoter.quote(line.entry!, maxBytes, text) : undefined;
    return {
      ...cite(line, quoter),
      owner: detail(item?.owner, 120),
      acceptance: detail(item?.acceptance.join(' '), 240),
    };
  };
  const approvals = new Set(facts.approvals);
  const list = (entries: readonly Entry[], share: number, most?: number) => citedSection(entries, share, quoter, most);
  const spent =
    FRAME_BYTES +
    Buffer.byteLength(JSON.stringify([heading.scope, notes, noBlockers])) +
    sizeOf(touchpoints) +
    sizeOf(readNext);
  const lines = fitSections(
    {
      objective: list(facts.objective ? [facts.objective] : [], 8),
      blockers: list(facts.blockers, 18),
      steps: { entries: facts.steps, share: 26, size: (line) => sizeOf([stepOf(line)]) },
      constraints: list(
        facts.constraints.filter((entry) => !approvals.has(entry)),
        15,
      ),
      checks: list(facts.checks, 11),
      approvals: list(facts.approvals, 6),
      truth: list(facts.truth, 9, 6),
      changes: list(facts.changes, 4, 3),
      results: list(facts.results, 4, 3),
    },
    MAX_BRIEFING_BYTES - spent,
    quoter,
  );
  const cited = Object.fromEntries(
    Object.entries(lines).map(([name, section]) => [name, section.map((line) => cite(line, quoter))]),
  );
  const whenEmpty = {
    objective: NO_OBJECTIVE,
    truth: 'Memory does not state it.',
    constraints: facts.constraints.length > 0 ? undefined : 'Memory states none.',
    blockers: noBlockers,
    steps: describeNoSteps(facts),
    checks: 'Memory names none.',
  };
  return {
    kind: 'briefing',
    scope: heading.scope,
    status: statusOf(facts),
    notes,
    ...(cited as Record<keyof typeof lines, Cited[]>),
    steps: lines.steps.map(stepOf),
    touchpoints,
    readNext,
    unanswered: Object.fromEntries(Object.entries(whenEmpty).filter(([name]) => cited[name]!.length === 0)),
  };
}

export function citedSection(entries: readonly Entry[], share: number, quoter: Quoter, most?: number): Section {
  return { entries, share, most, size: (line) => sizeOf([cite(line, quoter)]) };
}

export function cite({ text, entry }: Line, quoter: Quoter): Cited {
  return { text, source: entry && quoter.pointer(entry) };
}

/** At least what the lines take as text, with their bullets, brackets and labels. */
function sizeOf(lines: readonly CitedStep[]): number {
  const detail = (text: string | undefined) => (text === undefined ? 0 : Buffer.byteLength(text) + 16);
  // Printing makes each `##[` a byte longer, so that no CI runner takes it for a command.
  return lines.reduce(
    (total, { text, source = '', owner, acceptance }) =>
      total +
      Buffer.byteLength(text + source) +
      `${text}${owner}${acceptance}`.split('##[').length +
      8 +
      detail(owner) +
      detail(acceptance),
    0,
  );
}

function within(budget: number, lines: readonly Cited[], describeRest: (rest: readonly Cited[]) => string): Cited[] {
  let used = 0;
  const end = lines.findIndex((line) => (used += sizeOf([line])) > budget);
  return end < 0 ? [...lines] : [...lines.slice(0, end), { text: describeRest(lines.slice(end)) }];
}

function touchpointsOf(steps: readonly Entry[], quoter: Quoter): Cited[] {
  const safe = steps.slice(0, MOST_STEPS_FOR_TOUCHPOINTS).filter((step) => !quoter.isWithheld(step));
  return uniqueBy(
    safe.flatMap((step) => pathsNamedIn(step.text).map((text) => ({ text, source: quoter.pointer(step) }))),
    ({ text }) => text,
  );
}

/** The front door, the baseline's files in its order, then the startup packet's order, then the rest. */
function readingOrder(store: MemoryStore, memory: Memory, baseline: BaselineName | undefined): Source[] {
  const { everyPackage, codeBearing } = BASELINES[baseline ?? DEFAULT_BASELINE];
  const byRole = [AGENTS_ROLE, README_ROLE, ...everyPackage, ...codeBearing, 'next-actions'].flatMap((role) =>
    memory.sources.filter((source) => source.role === role),
  );
  const packet = sourceWithRole(memory, 'startup-packet');
  const byPath = new Map(memory.ownSources.map((source) => [source.path, source]));
  const listed = (packet ? readOrderOf(store, packet) : []).flatMap(({ candidates }) =>
    candidates.flatMap((path) => byPath.get(path) ?? []),
  );
  return [...new Set([...byRole, ...listed, ...memory.sources])];
}
