import type { Facts } from '../memory/facts.js';
import { waitsForApproval } from '../memory/reader/phrases.js';
import { plural } from '../text/words.js';
import type { Status } from './document.js';
import type { Quoter } from './quoter.js';

export function statusOf({ blockers, steps, doneSteps }: Facts): Status {
  if (blockers.length > 0)
    return blockers.every(({ text }) => waitsForApproval(text)) ? 'awaiting-approval' : 'blocked';
  return steps.length === 0 && doneSteps.length > 0 ? 'completed' : 'active';
}

export const NO_OBJECTIVE = 'Memory states no objective.';

export function describeNoSteps({ doneSteps }: Facts): string {
  return doneSteps.length > 0 ? 'Every step that memory lists is done.' : 'Memory lists no next step.';
}

export function describeNoBlockers({ noBlockers }: Facts, quoter: Quoter): string {
  return noBlockers
    ? `Memory lists no open blocker at ${quoter.pointer(noBlockers)}.`
    : 'Memory has no blockers section, so whether the work is blocked is unknown.';
}

const MOST_OUTRANKED = 3;

/** Lists of steps and checks that were not used, because another file or section is made for them. */
export function describeOutranked({ outranked }: Facts, quoter: Quoter): string[] {
  if (outranked.length === 0) return [];
  const shown = [...outranked.slice(0, MOST_OUTRANKED - 1), outranked.slice(MOST_OUTRANKED - 1).flat()].filter(
    (list) => list.length > 0,
  );
  return shown.map((list) => {
    const kinds = new Set(list.map(({ concept }) => concept));
    const noun = kinds.size > 1 ? 'other step or check item' : kinds.has('steps') ? 'other step' : 'other check';
    return `Not copied: ${plural(list.length, noun)}, starting at ${quoter.pointer(list[0]!)}.`;
  });
}
