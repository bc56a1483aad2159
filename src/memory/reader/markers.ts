// List markers that Markdown does not know. Prose and titles can open with the same characters, so the parser
// weighs each against the lines around it.
import { type Bullet, bulletWith, opensWithWord } from './lines.js';
import { pattern } from './words.js';

export interface LooseBullet extends Bullet {
  /** What the markers of one list have in common. */
  style: string;
  /**
   * A `glyph` serves as nothing but a bullet. An `emoji` may say something, as ❌ does, and stays in the text. A `sign`
   * also occurs inside a sentence, and an `initial` may open one, as in "A. Smith has the key".
   */
  form: 'glyph' | 'emoji' | 'sign' | 'initial';
}

const SIGN =
  /^(?:(?:[-=]{1,2}>|[−⇒⟶»]|\\[-*+]|\d{1,3}\\[.)]|[a-z]\.|[ivx]{2,4}[.)]|\([a-z]\))(?=\s)|→|o(?=\t|\s\s| [A-Z[`]))/;
/** "1.Count days", and not "1.5 seconds" or "1.x". */
const UNSPACED_NUMBER = /^\d{1,3}[.)](?!x\b)(?=[A-Za-z`[\u00C0-\uD7FF])/;
const INITIAL = /^(?:[A-Z]|[IVX]{2,4})[.)](?=\s)/;
/** Word's bullets are in the private use area. */
const GLYPH = /^(?:[►▶▷▸▹◆◇◉❖∙➔-➿\uF020-\uF0FF①-⒛❶-➓]|👉|🔹|🔸|\d\uFE0F?\u20E3)\uFE0F?/;
const NUMERAL = String.raw`[\d０-９٠-٩۰-۹०-९①-⒛❶-➓一二三四五六七八九十]`;
const FOREIGN_NUMBER = pattern(() => `^（?${NUMERAL}{1,3}(?:[.．](?!${NUMERAL})|[、)）])`);
const NUMBER = pattern(() => `${NUMERAL}+`);
const EMOJI = /^[\u2139\u231A-\u23FF\u25A0-\u27BF\u2B00-\u2BFF\uD83C-\uD83E]/;

export function looseBulletOf(trimmed: string): LooseBullet | undefined {
  // Most lines open with a word, and need none of the patterns.
  if (opensWithWord(trimmed) && !'.)'.includes(trimmed.charAt(1)) && !'oivxIVX'.includes(trimmed.charAt(0)))
    return undefined;
  const found = (form: LooseBullet['form'], marker: string | undefined): LooseBullet | undefined =>
    marker === undefined || marker === trimmed
      ? undefined
      : { ...bulletWith(marker, trimmed.slice(marker.length).trimStart()), style: styleOf(marker), form };
  const common =
    found('sign', (SIGN.exec(trimmed) ?? UNSPACED_NUMBER.exec(trimmed))?.[0]) ??
    found('initial', INITIAL.exec(trimmed)?.[0]);
  if (common || !/^\(?\d{0,3}[^\0-\x7f]/.test(trimmed)) return common;
  const glyph = FOREIGN_NUMBER.exec(trimmed) ?? GLYPH.exec(trimmed);
  return glyph ? found('glyph', glyph[0]) : found('emoji', EMOJI.test(trimmed) ? '' : undefined);
}

/** The counterparts of a tick. */
export function flagsAsOpen(text: string): boolean {
  return /^(?:[❌❎✖✗✘⏳⌛⛔◻]|🔲|🔳|🚧|🚫|🛑|🔴|🟠|🟡|🔄)/.test(text);
}

/** The same for `a.` and `b.`, and for `①` and `②`. */
export function styleOf(marker: string): string {
  if (marker === 'o') return marker;
  const number = NUMBER.exec(marker)?.[0];
  return number ? marker.replace(number, '1') : marker.replace(/[a-z]+/, 'a').replace(/[A-Z]+/, 'A');
}
