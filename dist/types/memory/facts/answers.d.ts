import type { MemoryStore, Source } from '../memory.js';
import type { Entry } from '../reader/entries.js';
import type { Concept } from '../reader/vocabulary.js';
/** One file's entries for one concept. An empty section is in none of the lists but `all`. */
export interface Answer {
    all: readonly Entry[];
    sure: readonly Entry[];
    weak: readonly Entry[];
}
export declare function answerOf(store: MemoryStore, source: Source, concept: Concept): Answer;
/** Leaves out what a journal said before the latest entry that `restates` the answer. */
export declare function sinceLatest(entries: readonly Entry[], restates: (entry: Entry) => boolean): readonly Entry[];
/** The first file's answer in which an entry counts. Outside the files made for it, weak entries never do. */
export declare function firstAnswer(store: MemoryStore, concept: Concept, counts: (entry: Entry) => boolean, madeFor: readonly Source[], others?: readonly Source[]): readonly Entry[];
export declare function isStated({ isNone }: Entry): boolean;
export declare function isOpen(entry: Entry): boolean;
export declare function distinct(entries: Entry[]): Entry[];
