import { type HiddenText } from '../text/hidden-text.js';
import { type Secret } from '../text/secrets.js';
import type { TextFile } from '../text/text-file.js';
/** What must not be copied out of memory files: credentials and hidden text. */
export declare class Hazards {
    #private;
    /** Scans many files at once. A file that was left out is scanned when first asked about. */
    scan(files: readonly TextFile[]): void;
    /** Masks a credential that was found in one place wherever else it stands, without the words that gave it away. */
    maskKnownSecrets(text: string): string;
    /** The credentials in these files alone, less any so short that an ordinary word could spell it. */
    valuesIn(files: readonly (TextFile | undefined)[]): string[];
    secretsIn(file: TextFile): readonly Secret[];
    hiddenTextIn(file: TextFile): readonly HiddenText[];
    isClean(file: TextFile): boolean;
    touchesLines(file: TextFile, firstLine: number, lastLine: number): boolean;
}
/** The line of the first merge-conflict marker. `=======` alone underlines a heading, and is no marker. */
export declare const conflictLineOf: (key: TextFile) => number | undefined;
