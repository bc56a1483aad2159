import type { Config } from '../config/schema.js';
import type { MemoryStore } from '../memory/memory.js';
import { type Change } from '../model/change.js';
import type { ResumeState } from '../model/report.js';
import type { Assessment } from './assess.js';
import { type Trigger } from './stamp.js';
/** What bringing one scope's resume file up to date comes to. */
export interface Regeneration {
    /** The scope's path. */
    scope: string;
    /** The resume file's path. */
    path: string;
    outcome: 'written' | 'unchanged' | 'refused';
    /** Why it was written or refused. */
    reason?: string;
    /** The way out of a refusal. */
    help?: string;
    /** The folder that got a copy of the replaced file. */
    backup?: string;
}
export interface RegenerationPlan extends Regeneration {
    changes: Change[];
}
export declare function planRegeneration(store: MemoryStore, assessment: Assessment, trigger: Trigger, now: Date): RegenerationPlan;
/**
 * For a refresh that no one asked for: from a hook, or on the way to a briefing. It leaves another tool's fresh file,
 * a file that the default branch is to regenerate, and in `hardened` the evidence of tampering.
 */
export declare function isLeftAlone({ phase, resume }: Config, { stored, state }: Assessment): boolean;
export declare const TAMPERING_HELP = "Find out who changed the file and why, then run `uai-guard refresh`.";
export declare function failsIntegrity(state: ResumeState): boolean;
