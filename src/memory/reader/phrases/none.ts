// "None at present." is not an item. "None of the tests pass" and "None, except the carrier" are.
import { anyOf, pattern, setOf } from '../words.js';
import { soundsLikeTrouble } from './blocked.js';

const NONE = setOf(`none, nothing, n a, na, nil, null, false, no, empty, clear, all clear, unblocked, 0, keine, aucun,
  aucune, ninguno, ninguna, nenhum, nenhuma, nessuno, geen, нет, なし, 特になし, 无, 無, 没有, 暂无, 없음, لا يوجد`);

/** Words around "none" that add nothing to it. */
const PADDING =
  setOf(`there, we, have, is, are, was, were, currently, presently, right, now, today, yet, so, far, at, all,
  present, for, in, on, the, this, current, moment, time, point, stage, known, identified, recorded, reported, found, noted,
  open, active, outstanding, pending, planned, remain, remains, remaining, left, major, else, to, do, report, that, know, of,
  needed, required, here`);

/** Most text is ruled out by its first word, if that is in Latin letters, or by opening with code. */
const MAY_SAY_NONE =
  /^[^\0-\x7f]|^[^a-z`]{0,24}(?:n(?!p|e[vwx])|false|empty|clear|all|unblocked|there|we|currently|right|keine|aucun|geen|$)/i;

const OBSTACLE = anyOf(String.raw`blockers?, blocking \w+, impediments?, issues?, problems?`);
const ADJECTIVES = String.raw`(?:(?!(?:for|to|from|on|in|of|with) )\w+ ){0,3}`;
const NO_WORK = pattern(() => '^no (?:next |further |more |new )?(?:step|action|task|work|item|check|change)s?$');
const NOT_BLOCKED = pattern(() => `^(?:no ${ADJECTIVES}${OBSTACLE}|not blocked|nothing block(?:ing|ed|s)(?: .*)?)$`);
/** "None for this milestone" answers for a part of the work. */
const NONE_FOR_A_PART = pattern(
  () => `^(?:none|no ${ADJECTIVES}${OBSTACLE})(?: known| identified)? ${anyOf('for, as of, in, on, at, with, from')} `,
);
const EXCEPTION = pattern(
  () =>
    String.raw`\b${anyOf(`but, except, however, apart from, aside from, other than, besides,
  until, still, blocked, blocks, waiting, awaiting, cannot`)}\b`,
);
const HARMLESS = pattern(() => String.raw`(?:n['’]t|\bnot|\bnon|\bno longer)[ -]block`);

/** "None. The deploy key expired." takes it back, unless that is denied or over. */
const SETBACK = pattern(
  () =>
    String.raw`\b${anyOf("expired, is down, are down, is failing, are failing, is broken, is missing, stuck, unable, can['’]t")}\b`,
);
const IS_OVER = pattern(
  () =>
    String.raw`\b${anyOf(String.raw`no, not, nothing, if, when, was, were, now, since, again, fixed, resolved, renewed, replaced, rotated, cleared, workaround`)}\b`,
);
/** "No fix for the upstream issue" lacks a fix. */
const LACKS_SOMETHING = pattern(
  () => String.raw`^no (?:(?!${OBSTACLE} )\w+ ){1,3}${anyOf('for, to, on, in')} (?:\w+ ){0,4}${OBSTACLE}\b`,
);

const END_OF_CLAUSE = /(?<=[^\s*_(])(?:[.!;:,](?![^\s*_)])|[。，]| ?\(| [-–—] )|$/;
const MAX_CLAUSE_LENGTH = 120;

export function saysNone(text: string): boolean {
  if (!MAY_SAY_NONE.test(text)) return false;
  // The usual spelling needs none of the patterns below.
  if (text === 'None.') return true;

  const end = text.search(END_OF_CLAUSE);
  if (end > MAX_CLAUSE_LENGTH) return false;
  const words = wordsIn(text.slice(0, end));
  const rest = text.slice(end);
  if (words.length === 0 || words[0] === '0') return words.length <= 1 && !/[^\s.]/.test(rest);
  if ((EXCEPTION.test(rest) || (SETBACK.test(rest) && !IS_OVER.test(rest))) && !HARMLESS.test(rest)) return false;

  const clause = words.join(' ');
  const gist = words.filter((word) => !PADDING.has(word)).join(' ');
  if (NONE.has(clause) || (NONE.has(gist) && gist !== 'no')) return true;
  if (EXCEPTION.test(clause.replace(/block\w+/, '')) || LACKS_SOMETHING.test(clause)) return false;
  return NOT_BLOCKED.test(gist) || NO_WORK.test(gist) || (NONE_FOR_A_PART.test(clause) && !soundsLikeTrouble(rest));
}

/** The words in any script, without punctuation or emoji. */
function wordsIn(clause: string): string[] {
  return clause
    .toLowerCase()
    .split(/[\s_*()"/,.:~[\]{}–—\u2600-\u27BF\uFE0F\uD83C-\uD83E\uDC00-\uDFFF-]+/)
    .filter(Boolean);
}
