import type { TextFile } from '../../text/text-file.js';
import type { Block } from './block.js';
import { type Item } from './item.js';
import { type Concept, type Vocabulary } from './vocabulary.js';
export interface Entry {
    concept: Concept;
    /** Empty for a section with nothing in it. */
    text: string;
    path: string;
    line: number;
    lastLine: number;
    /** Inferred from little. A file's weak entries count only where it has no others. */
    isWeak: boolean;
    /** The entry says that there is nothing: "None at present." */
    isNone: boolean;
    /** The date of the section that it stands in, or its own opening date. */
    date: string | undefined;
    /** Under a heading such as "Session 3" or a bare date, a key that sorts by time. */
    journalKey: string | undefined;
    /** The heading or label that names the concept. */
    section: Block | undefined;
    block: Block;
    item: Item | undefined;
}
/** `subject` is what the file as a whole is for, which covers lists that have no heading. */
export declare function readEntries(file: TextFile, subject: Concept | undefined, vocabulary: Vocabulary): Entry[];
