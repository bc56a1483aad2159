// What a heading, label or key is about. A phrase is judged by its last words, so "remaining release blocker" names
// blockers and "blocker policy" does not.
import type { Sections } from '../../config/schema.js';
import { memoize, remember } from '../../model/collections.js';
import * as names from './section-names.js';
import type { Concept, Noun } from './section-names.js';
import { listOf, pattern, wordsOf } from './words.js';

export type { Concept };
export { wordsOf };

export interface Meaning {
  /** More than one for a label such as "Blockers and next steps". */
  concepts: readonly Concept[];
  /** How many words of the label the vocabulary does not explain. */
  unknownWords: number;
  /** The words could mean something else outside a state file: "Steps", "Target". */
  isWeak: boolean;
  /** The config's `sections` names it, so it means the same wherever it stands. */
  isConfigured?: true;
}

export type Vocabulary = (label: string) => Meaning | undefined;

const MAX_LABEL_LENGTH = 120;
const MAX_NAME_WORDS = 3;

const NOUNS = new Map<string, { noun: Noun; isWeak: boolean }>();
for (const table of [names.NAMES, names.WEAK_NAMES]) {
  for (const [noun, list] of Object.entries(table) as [Noun, string][]) {
    const sense = { noun, isWeak: table === names.WEAK_NAMES };
    for (const name of listOf(list)) NOUNS.set(name, sense);
  }
}

/** The built-in vocabulary, with a project's own headings before it. */
export const vocabularyFor = memoize((sections: Sections): Vocabulary => {
  const configured = new Map<string, Meaning>();
  for (const [concept, labels] of Object.entries(sections) as [Concept, string[]][]) {
    for (const label of labels) configured.set(spellingOf(label), { ...exactly(concept), isConfigured: true });
  }
  const meanings = new Map<string, Meaning | undefined>();
  const lookUp = (label: string) =>
    (configured.size > 0 ? configured.get(spellingOf(label)) : undefined) ?? meaningOfLabel(label);
  return (label) => (label.length > MAX_LABEL_LENGTH ? undefined : remember(meanings, label, lookUp));
});

export const builtInVocabulary: Vocabulary = (label) =>
  label.length > MAX_LABEL_LENGTH ? undefined : meaningOfLabel(label);

/** A quick test that every text passes in which a label has one of the built-in names for blockers. */
export const MAY_NAME_BLOCKERS = pattern(() => {
  const others = listOf(names.NAMES.blockers ?? '').filter((name) => !name.includes('block'));
  // The stem also covers a lead-in such as "These block the release".
  return ['block', ...others].join('|').replaceAll(' ', '[^a-z]*');
});

export function exactly(concept: Concept): Meaning {
  return { concepts: [concept], unknownWords: 0, isWeak: false };
}

/** A label that is about the file and not about the work. */
export function isBoilerplate(label: string): boolean {
  if (label.length > MAX_LABEL_LENGTH) return false;
  const words = wordsOf(label);
  const isTimeStamp = /^(?:last )?(?:updated|verified|reviewed|modified|created)(?: utc| at| on| by)?$/.test(words);
  return isTimeStamp || names.BOILERPLATE.has(words) || names.METADATA.has(words);
}

/** Whether a label says nothing of its own, as "Open" and "Items" do. */
export function isBland(label: string): boolean {
  return (
    label.length <= MAX_LABEL_LENGTH &&
    wordsOf(label)
      .split(' ')
      .every((word) => names.QUALIFIERS.has(word))
  );
}

/** A label in any script, less its case, numbering, emoji and punctuation. */
function spellingOf(label: string): string {
  const plain = label.normalize('NFKC').toLowerCase();
  return plain.replace(/^[\d.)\s]+(?=\D)|\uFE0F|[^\p{L}\p{M}\p{N}]/gu, '') || plain;
}

interface Phrase {
  words: string[];
  meaning: Meaning | undefined;
}

function meaningOfLabel(label: string): Meaning | undefined {
  if (/\((?:all )?(?:done|completed?|finished)\)/i.test(label)) return exactly('changes');
  if (/^\W{0,4}task \d/i.test(label)) return { ...exactly('steps'), isWeak: true };

  // A label of one word is most often the name of a package.
  if (/^[A-Za-z][a-z]*\d*$/.test(label)) return meaningOfPhrase([wordsOf(label)]);

  const parts = label
    .replaceAll('(s)', 's')
    .split(/[:()[\]{}—–]| - /)
    .map(phrasesIn);
  const phrases = parts.flat();
  const unknownWords = phrases.reduce(
    (sum, { words, meaning }) => sum + (meaning?.unknownWords ?? countUnknown(words)),
    0,
  );
  // Any part in brackets or after a dash can mark the whole as past: "Plan (outdated)".
  const past = parts.find(isAllPast)?.find(namesHistory)?.meaning;
  if (past) return past;

  const known = phrases.flatMap((phrase) => (namesHistory(phrase) ? [] : (phrase.meaning ?? [])));
  if (known.length === 0) return meaningOfLeadIn(wordsOf(label));
  const concepts = [...new Set(known.map((meaning) => meaning.concepts[0]!))];
  return { concepts, unknownWords, isWeak: known.every(({ isWeak }) => isWeak) };
}

/** "The following items are blocking the release:" */
function meaningOfLeadIn(words: string): Meaning | undefined {
  if (!/\b(?:following|these)\b/.test(words) || /\b(?:not|no|was|were|if|when)\b/.test(words)) return undefined;
  const isAboutSteps = /\b(?:next|remains?|remaining)\b/.test(words);
  const concept = /\b(?:blocks?|blocking)\b/.test(words) ? 'blockers' : isAboutSteps ? 'steps' : undefined;
  return concept && { ...exactly(concept), unknownWords: words.split(' ').length, isWeak: true };
}

function phrasesIn(part: string): Phrase[] {
  const phrases = part
    .split(/[ _](?:and|or|\+)[ _]|[&/,]/i)
    .map(wordsOf)
    .filter(Boolean);
  const noun = phrases.at(-1)?.split(' ').at(-1) ?? '';
  return phrases.map((phrase, at) => {
    // In "open and resolved blockers", the first phrase borrows the noun of the last.
    const words = at < phrases.length - 1 && names.PRESENT.has(phrase) ? [phrase, noun] : phrase.split(' ');
    return { words, meaning: meaningOfPhrase(words) };
  });
}

function namesHistory({ meaning }: Phrase): boolean {
  return meaning?.concepts[0] === 'history';
}

function isAllPast(part: readonly Phrase[]): boolean {
  const mayBePast = (phrase: Phrase) =>
    !names.PRESENT.has(phrase.words[0]!) && (!phrase.meaning || namesHistory(phrase));
  return part.some(namesHistory) && part.every(mayBePast);
}

function meaningOfPhrase(words: readonly string[]): Meaning | undefined {
  const opening = words.slice(0, 2).join(' ');
  if (names.OPENS_HISTORY.has(words[0]!) && opening !== 'prior to') return exactly('history');
  if (words[0] === 'never' || ['do not', 'must not', 'don t'].includes(opening)) return exactly('constraints');
  if (words[0] === 'awaiting') return exactly('blockers');
  const [subject, next = ''] = words.filter((word) => !names.QUALIFIERS.has(word));
  if (subject === 'blockers') return exactly(names.GONE.has(next) || next === 'history' ? 'history' : 'blockers');

  const trimmed = names.TRAILERS.has(words.at(-1)!) ? meaningOfEnding(words.slice(0, -1)) : undefined;
  const whole = (trimmed?.isWeak === false ? trimmed : undefined) ?? meaningOfEnding(words) ?? trimmed;
  const narrowsAt = words.findIndex((word, at) => at > 0 && names.NARROWERS.has(word));
  const head = narrowsAt > 0 && whole?.unknownWords !== 0 ? meaningOfEnding(words.slice(0, narrowsAt)) : undefined;
  if (!head) return whole;
  return { ...head, unknownWords: head.unknownWords + Math.min(1, countUnknown(words.slice(narrowsAt + 1))) };
}

/** Goes by the longest name that the words end in. */
function meaningOfEnding(words: readonly string[]): Meaning | undefined {
  for (let start = Math.max(0, words.length - MAX_NAME_WORDS); start < words.length; start++) {
    const ending = words.slice(start).join(' ');
    const singular = ending.endsWith('s') ? ending.slice(0, -1) : ending;
    const sense = NOUNS.get(ending) ?? (names.ONLY_ALONE.has(singular) ? undefined : NOUNS.get(singular));
    if (!sense) continue;
    const before = words.slice(0, start);
    // "How to report a blocker" is not about its last word.
    if (before.some((word) => word !== 'not' && names.NARROWERS.has(word))) return undefined;
    // One task is the objective, and the next task is a step.
    const noun = ending === 'task' && before.includes('next') ? 'steps' : sense.noun;
    const modifier = names.MODIFIERS.find(
      ({ words, of }) => (of?.includes(noun) ?? true) && before.some((word) => words.has(word)),
    );
    const unknownWords = countUnknown(before.filter((word) => !modifier?.words.has(word)));
    if (modifier) return { concepts: [modifier.gives], unknownWords, isWeak: modifier.isWeak === true };
    if (noun === 'things' || (unknownWords > 0 && names.ONLY_ALONE.has(ending))) return undefined;
    return { concepts: [noun], unknownWords, isWeak: sense.isWeak };
  }
  return undefined;
}

function countUnknown(words: readonly string[]): number {
  return words.filter((word) => !names.QUALIFIERS.has(word)).length;
}
