// The stamp is the part of a resume file that its sources do not decide. Each field has a closed form, so none can
// carry an instruction past the comparison.
import type { DerivationSettings } from '../config/settings.js';
import { GuardError } from '../model/errors.js';
import type { ResumeDocument } from './document.js';

export const TRIGGERS = [
  'manual',
  'init',
  'work-segment',
  'test-run',
  'blocker-change',
  'approval',
  'release-readiness',
  'deployment',
  'handoff',
  'intake',
  'context-compaction',
  'spin-down',
  'restart',
  'file-change',
  'commit',
  'merge',
] as const;

export type Trigger = (typeof TRIGGERS)[number];

export interface Stamp {
  attempt: number;
  supersedes?: string;
  trigger: Trigger;
  generatedAt?: string;
  validUntil?: string;
  issuedAt?: string;
}

const CHECKSUM = /^sha256:[\da-f]{64}$/;
const TIME_FIELD = /"(\w{1,20}_utc)": "(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ)"/g;

/** Takes a trigger's name, or a word that only one name holds. */
export function parseTrigger(text: string): Trigger {
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const [trigger, ambiguous] = TRIGGERS.filter((name) => name === typed || name.split('-').includes(typed));
  if (trigger && !ambiguous) return trigger;
  throw new GuardError('usage', `"${text}" is not a trigger`, `Use one of ${TRIGGERS.join(', ')}.`);
}

/** A stored file's stamp. A field that is out of form is left out, so that the comparison finds it. */
export function stampOf({ lifecycle, provenance }: ResumeDocument): Stamp {
  return {
    attempt: lifecycle.attempt ?? 0,
    supersedes: wellFormed(lifecycle.supersedes_checksum),
    trigger: TRIGGERS.find((name) => name === provenance?.trigger) ?? 'manual',
    generatedAt: lifecycle.generated_at_utc,
    validUntil: lifecycle.valid_until_utc,
    issuedAt: provenance?.issued_at_utc,
  };
}

/** The stamp in the text of a file as we write it. Whatever this misreads, the text will not equal a derivation. */
export function stampIn(written: string): Stamp {
  const object = (key: string) => {
    const start = written.indexOf(`${key}": {`);
    return written.slice(start, written.indexOf('}', start));
  };
  const text = object('lifecycle') + object('provenance');
  const trigger = /"trigger": "([a-z-]+)"/.exec(text)?.[1];
  const times = text.includes('_utc"') ? [...text.matchAll(TIME_FIELD)] : [];
  const time = (key: string) => times.find((field) => field[1] === key)?.[2];
  return {
    attempt: Number(/"attempt": (\d{1,15})/.exec(text)?.[1] ?? 0),
    supersedes: wellFormed(/"supersedes_checksum": "([^"]*)"/.exec(text)?.[1]),
    trigger: TRIGGERS.find((name) => name === trigger) ?? 'manual',
    generatedAt: time('generated_at_utc'),
    validUntil: time('valid_until_utc'),
    issuedAt: time('issued_at_utc'),
  };
}

export interface Predecessor {
  attempt: number | undefined;
  checksum: string | undefined;
}

export function nextStamp(
  previous: Predecessor | undefined,
  trigger: Trigger,
  settings: DerivationSettings,
  now: Date,
): Stamp {
  const generatedAt = settings.timestamps ? timestamp(now.getTime()) : undefined;
  return {
    attempt: Math.min((previous?.attempt ?? 0) + 1, Number.MAX_SAFE_INTEGER),
    supersedes: wellFormed(previous?.checksum),
    trigger,
    generatedAt,
    validUntil: settings.ttlSeconds === undefined ? undefined : timestamp(now.getTime() + settings.ttlSeconds * 1000),
    issuedAt: generatedAt,
  };
}

/** Whether the stamp has the timestamps that the settings ask for, and no others. */
export function followsSettings(
  { generatedAt, validUntil }: Stamp,
  { timestamps, ttlSeconds }: DerivationSettings,
): boolean {
  const lifetime =
    validUntil === undefined ? undefined : (Date.parse(validUntil) - Date.parse(generatedAt ?? '')) / 1000;
  return timestamps === (generatedAt !== undefined) && lifetime === ttlSeconds;
}

export function hasExpired({ lifecycle }: ResumeDocument, now: Date): boolean {
  return lifecycle.valid_until_utc !== undefined && !(Date.parse(lifecycle.valid_until_utc) >= now.getTime());
}

/** ISO 8601 in UTC, to the second. */
export function timestamp(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+Z$/, 'Z');
}

function wellFormed(checksum: string | null | undefined): string | undefined {
  return CHECKSUM.test(checksum ?? '') ? checksum! : undefined;
}
