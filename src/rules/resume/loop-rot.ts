import { isOpen } from '../../memory/facts.js';
import type { Entry } from '../../memory/reader/entries.js';
import { tidy } from '../../memory/reader/words.js';
import { STATE_ROLES } from '../../memory/roles.js';
import { INTEGRITY_FAULTS, type Rule } from '../rule.js';
import { stepsOf } from '../steps.js';

export const loopRot: Rule = {
  id: 'resume/loop-rot',
  summary: 'A next step is one that progress lists as done.',
  severity: 'warning',
  suppressedBy: INTEGRITY_FAULTS,
  why: 'Every agent that restarts does the same work again.',
  example: '`next-actions.uai` says "Add the index", and `progress.uai` lists "Added the index" as completed.',
  fix: 'Tick or delete the step, then run `uai-guard refresh`. `uai-guard record done` does both.',
  *run({ scopes, store }) {
    for (const checked of scopes) {
      const steps = stepsOf(checked);
      if (steps.length === 0) continue;
      const openings = new Set(steps.map(({ instruction }) => openingOf(instruction)));
      const done = new Map<string, Entry>();
      for (const source of checked.memory.ownSources) {
        if (!STATE_ROLES.includes(source.role) || source.role === 'next-actions') continue;
        const alike = store.entriesOf(source).filter((entry) => isDone(entry) && openings.has(openingOf(entry.text)));
        for (const entry of alike) done.set(gistOf(entry.text), entry);
      }
      for (const step of done.size > 0 ? steps : []) {
        const record = done.get(gistOf(step.instruction));
        if (!record || record.isNone) continue;
        const message = `this step is listed as done at ${record.path}:${record.line}`;
        yield {
          ...step.place(),
          message,
          help: 'Tick or delete the step, then run `uai-guard refresh`.',
          key: step.instruction,
        };
      }
    }
  },
};

function isDone(entry: Entry): boolean {
  return entry.concept === 'changes' || (entry.concept === 'steps' && !isOpen(entry));
}

/** Texts with the same gist start with the same two letters, which are far cheaper to compare. */
function openingOf(text: string): string {
  return /^[\s`*_~.,;:!"]*([A-Za-z]{2})?/.exec(text)?.[1]?.toLowerCase() ?? '';
}

/** The same for "Add the index" and "Added the index." */
function gistOf(text: string): string {
  const words = text.toLowerCase().replace(/[`*_~.,;:!"]+/g, ' ');
  return tidy(words).replace(/^[a-z]{3,20}/, (verb) => verb.replace(/(?:ied|ed|e|y)$/, '').replace(/(.)\1$/, '$1'));
}
