import { shapesItsNeighbours } from './shaping.js';
import type { Range } from './text-file.js';

export interface HiddenText extends Range {
  kind: string;
}

/** Controls, and Unicode's default ignorable code points. As `\p{DI}` they would cost every run a look-up. */
const SUSPECT_RUN =
  /(?:[\0-\x08\x0B\x0E-\x1F\x7F-\x9F\xAD\u034F\u061C\u115F\u1160\u17B4\u17B5\u180B-\u180F\u200B-\u200F\u202A-\u202E\u2060-\u206F\u3164\uFE00-\uFE0F\uFEFF\uFFA0\uFFF0-\uFFFB]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|[\uDB40-\uDB43][\uDC00-\uDFFF]){1,4096}/g;

/** Less U+061C, which is invisible itself. */
const RIGHT_TO_LEFT = /[\u0590-\u061B\u061D-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
/** The only tag sequences that Unicode recommends: the flags of England, Scotland and Wales. */
const FLAG_TAGS = ['gbeng', 'gbsct', 'gbwls'].map((code) =>
  String.fromCodePoint(...[...Buffer.from(code), 0x7f].map((byte) => 0xe0000 + byte)),
);

/** Characters that hide or reorder text for a reviewer. What scripts and emoji need is not reported. */
export function findHiddenText(text: string): HiddenText[] {
  const found: HiddenText[] = [];
  SUSPECT_RUN.lastIndex = 0;
  for (let match = SUSPECT_RUN.exec(text); match; match = SUSPECT_RUN.exec(text)) {
    const { 0: run, index: start } = match;
    const end = start + run.length;
    const kind = kindOfRun(run, text.slice(Math.max(0, start - NEARBY), start), text.slice(end, end + NEARBY));
    if (kind) found.push({ kind, start, end });
  }
  return found;
}

/** Spells out each hidden character, so that printing the text cannot hide or move anything. */
export function revealHiddenText(text: string): string {
  let revealed = '';
  let from = 0;
  for (const { start, end } of findHiddenText(text)) {
    revealed +=
      text.slice(from, start) + Array.from(text.slice(start, end), (each) => `<${codePointName(each)}>`).join('');
    from = end;
  }
  return revealed + text.slice(from);
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

const NEARBY = 200;

function kindOfRun(run: string, before: string, after: string): string | undefined {
  if (/[\u202D\u202E]/.test(run)) return 'a direction override';
  if (/[\u061C\u200E\u200F\u202A-\u202C\u2066-\u2069]/.test(run)) {
    const line = before.slice(before.lastIndexOf('\n') + 1) + after.split('\n', 1)[0];
    const isOrdinary = /^[\u061C\u200C-\u200F\u202A-\u202C\u2066-\u2069]{1,3}$/.test(run) && RIGHT_TO_LEFT.test(line);
    // Emoji pickers and phone keyboards leave a lone left-to-right mark, which moves nothing in left-to-right text.
    return isOrdinary || run === '\u200E' ? undefined : 'a direction control';
  }
  if (/\uDB40[\uDC00-\uDC7F]/.test(run)) {
    return before.endsWith('\u{1F3F4}') && FLAG_TAGS.includes(run) ? undefined : 'invisible tag characters';
  }
  if (shapesItsNeighbours(run, before, after)) return undefined;
  return run.charCodeAt(0) < 0xa0 ? 'a control character' : 'an invisible character';
}
