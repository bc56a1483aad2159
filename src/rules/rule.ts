import type { Config, ProfileName } from '../config/schema.js';
import type { Policy } from '../config/settings.js';
import type { History } from '../git/renames.js';
import type { MemoryStore } from '../memory/memory.js';
import type { Requirement } from '../memory/requirements.js';
import type { Scope } from '../memory/scopes.js';
import type { Severity, Span } from '../model/finding.js';
import type { RuleId } from '../model/rule-id.js';
import type { Assessment } from '../resume/assess.js';
import type { Tree } from '../tree/tree.js';
import type { Evidence } from './evidence.js';

export interface CheckedScope extends Assessment {
  scope: Scope;
  isCodeBearing: boolean;
  profiles: readonly ProfileName[];
  requirements: readonly Requirement[];
}

/** The tree that a change started from. */
export interface Base {
  isProposed: boolean;
  store: MemoryStore;
  /** Undefined when it is invalid. */
  config: Config | undefined;
  /** Its scopes in the checked part of the repository. */
  scopes: readonly Scope[];
  changedPaths: readonly string[];
}

export interface RuleContext {
  tree: Tree;
  store: MemoryStore;
  /** The folder that is checked: the one asked about, or the scope around it. */
  area: string;
  scopes: readonly CheckedScope[];
  /** Every memory file once, hot or cold, with the path of the scope that owns it. */
  memoryFiles: ReadonlyMap<string, string>;
  /** The checked tree's own config. Rules obey `policy`, which may be the base's. */
  config: Config;
  policy: Policy;
  isExcluded: (path: string) => boolean;
  base: Base | undefined;
  evidence: Evidence;
  history: History;
}

/** What a rule saw. The gate gives it a severity, a fingerprint and a frame. */
export interface Observation extends Partial<Span> {
  path: string;
  message: string;
  help: string;
  scope?: string;
  /** What identifies it within its rule and file, where the message may change or is not enough. Never printed. */
  key?: string;
  /** Paths besides its own whose findings would explain this one. See `Rule.suppressedBy`. */
  causes?: readonly string[];
  /** In place of the rule's own. The config still wins. */
  severity?: Severity;
  hardened?: Severity;
  /** Nothing raises it above this, not even the config. */
  ceiling?: Severity;
  /** An approval of this path clears it. */
  needsApprovalOf?: string;
}

export interface Rule {
  id: RuleId;
  /** When it fires, in one line. */
  summary: string;
  severity: Severity | 'off';
  /** The severity in the `hardened` phase, where that differs. */
  hardened?: Severity;
  /** One cause gives one finding: a finding of these rules, as severe and about the same file, hides this rule's. */
  suppressedBy?: readonly RuleId[];
  why: string;
  example: string;
  fix: string;
  run(context: RuleContext): Iterable<Observation> | Promise<Iterable<Observation>>;
}

export const REFRESH_HELP = 'Run `uai-guard refresh` and commit the result.';

/** The rules that report a file whose content cannot be used. */
export const FILE_FAULTS: readonly RuleId[] = ['files/missing', 'files/empty', 'files/unreadable', 'files/conflict'];

/** The rules after which nothing that a resume file says can be believed. */
export const INTEGRITY_FAULTS: readonly RuleId[] = ['resume/checksum', 'resume/scope'];
