// Steps and checks. One list of each is copied, and the others are counted.
import type { MemoryStore, Source } from '../memory.js';
import type { Entry } from '../reader/entries.js';
import { answerOf, firstAnswer, isOpen, isStated } from './answers.js';
import type { Files } from './files.js';
import { newestFirst, startedFirst } from './order.js';

export function stepsOf(store: MemoryStore, files: Files): { steps: Entry[]; doneSteps: Entry[] } {
  const listed = firstAnswer(store, 'steps', () => true, files.work, files.general);
  const open = listed.filter(isOpenItem);
  const doneSteps = listed.filter((step) => !isOpen(step));
  // The work is not complete while the same file has an empty checkbox.
  const source = open.length === 0 ? files.work.find(({ path }) => path === listed[0]?.path) : undefined;
  const unticked =
    source && answerOf(store, source, 'steps').weak.filter((step) => step.block.checked === false && isOpenItem(step));
  return { steps: startedFirst(newestFirst(unticked ?? open)), doneSteps };
}

/** The open steps and the checks that were not chosen, one list for each file. */
export function outrankedOf(store: MemoryStore, files: Files, chosen: readonly Entry[]): Entry[][] {
  const copied = new Set(chosen.map(({ text }) => text));
  const outranked: Entry[][] = [];
  const addLeftOut = (concept: 'steps' | 'checks', madeFor: readonly Source[]) =>
    new Set(madeFor.concat(files.general)).forEach((source) => {
      const counts = ({ isWeak, block }: Entry) => !isWeak || (block.kind !== 'paragraph' && madeFor.includes(source));
      const leftOut = listedIn(store, source, concept).filter((entry) => !copied.has(entry.text) && counts(entry));
      if (leftOut.length > 0) outranked.push(leftOut);
    });
  addLeftOut('steps', files.work);
  addLeftOut('checks', files.checks);
  return outranked;
}

function listedIn(store: MemoryStore, source: Source, concept: 'steps' | 'checks'): Entry[] {
  const { all } = answerOf(store, source, concept);
  // A ticked check must still be run next time.
  if (concept === 'checks') return all.filter(isStated);
  const backlog = answerOf(store, source, 'backlog').all.map((entry) => ({ ...entry, concept }));
  return all.concat(backlog).filter(isOpenItem);
}

function isOpenItem(entry: Entry): boolean {
  return isStated(entry) && isOpen(entry);
}
