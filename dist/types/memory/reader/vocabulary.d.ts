import type { Sections } from '../../config/schema.js';
import type { Concept } from './section-names.js';
import { wordsOf } from './words.js';
export type { Concept };
export { wordsOf };
export interface Meaning {
    /** More than one for a label such as "Blockers and next steps". */
    concepts: readonly Concept[];
    /** How many words of the label the vocabulary does not explain. */
    unknownWords: number;
    /** The words could mean something else outside a state file: "Steps", "Target". */
    isWeak: boolean;
    /** The config's `sections` names it, so it means the same wherever it stands. */
    isConfigured?: true;
}
export type Vocabulary = (label: string) => Meaning | undefined;
/** The built-in vocabulary, with a project's own headings before it. */
export declare const vocabularyFor: (key: Sections) => Vocabulary;
export declare const builtInVocabulary: Vocabulary;
/** A quick test that every text passes in which a label has one of the built-in names for blockers. */
export declare const MAY_NAME_BLOCKERS: Pick<RegExp, "exec" | "test">;
export declare function exactly(concept: Concept): Meaning;
/** A label that is about the file and not about the work. */
export declare function isBoilerplate(label: string): boolean;
/** Whether a label says nothing of its own, as "Open" and "Items" do. */
export declare function isBland(label: string): boolean;
