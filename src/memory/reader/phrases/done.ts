// Work that is over, and blockers that are gone.
import { anyOf, pattern, wordsOf } from '../words.js';
import { verbTypeOf } from './orders.js';

const DONE = anyOf('done, completed?, resolved, cleared, fixed, cancell?ed, no longer blocking, no longer a blocker');
const DATE = String.raw`[\d-]{10}`;
const TICK = String.raw`(?:[✅✔☑✓]\uFE0F?|:(?:white|heavy)_check_mark:)`;
const EDGE_LENGTH = 80;
const MAY_BE_DONE =
  /~~|done|complete|resolved|cleared|fixed|cancel|longer|[(y*] ?(?:finished|merged|shipped)|<s>|<del>|won.t|check_mark|[✅✔☑✓]/i;

/** "Resolved: the key", "[done] Add the index". */
const OPENING_TAG = pattern(
  () => String.raw`^(?:${DATE}:? )?(?:${TICK}|[[(]?${DONE}(?: (?:on )?\(?${DATE}\)?)?(?:[:\])]| [-–—] ))`,
);
/** "Add the index (done)", "The key expired. Fixed in #41." */
const CLOSING_TAG = pattern(() => {
  const when = String.raw`(?: (?:on )?${DATE}| (?:in|via) \S+(?: #?\d+)?| \([^()]*\)|(?<=resolved|fixed) by [^,;.]+)?`;
  return String.raw`(?:(?:[([]|[.:] | [-–—→] | -> |${TICK} ?)${DONE}${when}[)\]]?|${TICK}(?: \([^()]*\))?)\.?$`;
});
/** "Add the index (done 2026-11-03, PR #4)", "Add the index (already done)". */
const CLOSING_REMARK = pattern(
  () =>
    String.raw`\((?:already )?(?:${DONE}|finished|merged|shipped|won['’]t (?:do|fix))(?: (?:on )?${DATE}| in [#v]?[\d.]+)?(?:[,;:] (?:see |in |PR |commit )*#?[\da-f]+)?\)\.?$`,
);
/** "Key renewed, but still waiting on DNS", "Resolved: partly". */
const LEFT_OPEN = pattern(() => {
  const stillOpen = String.raw`still (?:blocked|waiting|needs?|fails|failing|missing|open)`;
  const contrast = String.raw`\b(?:but|however),? (?:\w+ ){0,3}(?:${stillOpen}|blocked|waiting)`;
  return String.raw`(?:${contrast}|~~.{0,200}\b${stillOpen}|^\W{0,3}${DONE}\W{1,4}(?:only )?(?:partly|partially))\b`;
});
const RESERVATION = pattern(
  () => String.raw`\b${anyOf('not, but, except, until, when, once, if, partly, partially')}\b`,
);
const DONE_STATUS = pattern(
  () => String.raw`^(?:${DONE}|${anyOf('finished, closed, shipped, merged, dropped')})\b|^(?:x|yes|true)$`,
);
const OPEN_STATUS = pattern(
  () => String.raw`^${anyOf('to ?do, open, pending, in progress, wip, doing, not started, next, planned, blocked')}\b`,
);

/** Struck through, or tagged as done at either end. */
export function isMarkedDone(text: string): boolean {
  if (!MAY_BE_DONE.test(text)) return false;
  const start = text.slice(0, EDGE_LENGTH).replaceAll('*', '');
  if (
    isStruckOut(text) ||
    OPENING_TAG.test(start) ||
    /^(?:DONE|RESOLVED|COMPLETED)\b(?! [a-z]+ (?:are|is|do|does) not\b)/.test(start)
  )
    return true;
  const end = text.slice(-EDGE_LENGTH).replaceAll('*', '');
  const tag = CLOSING_TAG.exec(end) ?? CLOSING_REMARK.exec(end);
  return tag !== null && !RESERVATION.test(tag[0]);
}

/** "(resolved)" or "Fixed in #41.", which can only be about what comes before it. */
export function isOnlyADoneMark(text: string): boolean {
  if (text.length > EDGE_LENGTH || !MAY_BE_DONE.test(text)) return false;
  const words = text.replaceAll('*', '').replace(/^(?:[-=]>|[-–—→]) ?/, '');
  return [`. ${words}`, words].some((end) => (CLOSING_TAG.exec(end) ?? CLOSING_REMARK.exec(end))?.index === 0);
}

/** For an item that is marked as done, and goes on to say that a part of it is not. */
export function leavesAPartOpen(text: string): boolean {
  if (!/still|waiting|blocked|part/i.test(text)) return false;
  const standing = text.replace(/^\*{0,2}~~[^~]+~~/, '~~');
  const open = LEFT_OPEN.exec(standing);
  return open !== null && !isMarkedDone(standing.slice(open.index + open[0].length));
}

/** Among blockers, "Vendor contract: cancelled" is the trouble, and not the end of it. */
export function reportsACancellation(text: string): boolean {
  const end = /(?::| [-–—])[ *]{1,5}cancell?ed[*.]{0,3}$/i.exec(text.slice(-EDGE_LENGTH));
  return end !== null && !isMarkedDone(text.slice(0, -end[0].length));
}

/** Not when a new order takes the place of the struck one. */
export function isStruckOut(text: string): boolean {
  const struck = /^\*{0,2}(?:~~[^~]+~~|<(s|del)>[^<]+<\/\1>)/.exec(text);
  return struck !== null && verbTypeOf(text.slice(struck[0].length)) === undefined;
}

export function isDoneStatus(status: string): boolean {
  const words = statusWords(status);
  return (/^\W{0,2}[✅✔☑✓]/.test(status) || DONE_STATUS.test(words)) && !RESERVATION.test(words);
}

export function isOpenStatus(status: string): boolean {
  return OPEN_STATUS.test(statusWords(status));
}

/** A status that is one word or code, and so tells a reader nothing by itself. */
export function isBareStatus(status: string): boolean {
  return status.length <= EDGE_LENGTH && /^\W{0,4}(?:[\w.-]+|in progress|not started|on track)\W{0,4}$/i.test(status);
}

function statusWords(status: string): string {
  return wordsOf(status.slice(0, EDGE_LENGTH));
}
