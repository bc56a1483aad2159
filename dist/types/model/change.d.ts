/** One file write that an operation plans. Nothing touches the disk until `apply`. */
export interface Change {
    /** POSIX, relative to the repository. */
    path: string;
    /** The folder whose lock guards the write: the scope's memory folder. */
    lock: string;
    /** SHA-256 of the bytes that the plan saw, `null` if it saw no file, `any` if it could not read the one there. */
    expected: string | null;
    /** The new content, or `null` to remove the file. */
    bytes: Uint8Array | null;
    /** Where to keep a copy of the replaced file: a folder that ignores itself. */
    backupFolder?: string;
    executable?: boolean;
}
export declare const ANY_CONTENT = "any";
/** Folders of the tool's own scratch data, which make git ignore them. */
export declare const BACKUP_FOLDER = ".backup";
export declare const LOCK_FOLDER = ".uai-lock";
