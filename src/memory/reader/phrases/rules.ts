// Prohibitions, approvals and escalation.
import { anyOf, firstWordOf, pattern } from '../words.js';

const APPROVAL = String.raw`(?:approv(?:als?|es?|ed)\b(?! ${anyOf('service, queue, system, api, bot, workflow, flow')})|sign(?:s|ed)?[ -]?off|go-ahead)`;
const NEARBY = '[^.;]{0,60}';

const WAITS_FOR_APPROVAL = [
  pattern(() => {
    const lacks = anyOf(
      'a?wait(?:s|ing)?, pending, needs?, needed, requires?, until, without, blocked on, blocked by, lacks?, missing',
    );
    return String.raw`\b${lacks}\b${NEARBY}\b${APPROVAL}`;
  }),
  pattern(() => String.raw`\b(?:awaiting|waiting (?:on|for)) (?:\S+ )?(?:permission|consent|authori[sz]ation)\b`),
  pattern(
    () =>
      String.raw`(?:approval|sign[ -]?off)\b${NEARBY}\b${anyOf('needed, required, pending, outstanding, missing, not (?:yet )?(?:been )?(?:given|granted)')}`,
  ),
  pattern(
    () => `${anyOf('must, has to, have to, yet to, not(?: yet)?(?: been)?')} (?:be )?(?:approved?|sign(?:ed)? off)`,
  ),
];

const DEMANDS_CONSENT = [
  pattern(
    () =>
      String.raw`\b${anyOf('unless, only with, only after, only if, only when, only once, get, obtain, seek')}\b${NEARBY}\b(?:approv|sign[ -]?off)`,
  ),
  pattern(() => String.raw`\bask\b${NEARBY}\b(?:before|first)\b`),
  pattern(() => String.raw`\bwithout\b${NEARBY}\b(?:permission|consent|asking)\b`),
];

const ESCALATES = pattern(
  () =>
    String.raw`\b(?:stop and (?:ask|report|escalate)|escalate (?:to|if|when)|when in doubt|no-op\b${NEARBY} and report)\b`,
);

const BAN = pattern(
  () => String.raw`^[^a-z\x60"']{0,8}(?:you )?(?:(?:must |should )?never|do not|don['’]t|must not),? (\S+)`,
);
const FORBIDS_NOTHING = pattern(
  () =>
    String.raw`^(?:(?!embed|shed)[a-z]*[a-df-z]ed|${anyOf('mind, know, worry, hesitate, need, have, been, seen, got, saw, ran, had, was, happens, works, fails')})\b`,
);

export function waitsForApproval(text: string): boolean {
  return mentionsConsent(text) && WAITS_FOR_APPROVAL.some((form) => form.test(text));
}

/** A rule that something may happen only with a person's consent. */
export function demandsApproval(text: string): boolean {
  return waitsForApproval(text) || (mentionsConsent(text) && DEMANDS_CONSENT.some((form) => form.test(text)));
}

function mentionsConsent(text: string): boolean {
  return /approv|sign\w{0,2}.?off|go-ahead|\bask|permission|consent|authori[sz]/i.test(text);
}

export function callsForEscalation(text: string): boolean {
  return /stop and|escalate|doubt|no-op/i.test(text) && ESCALATES.test(text);
}

export function isProhibition(text: string): boolean {
  return /(?<![a-z])(?:never|do.not|don['’]?ts?|must.not|may not|forbidden|prohibited|banned|not.allowed|avoid)(?![a-z])/i.test(
    text,
  );
}

/** A heading or label such as "Important" or "Critical notes", which names no topic. */
export function stresses(label: string): boolean {
  return /^[^a-z]{0,8}(?:very )?(?:important|critical|crucial|mandatory|warnings?|cautions?|attention|remember|reminders?|gotchas|pitfalls|(?:general )?guidelines|non.negotiables?)(?![a-z])/i.test(
    label,
  );
}

/** "NEVER push to main", and not "Never tested on Windows" or "Don't know why". */
export function opensWithBan(text: string): boolean {
  const ban = BAN.exec(text.slice(0, 80).replace(/[*_]/g, ''));
  return ban !== null && !FORBIDS_NOTHING.test(ban[1]!);
}

/** A heading in a list of rules whose items would be misread without it. */
export function setsTheSense(label: string): boolean {
  return (
    isProhibition(label) ||
    demandsApproval(label) ||
    /(?<![a-z])(?:allowed|permitted|exceptions?|always|instead|blocked)(?![a-z])/i.test(label)
  );
}

/** A heading such as "In production", without which its rules would hold everywhere. */
export function setsACondition(label: string): boolean {
  return /^\W{0,4}(?:in|on|when|while|during|if|before|after|until) |^\W{0,4}(?:production|staging)\b/i.test(label);
}

/** "Force-pushing to main", or a command alone: an act, with no word on whether to do it. */
export function onlyNamesAnAct(text: string): boolean {
  if (text.startsWith('`')) return /^`[^`]+`\.?$/.test(text);
  const isGerund = /^[\w-]{2,30}ing /.test(text) && !firstWordOf(text).endsWith('thing');
  return isGerund && !/\b(?:is|are|must|may|should|needs?|requires?)\b|\.$/.test(text);
}
