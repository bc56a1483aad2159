// Fills a resume file's lists from memory, within its size limit. This is part of the derivation.
import type { Facts } from '../memory/facts.js';
import type { Entry } from '../memory/reader/entries.js';
import { verbTypeOf } from '../memory/reader/phrases.js';
import { MAX_RESUME_BYTES } from '../model/limits.js';
import { type Line, type Section, fitSections, wholeSections } from './budget.js';
import { budgetedSizeOf } from './checksum.js';
import type { ResumeDocument, Step } from './document.js';
import { type Quoter, jsonSize } from './quoter.js';

/** Room for the largest stamp and the checksum. */
const STAMP_BYTES = 420;
const MOST_STEP_DETAILS = 3;

type Lines = Record<keyof ReturnType<typeof sectionsOf>, Line[]>;

export function withLists(frame: ResumeDocument, facts: Facts, quoter: Quoter): ResumeDocument {
  const whole = withWholeLists(frame, facts, quoter);
  if (whole && roomIn(whole) >= 0) return whole;
  return filled(frame, fitSections(sectionsOf(facts, quoter), roomIn(frame), quoter), quoter);
}

/** Undefined when a list is too long for any budget. */
export function withWholeLists(frame: ResumeDocument, facts: Facts, quoter: Quoter): ResumeDocument | undefined {
  const lines = wholeSections(sectionsOf(facts, quoter), quoter);
  return lines && filled(frame, lines, quoter);
}

/** Whether a document that is written so is within the budget, even with what does not count against it. */
export function needsNoCut(written: string): boolean {
  return Buffer.byteLength(written) + STAMP_BYTES <= MAX_RESUME_BYTES;
}

/** Reckoned without the stamp, so that the counter and the clock cannot change what fits. */
function roomIn(document: ResumeDocument): number {
  const { generated_by, runtime_id } = document.provenance!;
  const lifecycle = { status: document.lifecycle.status };
  const unstamped = { ...document, lifecycle, provenance: { generated_by, runtime_id } } as ResumeDocument;
  return MAX_RESUME_BYTES - STAMP_BYTES - budgetedSizeOf(unstamped);
}

function filled(frame: ResumeDocument, lines: Lines, quoter: Quoter): ResumeDocument {
  const texts = (section: keyof Lines) => lines[section].map(({ text }) => text);
  const steps = lines.steps.map((line, index) => stepOf(line, index + 1, quoter));
  return {
    ...frame,
    objective: { ...frame.objective, done_criteria: texts('doneCriteria') },
    resume_context: {
      ...frame.resume_context,
      current_truth_summary: texts('truth'),
      recent_changes: texts('changes'),
      active_blockers: texts('blockers'),
    },
    next_loop: { ...frame.next_loop, ordered_steps: frame.next_loop.ordered_steps.concat(steps) },
    checks: {
      required: texts('checks'),
      intentionally_skipped_if_not_needed: texts('skipped'),
      last_known_results: texts('results'),
    },
    security: {
      ...frame.security,
      approval_required_for: texts('approvals'),
      escalation_triggers: texts('escalations'),
      hard_constraints: texts('constraints'),
    },
  };
}

/** Indentation, a comma and a line break, and the two bytes that opening a list may add to each. */
const LIST_ITEM_BYTES = 14;

function sectionsOf(facts: Facts, quoter: Quoter) {
  const list = (entries: readonly Entry[], share: number, most?: number): Section => ({
    entries,
    share,
    most,
    size: ({ text }) => jsonSize(text) + LIST_ITEM_BYTES,
  });
  const stepSize = (line: Line) => {
    const json = JSON.stringify(stepOf(line, 999, quoter), null, 2);
    return Buffer.byteLength(json) + 6 * json.split('\n').length + 8;
  };
  return {
    blockers: list(facts.blockers, 16),
    steps: { entries: facts.steps, share: 28, size: stepSize },
    checks: list(facts.checks, 11),
    constraints: list(facts.constraints, 13),
    approvals: list(facts.approvals, 6),
    truth: list(facts.truth, 10, 6),
    doneCriteria: list(facts.doneCriteria, 4),
    changes: list(facts.changes, 5, 5),
    escalations: list(facts.escalations, 3),
    results: list(facts.results, 3, 5),
    skipped: list(facts.skippedChecks, 3),
  };
}

function stepOf({ text, entry }: Line, number: number, quoter: Quoter): Step {
  if (!entry) return fixedStep(number, text);
  const item = quoter.isWithheld(entry) ? undefined : entry.item;
  const details = (all: readonly string[] = []) => {
    const shown = all.slice(0, MOST_STEP_DETAILS).map((detail) => quoter.quote(entry, 240, detail));
    return all.length > shown.length
      ? [...shown, `Not shown: ${all.length - shown.length} more at ${quoter.pointer(entry)}.`]
      : shown;
  };
  return {
    id: `step-${number}`,
    type: verbTypeOf(text) ?? 'act',
    instruction: text,
    acceptance_checks: details(item?.acceptance),
    stop_if: details(item?.stopIf),
    owner: item?.owner && quoter.quote(entry, 120, item.owner),
    source: quoter.pointer(entry),
  };
}

export function fixedStep(number: number, instruction: string): Step {
  return { id: `step-${number}`, type: 'summarize', instruction, acceptance_checks: [], stop_if: [] };
}
