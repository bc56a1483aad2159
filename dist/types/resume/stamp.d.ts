import type { DerivationSettings } from '../config/settings.js';
import type { ResumeDocument } from './document.js';
export declare const TRIGGERS: readonly ['manual', 'init', 'work-segment', 'test-run', 'blocker-change', 'approval', 'release-readiness', 'deployment', 'handoff', 'intake', 'context-compaction', 'spin-down', 'restart', 'file-change', 'commit', 'merge'];
export type Trigger = (typeof TRIGGERS)[number];
export interface Stamp {
    attempt: number;
    supersedes?: string;
    trigger: Trigger;
    generatedAt?: string;
    validUntil?: string;
    issuedAt?: string;
}
/** Takes a trigger's name, or a word that only one name holds. */
export declare function parseTrigger(text: string): Trigger;
/** A stored file's stamp. A field that is out of form is left out, so that the comparison finds it. */
export declare function stampOf({ lifecycle, provenance }: ResumeDocument): Stamp;
/** The stamp in the text of a file as we write it. Whatever this misreads, the text will not equal a derivation. */
export declare function stampIn(written: string): Stamp;
export interface Predecessor {
    attempt: number | undefined;
    checksum: string | undefined;
}
export declare function nextStamp(previous: Predecessor | undefined, trigger: Trigger, settings: DerivationSettings, now: Date): Stamp;
/** Whether the stamp has the timestamps that the settings ask for, and no others. */
export declare function followsSettings({ generatedAt, validUntil }: Stamp, { timestamps, ttlSeconds }: DerivationSettings): boolean;
export declare function hasExpired({ lifecycle }: ResumeDocument, now: Date): boolean;
/** ISO 8601 in UTC, to the second. */
export declare function timestamp(milliseconds: number): string;
