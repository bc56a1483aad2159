// A missed blocker is the costliest mistake, so every file is heard, and none outranks another.
import type { MemoryStore, Source } from '../memory.js';
import type { Entry } from '../reader/entries.js';
import { MAY_NAME_BLOCKERS } from '../reader/vocabulary.js';
import { answerOf, distinct, isOpen, isStated, sinceLatest } from './answers.js';
import type { Files } from './files.js';

/** In a dated list, a passing mention of a block is news for this many of the list's dates. */
const RECENT_DATES = 3;

export function blockersOf(store: MemoryStore, files: Files): { blockers: Entry[]; noBlockers: Entry | undefined } {
  const aboutWork = new Set(files.work.concat(files.news, files.handoff));
  const others = files.general.concat(files.reference.filter((source) => mayNameBlockers(store, source)));
  const said: Entry[] = [];
  for (const source of aboutWork) for (const entry of currentBlockersIn(store, source)) said.push(entry);
  for (const source of others) {
    if (!aboutWork.has(source)) for (const entry of answerOf(store, source, 'blockers').sure) said.push(entry);
  }

  const open = said.filter((entry) => isStated(entry) && isOpen(entry));
  const named = open.filter((entry) => !onlySaysBlocked(entry));
  const noBlockers = said.find((entry) => entry.isNone || !isOpen(entry));
  return { blockers: distinct(named.length > 0 ? named : open), noBlockers };
}

/** Most reference files need not be parsed at all. */
function mayNameBlockers(store: MemoryStore, { file }: Source): boolean {
  return store.settings.sections.blockers !== undefined || MAY_NAME_BLOCKERS.test(file?.text ?? '');
}

function currentBlockersIn(store: MemoryStore, source: Source): readonly Entry[] {
  const { all, sure, weak } = answerOf(store, source, 'blockers');
  // A journal's "Blockers" gives the whole list anew, and its "Blocker" adds one.
  const current = sinceLatest(
    all,
    ({ isWeak, isNone, section }) => !isWeak && (isNone || /blockers/i.test(section?.label ?? '')),
  );
  if (weak.every(({ date }) => date === undefined)) return current;

  const dates = new Set(store.entriesOf(source).flatMap(({ date }) => date ?? []));
  const hasLivingSection = sure.some(({ date }) => date === undefined);
  const recent = [...dates].sort().slice(hasLivingSection ? -1 : -RECENT_DATES);
  return current.filter(({ isWeak, date }) => !isWeak || date === undefined || recent.includes(date));
}

/** "Status: blocked" counts only where nothing says why. */
function onlySaysBlocked({ block }: Entry): boolean {
  return (
    block.label !== undefined &&
    block.children.length === 0 &&
    /^\W{0,4}(?:blocked|true|yes)\W{0,3}$/i.test(block.value) &&
    /status|state|^blocked$/i.test(block.label)
  );
}
