import { memoize, partitionPoint, remember } from '../model/collections.js';
import { type HiddenText, findHiddenText } from '../text/hidden-text.js';
import { MASK } from '../text/redact.js';
import { type Secret, findSecrets } from '../text/secrets.js';
import type { TextFile } from '../text/text-file.js';

const MOST_VALUES_KEPT = 200;
const SHORTEST_TELLING_VALUE = 8;

/** What must not be copied out of memory files: credentials and hidden text. */
export class Hazards {
  readonly #secrets = new Map<TextFile, Secret[]>();
  readonly #values = new Set<string>();
  readonly #hidden = new Map<TextFile, HiddenText[]>();

  /** Scans many files at once. A file that was left out is scanned when first asked about. */
  scan(files: readonly TextFile[]): void {
    const unscanned = [...new Set(files)].filter((file) => !this.#secrets.has(file));
    if (unscanned.length === 0) return;
    findSecrets(unscanned.map(({ text }) => text)).forEach((secrets, index) => {
      const file = unscanned[index]!;
      this.#secrets.set(file, secrets);
      for (const { start, end } of secrets)
        if (this.#values.size < MOST_VALUES_KEPT) this.#values.add(file.text.slice(start, end));
    });
  }

  /** Masks a credential that was found in one place wherever else it stands, without the words that gave it away. */
  maskKnownSecrets(text: string): string {
    let masked = text;
    for (const value of this.#values) masked = masked.replaceAll(value, MASK);
    return masked;
  }

  /** The credentials in these files alone, less any so short that an ordinary word could spell it. */
  valuesIn(files: readonly (TextFile | undefined)[]): string[] {
    const values = new Set<string>();
    for (const file of files) {
      for (const { start, end } of file ? this.secretsIn(file) : [])
        if (end - start >= SHORTEST_TELLING_VALUE && values.size < MOST_VALUES_KEPT)
          values.add(file!.text.slice(start, end));
    }
    return [...values];
  }

  secretsIn(file: TextFile): readonly Secret[] {
    if (!this.#secrets.has(file)) this.scan([file]);
    return this.#secrets.get(file)!;
  }

  hiddenTextIn(file: TextFile): readonly HiddenText[] {
    return remember(this.#hidden, file, ({ text }) => findHiddenText(text));
  }

  isClean(file: TextFile): boolean {
    return this.secretsIn(file).length === 0 && this.hiddenTextIn(file).length === 0;
  }

  touchesLines(file: TextFile, firstLine: number, lastLine: number): boolean {
    return [this.secretsIn(file), this.hiddenTextIn(file)].some((ranges) => {
      if (ranges.length === 0) return false;
      const next = ranges[partitionPoint(ranges, ({ end }) => end <= file.offsetOfLine(firstLine))];
      return next !== undefined && next.start < file.offsetOfLine(lastLine + 1);
    });
  }
}

/** The line of the first merge-conflict marker. `=======` alone underlines a heading, and is no marker. */
export const conflictLineOf = memoize((file: TextFile): number | undefined => {
  if (!file.text.includes('<<<<<<<') && !file.text.includes('>>>>>>>')) return undefined;
  const marker = /^(?:<{7}|>{7})(?: |$)/m.exec(file.text);
  return marker ? file.spanAt(marker.index).line : undefined;
});
