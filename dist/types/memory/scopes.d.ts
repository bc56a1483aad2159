import type { Tree } from '../tree/tree.js';
import { type Declarations } from './front-matter.js';
export interface Scope {
    path: string;
    /** The memory folder. */
    folder: string;
    parent: Scope | undefined;
    declarations: Declarations;
    /** Why the memory folder cannot be used. */
    fault: {
        path: string;
        line: number;
        reason: string;
    } | undefined;
}
/** On macOS and Windows, an agent finds these files in any letter case. */
export declare const READ_BY_AGENTS: RegExp;
/** Finds the scopes of a tree. Finding one looks only at the folders above it. */
export declare class Scopes {
    #private;
    private readonly tree;
    constructor(tree: Tree);
    /** Lists, in one go, all that `around(folder)` and the reading of that scope will ask for. */
    loadAround(folder: string, alsoLoad?: readonly string[]): void;
    at(path: string): Scope | undefined;
    /** The nearest scope that holds the path. */
    around(path: string): Scope | undefined;
    /** The scopes at or under the folder, parents first. */
    under(folder: string, isExcluded?: (path: string) => boolean): Scope[];
    /** Those of the folders that are scopes, found with one batch of reads. */
    among(folders: readonly string[]): Scope[];
    /** The files of a memory folder. One that is tracked and was deleted is among them, and reads as absent. */
    filesOf(folder: string): readonly string[];
}
/** The scope, then each scope above it. */
export declare function chainOf(scope: Scope | undefined): Scope[];
/** The folders that a scope's `AGENTS.md` declares as nested scopes. */
export declare function declaredUnder(scope: Scope): string[];
export declare function parentsFirst(a: string, b: string): number;
