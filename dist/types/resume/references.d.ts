import type { Memory } from '../memory/memory.js';
import type { JsonPath } from '../text/json.js';
import type { Tree } from '../tree/tree.js';
import type { ResumeDocument } from './document.js';
import type { ParsedResume } from './stored.js';
/** A source that is no longer what the resume file says it was. */
export interface Drift {
    path: string;
    kind: 'changed' | 'added' | 'removed';
    /** The digest that the resume file lists. */
    listed?: string;
}
export interface BrokenReference {
    at: JsonPath;
    /** Undefined when the reference leaves the repository. */
    target: string | undefined;
    reason: string;
}
export declare function driftOf(tree: Tree, memory: Memory, { document, version }: ParsedResume): Drift[];
export declare function brokenReferencesOf(tree: Tree, memory: Memory, document: Partial<ResumeDocument>): BrokenReference[];
