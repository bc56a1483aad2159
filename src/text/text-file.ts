import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { partitionPoint } from '../model/collections.js';
import type { Span } from '../model/finding.js';
import { bareDigest, sha256 } from './digest.js';

/** A file's bytes and their text. Offsets, lines and columns all refer to `text`. */
export class TextFile {
  /** As saved, less the BOM. */
  readonly savedText: string;
  /** With LF line ends. */
  readonly text: string;
  #digest: string | undefined;
  #lines: string[] | undefined;
  #lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly bytes: Uint8Array,
    /** Where the bytes live, which differs from `path` for a link. */
    readonly realPath = path,
  ) {
    this.savedText = legacyHookDecode(bytes, 'utf-8');
    this.text = this.savedText.includes('\r') ? this.savedText.replace(/\r\n?/g, '\n') : this.savedText;
  }

  static fromText(path: string, text: string): TextFile {
    return new TextFile(path, Buffer.from(text));
  }

  /** SHA-256 of the text as UTF-8, without a BOM, CRLF as LF. */
  get digest(): string {
    return (this.#digest ??= sha256(
      this.text === this.savedText ? this.text : this.savedText.replaceAll('\r\n', '\n'),
    ));
  }

  get rawDigest(): string {
    return sha256(this.bytes);
  }

  get lines(): readonly string[] {
    return (this.#lines ??= this.text.split('\n'));
  }

  get isBlank(): boolean {
    return !/\S/.test(this.text);
  }

  /** Why this is not valid text, if it is not. */
  get flaw(): { reason: string; line: number } | undefined {
    if (this.text.includes('\0')) return { reason: 'is binary, or UTF-16 without a byte order mark', line: 1 };
    if (this.#endsInSingleBytes) return { reason: 'is UTF-16 with UTF-8 appended to it', line: this.lines.length };
    const replaced = this.text.indexOf('\uFFFD');
    if (replaced < 0 || isUtf8(this.bytes) || Buffer.compare(this.encode(this.savedText), this.bytes) === 0)
      return undefined;
    return { reason: 'is not valid UTF-8 or UTF-16', line: this.spanAt(replaced).line };
  }

  hasDigest(written: string): boolean {
    const digest = bareDigest(written);
    return digest === this.digest || digest === this.rawDigest;
  }

  offsetOfLine(line: number): number {
    return this.#starts()[line - 1] ?? this.text.length;
  }

  /** The span from `start`, ending at `end` or at the end of that line. */
  spanAt(start: number, end = start): Span {
    const line = partitionPoint(this.#starts(), (lineStart) => lineStart <= start);
    const column = start - this.offsetOfLine(line) + 1;
    if (end <= start) return { line, column };
    return { line, column, endColumn: Math.min(column + end - start, (this.lines[line - 1] ?? '').length + 1) };
  }

  /** New content in this file's own encoding, BOM included. */
  encode(savedText: string): Uint8Array {
    const encoding = getBOMEncoding(this.bytes);
    if (encoding === null) return Buffer.from(savedText);
    const bytes = Buffer.from(`\uFEFF${savedText}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
  }

  /** As when PowerShell made the file and another shell added a line, which then decodes as Chinese. */
  get #endsInSingleBytes(): boolean {
    return (
      getBOMEncoding(this.bytes) === 'utf-16le' &&
      /^[ -~]{4}[ -~\r]\n$/.test(String.fromCharCode(...this.bytes.subarray(-6)))
    );
  }

  #starts(): number[] {
    let offset = 0;
    return (this.#lineStarts ??= this.lines.map((line) => (offset += line.length + 1) - line.length - 1));
  }
}

/** Offsets into a text, the end exclusive. */
export interface Range {
  start: number;
  end: number;
}
