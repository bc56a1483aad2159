// What each file says to a question, and which answer wins.
import { uniqueBy } from '../../model/collections.js';
import type { MemoryStore, Source } from '../memory.js';
import type { Entry } from '../reader/entries.js';
import type { Concept } from '../reader/vocabulary.js';

/** One file's entries for one concept. An empty section is in none of the lists but `all`. */
export interface Answer {
  all: readonly Entry[];
  sure: readonly Entry[];
  weak: readonly Entry[];
}

const SILENCE: Answer = { all: [], sure: [], weak: [] };

/** A journal says these anew in each entry, so only its latest word counts. */
const RESTATED: readonly Concept[] = ['objective', 'state', 'steps'];

export function answerOf(store: MemoryStore, source: Source, concept: Concept): Answer {
  return (ANSWERS.get(source) ?? answersIn(store, source)).get(concept) ?? SILENCE;
}

/** A source belongs to one store, and so to one vocabulary. */
const ANSWERS = new WeakMap<Source, Map<Concept, Answer>>();

function answersIn(store: MemoryStore, source: Source): Map<Concept, Answer> {
  const answers = new Map<Concept, Answer>();
  Map.groupBy(store.entriesOf(source), (entry) => entry.concept).forEach((all, concept) => {
    const sure = all.filter(({ text, isWeak }) => !isWeak && text !== '');
    const weak = sure.length === all.length ? [] : all.filter(({ text, isWeak }) => isWeak && text !== '');
    const current = (list: Entry[]) => (RESTATED.includes(concept) ? sinceLatest(list, () => true) : list);
    answers.set(concept, {
      all,
      sure: current(sure),
      weak: current(concept === 'steps' && weak.some(hasCheckbox) ? weak.filter(isPlainlyTask) : weak),
    });
  });
  ANSWERS.set(source, answers);
  return answers;
}

function hasCheckbox({ block }: Entry): boolean {
  return block.checked !== undefined;
}

/** Beside a checklist, a plain bullet under some topic is a note. */
function isPlainlyTask(entry: Entry): boolean {
  return (
    hasCheckbox(entry) || entry.section !== undefined || entry.item === undefined || entry.item.status !== undefined
  );
}

/** Leaves out what a journal said before the latest entry that `restates` the answer. */
export function sinceLatest(entries: readonly Entry[], restates: (entry: Entry) => boolean): readonly Entry[] {
  let latest = '';
  for (const entry of entries)
    if (entry.journalKey !== undefined && entry.journalKey > latest && restates(entry)) latest = entry.journalKey;
  return latest === '' ? entries : entries.filter(({ journalKey = latest }) => journalKey >= latest);
}

/** The first file's answer in which an entry counts. Outside the files made for it, weak entries never do. */
export function firstAnswer(
  store: MemoryStore,
  concept: Concept,
  counts: (entry: Entry) => boolean,
  madeFor: readonly Source[],
  others: readonly Source[] = [],
): readonly Entry[] {
  for (let at = 0; at < madeFor.length + others.length; at++) {
    const { sure, weak } = answerOf(store, madeFor[at] ?? others[at - madeFor.length]!, concept);
    const answer = sure.length > 0 || at >= madeFor.length ? sure : weak;
    if (answer.some(counts)) return answer;
  }
  return SILENCE.all;
}

export function isStated({ isNone }: Entry): boolean {
  return !isNone;
}

export function isOpen(entry: Entry): boolean {
  return entry.item?.isDone !== true;
}

export function distinct(entries: Entry[]): Entry[] {
  return entries.length < 2 ? entries : uniqueBy(entries, ({ text }) => text);
}
