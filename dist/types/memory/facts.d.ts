import { isOpen } from './facts/answers.js';
import { listsNewestFirst } from './facts/order.js';
import type { Memory, MemoryStore, Source } from './memory.js';
import type { Entry } from './reader/entries.js';
export { isOpen, listsNewestFirst };
export interface Facts {
    /** The files that the answers come from. */
    sources: readonly Source[];
    objective: Entry | undefined;
    why: Entry | undefined;
    priority: Entry | undefined;
    doneCriteria: Entry[];
    truth: Entry[];
    /** Newest first. */
    changes: Entry[];
    blockers: Entry[];
    /** Where memory says that nothing blocks. No blockers section is not the same as no blockers. */
    noBlockers: Entry | undefined;
    steps: Entry[];
    doneSteps: Entry[];
    checks: Entry[];
    skippedChecks: Entry[];
    results: Entry[];
    constraints: Entry[];
    approvals: Entry[];
    escalations: Entry[];
    /** Steps and checks that lost to the file or section made for them, one list per file. */
    outranked: Entry[][];
}
export declare function factsOf(store: MemoryStore, memory: Memory): Facts;
