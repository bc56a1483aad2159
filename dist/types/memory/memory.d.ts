import type { DerivationSettings } from '../config/settings.js';
import type { TextFile } from '../text/text-file.js';
import { type Content, type Tree } from '../tree/tree.js';
import { Hazards } from './hazards.js';
import { type Entry } from './reader/entries.js';
import { type Vocabulary } from './reader/vocabulary.js';
import { type Scope, Scopes } from './scopes.js';
export interface Source {
    path: string;
    role: string;
    /** The scope whose file this is: an ancestor, for an inherited one. */
    owner: Scope;
    content: Content;
    /** Undefined when the content is not valid text. */
    file: TextFile | undefined;
}
/** One scope's files. */
export interface Memory {
    scope: Scope;
    /** The scope's own, sorted by path, then those that it inherits, nearest first. */
    sources: readonly Source[];
    ownSources: readonly Source[];
    /** Every file of the memory folder, hot or cold. */
    paths: readonly string[];
    resumePath: string;
}
/** Reads the memory of a tree's scopes, each file once however many scopes inherit it. */
export declare class MemoryStore {
    #private;
    readonly tree: Tree;
    readonly settings: DerivationSettings;
    readonly scopes: Scopes;
    readonly hazards: Hazards;
    readonly vocabulary: Vocabulary;
    constructor(tree: Tree, settings: DerivationSettings, scopes?: Scopes);
    /** Whether the two take the same headings for the same things. */
    readsLike(other: MemoryStore): boolean;
    /** Two versions of a repository have most of their memory in common, and that is then read once. */
    borrowFrom(lender: MemoryStore): void;
    /** Reads and scans the scopes' files in one batch. `sources` leaves out cold memory, which a derivation never needs. */
    load(scopes: readonly Scope[], extent: 'sources' | 'everything'): Memory[];
    memoryOf(scope: Scope): Memory;
    entriesOf(source: Source): readonly Entry[];
    hotPathsWithRole(scope: Scope, role: string): readonly string[];
}
/** The sources that may lie beside a folder's `.uai/`. */
export declare function besideCandidates(tree: Tree, folder: string): string[];
/** Emacs marks a file that is being edited with a link to nothing. */
export declare function isEditorLock(path: string, content: Content): boolean;
export declare function sourceWithRole(memory: Memory, role: string): Source | undefined;
/** A scope's own `.uai` files in its memory folder, which an agent loads at every start. */
export declare function hotSources(memory: Memory): Source[];
/** The ledger is looked up and not read whole, and grows by design. */
export declare function oversizedSources(memory: Memory): Source[];
/** The same for every encoding and line end. */
export declare function sizeOfText(file: TextFile | undefined): number;
