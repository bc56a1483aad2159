// Answers each of the resume file's questions from the entries of a scope's sources.
import { distinct, firstAnswer, isOpen, isStated } from './facts/answers.js';
import { blockersOf } from './facts/blockers.js';
import { filesOf } from './facts/files.js';
import { outrankedOf, stepsOf } from './facts/lists.js';
import { currentFirst, latestFirst, listsNewestFirst, newestFirst } from './facts/order.js';
import { rulesOf } from './facts/rules.js';
import type { Memory, MemoryStore, Source } from './memory.js';
import type { Entry } from './reader/entries.js';
import type { Concept } from './reader/vocabulary.js';

export { isOpen, listsNewestFirst };

export interface Facts {
  /** The files that the answers come from. */
  sources: readonly Source[];
  objective: Entry | undefined;
  why: Entry | undefined;
  priority: Entry | undefined;
  doneCriteria: Entry[];
  truth: Entry[];
  /** Newest first. */
  changes: Entry[];
  blockers: Entry[];
  /** Where memory says that nothing blocks. No blockers section is not the same as no blockers. */
  noBlockers: Entry | undefined;
  steps: Entry[];
  doneSteps: Entry[];
  checks: Entry[];
  skippedChecks: Entry[];
  results: Entry[];
  constraints: Entry[];
  approvals: Entry[];
  escalations: Entry[];
  /** Steps and checks that lost to the file or section made for them, one list per file. */
  outranked: Entry[][];
}

export function factsOf(store: MemoryStore, memory: Memory): Facts {
  const files = filesOf(memory);
  const best = (concept: Concept, madeFor: readonly Source[], others?: readonly Source[]) =>
    distinct(firstAnswer(store, concept, isStated, madeFor, others).filter(isStated));

  const goals = best('objective', files.objective, files.general);
  const { steps, doneSteps } = stepsOf(store, files);
  const doneCriteria = best('acceptance', files.work.concat(files.checks), files.general);
  const listedChecks = best('checks', files.checks, files.general);
  const checks = listedChecks.length > 0 ? listedChecks : doneCriteria;
  const { blockers, noBlockers } = blockersOf(store, files);
  const { constraints, approvals, escalations } = rulesOf(store, files);
  return {
    sources: memory.sources,
    objective: currentFirst(goals.filter(isOpen)) ?? goals.at(-1),
    why: best('why', files.work)[0],
    priority: best('priority', files.work)[0],
    doneCriteria,
    truth: newestFirst(best('state', files.news, files.general)),
    changes: distinct(latestFirst(best('changes', files.news, files.general)).concat(doneSteps.toReversed())),
    blockers,
    noBlockers,
    steps,
    doneSteps,
    checks,
    skippedChecks: best('skipped', files.checks),
    results: latestFirst(best('results', files.results)),
    constraints,
    approvals,
    escalations,
    outranked: outrankedOf(store, files, steps.concat(checks)),
  };
}
