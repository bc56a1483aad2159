import type { Facts } from '../memory/facts.js';
import type { MemoryStore } from '../memory/memory.js';
import type { Entry } from '../memory/reader/entries.js';
import { memoize, remember } from '../model/collections.js';
import { relativeTo } from '../model/paths.js';
import { findHiddenText } from '../text/hidden-text.js';
import { holdsSecret } from '../text/secrets.js';
import type { TextFile } from '../text/text-file.js';
import { cutToFit } from '../text/words.js';

/** Pointers are never dropped, so they must be short enough for every section to have its own. */
const MAX_POINTER_BYTES = 200;

const hasEscapes = memoize(({ text }: TextFile) => text.includes('\\u') || text.includes('\\/'));

/** Copies entries out of memory. Nothing unsafe is copied, and nothing is cut without a count and a pointer. */
export class Quoter {
  readonly #withheld = new Map<Entry, boolean>();
  /** One entry may give a credential away, and another repeat it with nothing to tell it by. */
  readonly #secrets: readonly string[];
  /** The last file that proved to hold nothing unsafe. Entries come in runs from one file. */
  #cleanPath: string | undefined;

  /** Pointers are relative to `folder`. */
  constructor(
    private readonly store: MemoryStore,
    private readonly folder: string,
    { sources }: Facts,
  ) {
    this.#secrets = store.hazards.valuesIn(sources.map(({ file }) => file));
  }

  pointer({ path, line }: Pick<Entry, 'path' | 'line'>): string {
    return `${shortened(relativeTo(this.folder, path))}:${line}`;
  }

  isWithheld(entry: Entry): boolean {
    if (entry.path === this.#cleanPath) return false;
    const { hazards, tree } = this.store;
    const file = tree.text(entry.path);
    // An escape in JSON can spell what the file itself does not hold.
    if (!file || (this.#secrets.length === 0 && hazards.isClean(file) && !hasEscapes(file))) {
      this.#cleanPath = entry.path;
      return false;
    }
    // An entry's text may also take in a heading from outside its own lines.
    const isUnsafe = () => {
      const { acceptance = [], stopIf = [], owner = '' } = entry.item ?? {};
      const text = [entry.text, ...acceptance, ...stopIf, owner].join('\n');
      return (
        hazards.touchesLines(file, entry.line, entry.lastLine) ||
        findHiddenText(text).length > 0 ||
        holdsSecret(text) ||
        this.#secrets.some((secret) => text.includes(secret))
      );
    };
    return remember(this.#withheld, entry, isUnsafe);
  }

  /** The entry's text, or one of its fields, in at most about `maxBytes`. */
  quote(entry: Entry, maxBytes: number, part = entry.text): string {
    // A pattern that counts code units can end a field in half a character.
    const text = part.toWellFormed();
    if (this.isWithheld(entry)) return `Withheld: the item at ${this.pointer(entry)} holds a secret or hidden text.`;
    if (text.length * 6 <= maxBytes || (text.length <= maxBytes && jsonSize(text) <= maxBytes)) return text;
    const note = (count: number) => `… [${count} more characters at ${this.pointer(entry)}]`;
    const head = cutToFit(text, Math.max(40, maxBytes - jsonSize(note(text.length))), jsonSize);
    return head === text ? text : head + note(text.length - head.length);
  }
}

export function jsonSize(text: string): number {
  return Buffer.byteLength(JSON.stringify(text));
}

/** The end of a very long path. The source digests have the whole of it. */
function shortened(path: string): string {
  if (path.length * 6 <= MAX_POINTER_BYTES || jsonSize(path) <= MAX_POINTER_BYTES) return path;
  const tail = Array.from(path).slice(-MAX_POINTER_BYTES);
  while (jsonSize(tail.join('')) > MAX_POINTER_BYTES) tail.shift();
  return `…${tail.join('')}`;
}
