// Lines that serve as a heading without Markdown's marks, and that only their words tell from prose.
import { fieldNamed } from './fields.js';
import { flagsAsOpen } from './markers.js';
import { verbTypeOf } from './phrases.js';
import { isTask } from './place.js';
import { type Concept, type Meaning, builtInVocabulary, isBoilerplate } from './vocabulary.js';

const FRAMED = /^(?:\[\[?([^[\]]+)\]\]?|([_*])([^_*]+)\2|(?:={2,}|-{2,}) ?([^=]*[^= -]) ?(?:={2,}|-{2,}))$/;

/** The words inside `[Objective]`, `_Objective_` or `=== Objective ===`, for a line as short as a title. */
export function unframed(title: string): string | undefined {
  const framed = FRAMED.exec(title);
  return framed ? (framed[1] ?? framed[3] ?? framed[4]) : undefined;
}

/** What the line names, if it is a section's name and nothing more. A list below it allows a less certain name. */
export function sectionNamedBy(title: string, isOverList: boolean): Concept | undefined {
  const meaning = meaningOf(title);
  if (!meaning || verbTypeOf(title) !== undefined) return undefined;
  // These open a statement, though the vocabulary finds a name in it.
  if (/\b(?:awaiting|no|never|do not|must not|don['’]t|prior|historical|blockers) +\w/i.test(title)) return undefined;
  const concept = meaning.concepts[0];
  const isExact = meaning.unknownWords === 0;
  const isName = isOverList
    ? isExact || (isTask(concept) && title.endsWith('s'))
    : isExact && !meaning.isWeak && !/\d/.test(title);
  return isName ? concept : undefined;
}

/** Whether the built-in vocabulary takes the name for that of a list of blockers or steps. */
export function namesTasks(name: string): boolean {
  return isTask(meaningOf(name)?.concepts[0]);
}

export function namesBlockers(name: string): boolean {
  return meaningOf(name)?.concepts[0] === 'blockers';
}

/** "🚧 Blockers: the bank" is a label with an ornament, and no item. */
export function isHeadword({ label, value }: { label: string; value: string }): boolean {
  if (value === '' || meaningOf(label)) return true;
  return !flagsAsOpen(label) && (isBoilerplate(label) || fieldNamed(label) !== undefined);
}

/** "⏳ Pending" heads a list of open work, and "❌ Tests" is a piece of it. */
function meaningOf(name: string): Meaning | undefined {
  const meaning = builtInVocabulary(name);
  return flagsAsOpen(name) && !isTask(meaning?.concepts[0]) ? undefined : meaning;
}
