import { partitionPoint } from '../model/collections.js';
import type { Range } from './text-file.js';

/** One way to read a text, and the way back to where each part of it was written. */
export interface Reading {
  text: string;
  placeOf: (range: Range) => Range;
}

/** Where a replacement stands in the new text, and how far the original is ahead from there on. */
interface Edit extends Range {
  shift: number;
}

/** UTF-16 with no byte order mark has a NUL beside each ASCII character. The others come with pasted text. */
const FILLER = /[\0\u00AD\u200B-\u200D\u2060\uFEFF]+/g;
/** The escapes of JSON, Markdown and URLs, and a terminal's colours. */
const ESCAPE = /(?:\x1B|\\u001[Bb])\[[\d;]{0,20}m|\\(?:u[\dA-Fa-f]{4}|[nrt!-/:-@[-`{-~])|%(?:0[9AD]|[2-7][\dA-F])/g;
/** Every filler and escape holds one of these. A search for one character is many times quicker than a pattern. */
export const ESCAPE_MARKS = Array.from('\0\x1B%\\\u00AD\u200B\u200C\u200D\u2060\uFEFF');

/** The text as a program or a renderer would take it. Undefined when that is how it is written. */
export function unescaped(text: string): Reading | undefined {
  const solid = rewritten(text, FILLER, () => '');
  const plain = rewritten(solid.text, ESCAPE, meaningOf);
  return plain.text === text
    ? undefined
    : { text: plain.text, placeOf: (range) => solid.placeOf(plain.placeOf(range)) };
}

function meaningOf(escape: string): string {
  if (escape.length === 2) return 'nrt'.includes(escape[1]!) ? ' ' : escape[1]!;
  if (escape.endsWith('m')) return '';
  return String.fromCharCode(Number.parseInt(escape.slice(escape.startsWith('%') ? 1 : 2), 16));
}

/** `replace` gives one character or none. */
function rewritten(original: string, pattern: RegExp, replace: (match: string) => string): Reading {
  const edits: Edit[] = [{ start: -1, end: 0, shift: 0 }];
  const text = original.replace(pattern, (match, start: number) => {
    const replacement = replace(match);
    const end = start + match.length;
    const shift = edits.at(-1)!.shift + match.length - replacement.length;
    edits.push({ start: start - edits.at(-1)!.shift, end: end - shift, shift });
    return replacement;
  });
  const shiftAfterLast = (isPassed: (edit: Edit) => boolean) => edits[partitionPoint(edits, isPassed) - 1]!.shift;
  return {
    text,
    placeOf: ({ start, end }) => ({
      start: start + shiftAfterLast((edit) => edit.end <= start),
      end: end + shiftAfterLast((edit) => edit.start < end),
    }),
  };
}
