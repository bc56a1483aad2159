// Dates, and what calls itself past or present.
import { firstWordOf, listOf, pattern, setOf, wordsOf } from '../words.js';

const MONTHS = listOf('jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec');
const DATE_IN_WORDS = pattern(() => {
  const day = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
  return String.raw`\b(?:${day} )?(${MONTHS.join('|')})[a-z]{0,6}\.? (?:${day},? )?(20\d\d)\b`;
});

/** What a journal's heading may say beside its date. */
const JOURNAL_WORDS =
  setOf(`session, day, update, status, entry, log, handoff, standup, checkpoint, notes, as, of, on, t, z,
  utc, am, pm, st, nd, rd, th, monday, tuesday, wednesday, thursday, friday, saturday, sunday`);

const CALLS_ITSELF_HISTORY = pattern(
  () =>
    String.raw`^\W{0,3}(?:(?:an? (?:\w+ )?)?historical(?:ly)?\b|previously\b|formerly\b|(?:history|superseded|obsolete|outdated)\W{0,2}[:\])])`,
);
const HISTORY_FOLLOWS = pattern(
  () =>
    String.raw`\b(?:entries|items|bullets|notes|everything|all) (?:below|that follows?)\b[^.]{0,200}\b(?:is|are)\b[^.]{0,60}\bhistor(?:y|ical)\b`,
);

/** A date as `YYYYMMDD`, so that dates compare as text. 01/02/2026 is ambiguous, and counts as none. */
export function dateIn(text: string): string | undefined {
  if (!text.includes('20')) return undefined;
  const numeric = /(?<!\d)(20\d\d)[-_/.]?(0[1-9]|1[0-2])[-_/.]?([0-3]\d)(?!\d)/.exec(text);
  if (numeric) return numeric.slice(1).join('');
  const [, dayBefore, month = '', dayAfter, year] = DATE_IN_WORDS.exec(text) ?? [];
  const day = dayBefore ?? dayAfter;
  return day && `${year}${String(MONTHS.indexOf(month.toLowerCase()) + 1).padStart(2, '0')}${day.padStart(2, '0')}`;
}

/** For the heading of a journal's entry, "Session 3" or "2026-11-03: Payouts", a key that sorts by time. */
export function journalKeyOf(heading: string): string | undefined {
  const [when = ''] = heading.slice(0, 120).split(/: | [-–—] | \((?=[A-Za-z])/, 1);
  if (!/\d/.test(when)) return undefined;
  const isAboutTime = (word: string) => word === '' || JOURNAL_WORDS.has(word) || MONTHS.includes(word.slice(0, 3));
  if (!wordsOf(when).split(' ').every(isAboutTime)) return undefined;
  const number = /\b(?:session|day)[ _#]{0,2}(\d{1,3})(?![\d_-])/i.exec(when)?.[1];
  const date = dateIn(heading);
  return (date ?? number) && `${date ?? ''}${(number ?? '').padStart(3, '0')}`;
}

export function mentionsThePast(text: string): boolean {
  return /histor|previously|formerly|superseded|obsolete|outdated/i.test(text);
}

/** An item that calls itself history. */
export function isHistory(text: string): boolean {
  return mentionsThePast(text) && CALLS_ITSELF_HISTORY.test(text);
}

/** An item that says that the items after it are history. */
export function declaresHistoryBelow(text: string): boolean {
  return mentionsThePast(text) && HISTORY_FOLLOWS.test(text);
}

export function isPastStatus(status: string): boolean {
  return ['historical', 'superseded', 'obsolete', 'outdated', 'archived'].includes(firstWordOf(status));
}

export function saysCurrent(text: string): boolean {
  return ['current', 'currently', 'now', 'today'].includes(firstWordOf(text));
}
