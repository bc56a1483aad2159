// Rules add up: those of every file count.
import { memoize } from '../../model/collections.js';
import type { MemoryStore } from '../memory.js';
import type { Entry } from '../reader/entries.js';
import { callsForEscalation, demandsApproval } from '../reader/phrases.js';
import { type Answer, answerOf, distinct, isStated } from './answers.js';
import type { Files } from './files.js';

export interface Rules {
  constraints: Entry[];
  approvals: Entry[];
  escalations: Entry[];
}

export function rulesOf(store: MemoryStore, files: Files): Rules {
  const rules: Rules = { constraints: [], approvals: [], escalations: [] };
  const add = (list: Entry[], entries: readonly Entry[]) => entries.forEach((entry) => list.push(entry));
  files.rules.concat(files.general).forEach((source) => {
    add(rules.approvals, answerOf(store, source, 'approvals').all.filter(isStated));
    add(rules.escalations, answerOf(store, source, 'escalation').all.filter(isStated));
  });
  files.rules.concat(files.withRules).forEach((source) => {
    const stated = rulesIn(answerOf(store, source, 'constraints'));
    add(rules.constraints, stated.constraints);
    add(rules.approvals, stated.approvals);
    add(rules.escalations, stated.escalations);
  });
  return {
    constraints: distinct(rules.constraints),
    approvals: distinct(rules.approvals),
    escalations: distinct(rules.escalations),
  };
}

/** Worked out once for a file, however many scopes inherit it. */
const rulesIn = memoize(({ sure }: Answer): Rules => {
  const constraints = sure.filter((entry) => isStated(entry) && !isSetting(entry));
  return {
    constraints,
    approvals: constraints.filter(({ text }) => demandsApproval(text)),
    escalations: constraints.filter(({ text }) => callsForEscalation(text)),
  };
});

/** `status: active` at the top of a file of rules. */
function isSetting({ section, block, text }: Entry): boolean {
  return (
    section === undefined &&
    block.kind === 'label' &&
    text === block.text &&
    /^(?:status|scope|owner|id|name)$/i.test(block.label ?? '')
  );
}
