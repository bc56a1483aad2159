import type { Change } from '../model/change.js';
import { TextFile } from '../text/text-file.js';
import type { Backend } from './backend.js';
/** A path's content with links followed. `file` is there whenever bytes could be read, valid text or not. */
export type Content = {
    kind: 'text';
    file: TextFile;
} | {
    kind: 'unreadable';
    reason: string;
    line: number;
    file?: TextFile;
} | {
    kind: 'folder';
    realPath: string;
    file?: undefined;
} | {
    kind: 'absent';
    file?: undefined;
};
export declare const LINK_TO_NOTHING = "is a link to something absent or ignored";
/** A read-only view of a repository. It lists and reads on demand, and remembers; `load` and `prefetch` take batches. */
export declare class Tree {
    #private;
    private readonly backend;
    constructor(backend: Backend);
    /** Lists everything at or under the paths in one go. */
    load(paths: readonly string[]): void;
    /** Lists the whole tree. Where that means waiting, the time goes into reading the files that match. */
    loadAhead(pattern: RegExp): Promise<void>;
    /** Waits for what `loadAhead` left running, which spares a look at the disk for each file that is asked about. */
    catchUp(): Promise<void>;
    /** From now on, a file that the other tree has read is taken from there if its bytes are the same here. */
    borrowFrom(lender: Tree): void;
    /** Reads the paths in one go, and then what the links among them lead to. */
    prefetch(paths: readonly string[], hops?: number): void;
    /** Every file under the folder, sorted. A tracked file that was deleted is listed, and reads as absent. */
    filesUnder(folder: string): readonly string[];
    /** Those that match. All who ask with one pattern share one pass over the listing. */
    filesMatching(pattern: RegExp, folder: string): readonly string[];
    /** The paths directly in the folder that `accept` takes. They may include folders and ignored files. */
    candidatesIn(folder: string, accept: (path: string) => boolean): string[];
    /** Makes the files of a wholly ignored folder part of this tree. */
    adoptIgnored(folder: string): void;
    isIgnoredWhole(folder: string): boolean;
    /** Whether a file, a link or a submodule is there, without reading it. */
    hasFile(path: string): boolean;
    hasFolder(path: string): boolean;
    /** Those of the paths that git ignores, or would if they existed. */
    ignoredAmong(paths: readonly string[]): Set<string>;
    read(path: string): Content;
    /** The file, if it is there and is valid text. */
    text(path: string): TextFile | undefined;
    /** This tree as it would be after the changes. */
    with(changes: readonly Pick<Change, 'path' | 'bytes'>[]): Tree;
}
