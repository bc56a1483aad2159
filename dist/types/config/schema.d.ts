import type { Severity } from '../model/finding.js';
import type { Phase } from '../model/phase.js';
import type { RuleId } from '../model/rule-id.js';
import type { TrustConfig } from './trust.js';
export type BaselineName = 'core-8' | 'core-7' | 'core-5';
export type ProfileName = 'project-handoff' | 'agent-file-handoff' | 'long-term-memory' | 'matm-durable-memory' | 'multi-agent' | 'code-bearing';
export type SectionName = 'objective' | 'state' | 'changes' | 'blockers' | 'steps' | 'checks' | 'acceptance' | 'constraints' | 'approvals' | 'history';
export type RuleLevels = {
    [Id in RuleId]?: Severity | 'off';
};
export type Sections = {
    [Name in SectionName]?: string[];
};
/** @minLength 1 */
type Text = string;
/** `uai-guard.json`, at the root of the repository. */
export interface Config {
    $schema?: string;
    /** How strictly findings are enforced. Default: `required`. */
    phase?: Phase;
    /** Which files every package needs. Default: `core-8`. */
    baseline?: BaselineName;
    /** Profiles that add required files. */
    profiles?: ProfileName[];
    /** Globs of folders whose scopes are not checked. */
    exclude?: Text[];
    /** A severity for a rule, or `off`. */
    rules?: RuleLevels;
    /** Rule settings for some paths only. The last entry that matches wins. */
    overrides?: Override[];
    /** Single findings that are accepted. */
    allow?: Allowance[];
    /** Whose signatures count. The `hardened` phase needs it. */
    trust?: TrustConfig;
    /** Globs of further files to derive from, relative to the repository. Each belongs to the scope around it. */
    sources?: Text[];
    /** Your own headings or labels for each kind of section. */
    sections?: Sections;
    resume?: ResumeConfig;
}
export interface Override {
    /** Globs of the files that findings are placed in. */
    paths: Text[];
    rules: RuleLevels;
}
export interface Allowance {
    /**
     * The finding's fingerprint, from its diagnostic or the JSON report.
     * @pattern ^[0-9a-f]{16}$
     * @examples ["6f3f11280a7592e6"]
     */
    fingerprint: string;
    /** Why it is accepted. */
    reason?: string;
}
export interface ResumeConfig {
    /** Write the time of generation into the resume file. Default: false. */
    timestamps?: boolean;
    /**
     * How long a resume file stays valid, such as `90m`, `24h` or `7d`. Implies `timestamps`.
     * @pattern ^[1-9][0-9]{0,4}[smhd]$
     * @examples ["90m", "24h", "7d"]
     */
    ttl?: string;
    /** Also write a read-only YAML copy of the resume file. Default: false. */
    mirror?: boolean;
    /** Whether a pull request (`in-change`, the default) or the default branch (`on-merge`) regenerates resume files. */
    refresh?: 'in-change' | 'on-merge';
}
export {};
