// TOML, laid out as YAML with one value on a line.
import { MAX_JSON_DEPTH } from '../../model/limits.js';
import { LONGEST_UNPACKED_TEXT, type Unpacked } from './packed-json.js';
import { builtInVocabulary } from './vocabulary.js';

const GAP = /\s+|#.*/y;
const KEY = /[ \t]*(?:([\w-]+)|"([^"\n]*)"|'([^'\n]*)')[ \t]*/y;
const LONG_STRING = /"""[^]*?"{3,5}|'''[^]*?'{3,5}/y;
const SCALAR = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\n]*'|true|false|[+-]?(?:inf|nan|\d[\w:.+-]*(?: \d[\w:.+-]*)?)/y;
const END_OF_LINE = /[ \t\r]*(?:#.*)?(?:\n|$)/y;

/** Undefined unless the whole text is TOML. */
export function unpackToml(text: string): Unpacked | undefined {
  if (!text.includes('=') || text.length > LONGEST_UNPACKED_TEXT) return undefined;
  // As it comes out of a chat or a web page: in a fence, or with no-break spaces.
  const bare = text.startsWith('```') ? text.replace(/^```(?:toml)?[ \t]*$/gm, '') : text;
  const toml = new Toml(bare.replaceAll('\u00A0', ' '));
  return toml.readDocument() ? toml.unpacked : undefined;
}

function namesASection(line: string): boolean {
  return builtInVocabulary(line.split(':', 1)[0]!) !== undefined;
}

/** Each `read` method says whether the text was what it expected. */
class Toml {
  readonly unpacked: Unpacked = { lines: [], origins: [] };
  #at = 0;
  #line = 1;

  constructor(private readonly text: string) {}

  readDocument(): boolean {
    let depth: number | undefined = 0;
    let hasPair = false;
    while (this.#skipGaps() < this.text.length) {
      if (this.#take(/\[\[?/y)) depth = this.#readTableName();
      else if (this.#readPair(depth)) hasPair = true;
      else return false;
      if (depth === undefined || !this.#take(END_OF_LINE)) return false;
    }
    // With no table, "## Blockers" above "quota = 0" is more likely a heading than a comment.
    return hasPair && (depth > 0 || !/^#+ /m.test(this.text) || this.unpacked.lines.some(namesASection));
  }

  /** The depth of the table's keys. */
  #readTableName(): number | undefined {
    const last = this.#readKey(0);
    if (!last || !this.#take(/\]\]?/y)) return undefined;
    this.#write(last.depth, last.head);
    return last.depth + 1;
  }

  /** Writes all but the last part of a dotted key. */
  #readKey(outerDepth: number): { head: string; depth: number } | undefined {
    for (let depth = outerDepth; depth < MAX_JSON_DEPTH; depth++) {
      const key = this.#take(KEY);
      if (!key) break;
      const head = `${(key[1] ?? key[2] ?? key[3]!).replace(/^[A-Z]+/, (capitals) => capitals.toLowerCase())}:`;
      if (!this.#take(/\./y)) return { head, depth };
      this.#write(depth, head);
    }
    return undefined;
  }

  #readPair(depth: number): boolean {
    const key = this.#readKey(depth);
    return key !== undefined && this.#take(/=[ \t]*/y) !== null && this.#readValue(key.head, key.depth);
  }

  #readValue(head: string, depth: number): boolean {
    if (depth >= MAX_JSON_DEPTH) return false;
    if (this.#take(/\[/y)) return this.#readMembers(head, depth, /\]/y, () => this.#readValue('-', depth + 1));
    if (this.#take(/\{/y)) return this.#readMembers(head, depth, /\}/y, () => this.#readPair(depth + 1));
    const line = this.#line;
    const long = this.#take(LONG_STRING)?.[0];
    if (long !== undefined) {
      this.#write(depth, `${head} |`, line);
      const parts = long.slice(3, -3).split('\n');
      parts.forEach((part, offset) => this.#write(depth + 2, part.trim(), line + offset));
      return true;
    }
    const scalar = this.#take(SCALAR)?.[0];
    if (scalar !== undefined) this.#write(depth, `${head} ${scalar}`);
    return scalar !== undefined;
  }

  #readMembers(head: string, depth: number, closing: RegExp, readMember: () => boolean): boolean {
    const { lines } = this.unpacked;
    this.#write(depth, head);
    const length = lines.length;
    for (this.#skipGaps(); !this.#take(closing); this.#skipGaps()) if (!this.#take(/,/y) && !readMember()) return false;
    if (lines.length === length) lines[length - 1] += ' []';
    return true;
  }

  #write(depth: number, text: string, line = this.#line): void {
    this.unpacked.lines.push('  '.repeat(depth) + text);
    this.unpacked.origins.push(line);
  }

  #skipGaps(): number {
    while (this.#take(GAP));
    return this.#at;
  }

  #take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.#at;
    const found = token.exec(this.text);
    if (!found) return null;
    this.#at = token.lastIndex;
    this.#line += found[0].split('\n').length - 1;
    return found;
  }
}
