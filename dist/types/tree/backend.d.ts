/** What is stored at one path, before links are followed. */
export type Stored = {
    kind: 'file';
    bytes: Uint8Array;
} | {
    kind: 'link';
    target: string;
} | {
    kind: 'folder';
} | {
    kind: 'absent';
} | {
    kind: 'unreadable';
    reason: string;
};
/** A listing of the whole tree, the slow parts of which run beside other work. */
export interface StartedListing {
    known: string[];
    rest: Promise<string[]>;
    /** Takes for absent what would have to be fetched, since it may prove not to be needed. */
    readAtHand(path: string): Stored;
    /** Those of the known files that are no longer there. */
    findDeleted(): Promise<string[]>;
}
/** Where a tree's files come from. Every call takes a batch, since one call may cost a process. */
export interface Backend {
    /** The files at or under the paths. `complete` when the backend listed the whole tree instead. */
    list(paths: readonly string[]): {
        files: string[];
        complete: boolean;
    };
    /** Undefined when listing the whole tree at one go is as quick. */
    startListing?: (() => StartedListing | undefined) | undefined;
    read(paths: readonly string[]): Stored[];
    /** Whether a listed file has these bytes, where that is cheaper to learn than to read it. */
    holds?: ((path: string, bytes: Uint8Array) => boolean) | undefined;
    /** Names that may be files directly in the folder, where that is cheaper to learn than a listing. */
    namesIn?(folder: string): string[];
    /** Whether a listed file is still there. */
    exists?(path: string): boolean;
    /** The files of a folder that is ignored as a whole. */
    listIgnored?(folder: string): string[];
    /** Those of the paths that would be ignored. */
    ignored?(paths: readonly string[]): Set<string>;
}
