// Signs that work is held up.
import { anyOf, pattern, wordsOf } from '../words.js';

const WORK =
  anyOf(`work, release, deploy, deployment, merge, migration, rollout, launch, task, step, phase, feature, build,
  testing, publishing, publication, PR, progress, this, it, we, I, us, everything`);
const HELD_UP = String.raw`(?:blocked|waiting (?:on|for))\b`;

const SAYS_BLOCKED = [
  // "Blocked: no key", "Waiting for the bank"
  pattern(
    () =>
      String.raw`^\W{0,4}(?:blocked(?: (?:on|by|until|pending)\b|\W{0,2}(?:$|[:–—,;(|-]|\] ))|(?:still )?waiting (?:on|for)\b|awaiting\b)`,
  ),
  // "Status: red | Blocker: no key"
  pattern(() => String.raw`\| \**blockers?:\** (?!none|no blocker|n/a|-)`),
  // "Ship payouts (blocked by the bank)"
  pattern(() => String.raw`(?:[([]|[:–—-] )\**blocked(?: by\b|[:)\]]|\W{0,3}$)`),
  pattern(() => String.raw`\bblocked (?:on|until|pending)\b|\b(?:still|currently|remains) blocked\b`),
  pattern(() => String.raw`\b${WORK}(?: is| are| am|['’]re|['’]m| remains) (?:still )?${HELD_UP}`),
  pattern(
    () => String.raw`\b(?:is|are) blocked by (?:an? |the )?${anyOf('missing, expired, failing, broken, lack')}\b`,
  ),
  pattern(() => String.raw`\b(?:is|are) (?:still )?blocking (?:the |all )?${WORK}\b`),
  pattern(
    () =>
      String.raw`\b${anyOf('the, only, main, current, remaining')} blockers? (?:is|are) (?!now |resolved|gone|fixed|cleared|listed)`,
  ),
  pattern(() => String.raw`\b${WORK} (?:cannot|can['’]t) (?:proceed|continue)\b`),
  pattern(() => String.raw`^(?:we |I )?(?:cannot|can['’]t)(?: [\w-]+){1,4} until\b`),
];

/** The sentence denies the block, or puts it in the past or in a condition. */
const NOT_NOW = pattern(() => {
  const words = anyOf(
    'not, no longer, never, nothing, was, were, been, previously, if, when, while, whether, unless, once',
  );
  return String.raw`(?:\b${words}|n['’]t)(?: [\w-]+){0,4} (?:block|waiting|cannot|can['’]t)|\bno (?:\w+ ){1,2}(?:is|are) block`;
});

const TROUBLE = pattern(
  () =>
    String.raw`\b${anyOf(String.raw`block, wait, await, stuck, pending, cannot, can't, unable, fail,
  reject, denied, expired, missing, broken, down\b, need, no access, not yet`)}`,
);

/** "If you are blocked, write it here." */
const INSTRUCTION = pattern(() => {
  const condition = String.raw`(?:if|when) (?:you|blocked|stuck|(?:a|any) blocker|something|anything)\b`;
  const request = String.raw`${anyOf('list, record, report, document, note, add, describe')} (?:\w+ ){0,2}(?:blockers?|what|anything)\b`;
  return String.raw`^\W{0,3}(?:${condition}|${request})`;
});

/** A quick test that every such sentence passes. */
export function mayBeBlocked(text: string): boolean {
  return /block|waiting|proceed|continue|until/i.test(text);
}

/** The first sentence that plainly says that work is held up, for text outside any blockers section. */
export function blockedSentenceIn(text: string): string | undefined {
  if (!mayBeBlocked(text)) return undefined;
  return text.split(/(?<=[.!?]) /).find((sentence) => {
    if (!mayBeBlocked(sentence)) return false;
    const unquoted = sentence.replace(/`[^`]{0,200}`|"[^"]{0,200}"/g, 'that');
    return SAYS_BLOCKED.some((form) => form.test(unquoted)) && !NOT_NOW.test(unquoted);
  });
}

export function isBlockedStatus(status: string): boolean {
  return /^(?:blocked|waiting|awaiting|on hold)\b/.test(wordsOf(status.slice(0, 40)));
}

/** For text beside blockers, where any sign of trouble is enough. */
export function soundsLikeTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

/** A sentence that says what to do about blockers, and names none. */
export function instructsAboutBlockers(text: string): boolean {
  return /block|stuck|you|what|thing/i.test(text.slice(0, 40)) && INSTRUCTION.test(text);
}
