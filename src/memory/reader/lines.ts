// What a single line looks like. Nothing here knows its neighbours.

export interface Bullet {
  /** As typed, such as `-` or `2.`. */
  marker: string;
  /** Undefined when the item has no checkbox. */
  checked: boolean | undefined;
  text: string;
}

const BULLET = /^(?:([-*+–—·]|\d{1,4}[.)]|[a-z]\)|\(\d{1,4}\))(?:\s+|$)|([•◦▪▫‣⁃●○■・]|-(?=[A-Z[`]))\s*)/;
const CHECKBOX = /^(?:\\?\[\s?([xX✓✔~/-]?)\s?\\?\](?![(:])|([☐□⬜])|([☑☒✅✔✓]))\uFE0F?\s*/;
const HEADING = /^(#{1,6})(?:\s+|(?<=##)(?=[A-Za-z])|(?=[A-Z][a-z]))/;
const KEY = /^[a-z_][\w.-]*$/;
const INDENTS = ' \t\u00A0\u3000';
const MAX_LABEL_LENGTH = 200;
const MAX_INLINE_LABEL_WORDS = 7;

export function indentOf(line: string): number {
  let width = 0;
  for (let at = 0; at < line.length && INDENTS.includes(line[at]!); at++)
    width += line[at] === '\t' ? 4 - (width % 4) : 1;
  return width;
}

export function bulletOf(trimmed: string): Bullet | undefined {
  if (opensWithWord(trimmed)) return undefined;
  const bullet = BULLET.exec(trimmed);
  if (bullet) return bulletWith(bullet[1] ?? bullet[2]!, trimmed.slice(bullet[0].length));
  const boxed = bulletWith('', trimmed);
  return boxed.checked === undefined || boxed.text === '' ? undefined : boxed;
}

/** `rest` is what follows the marker, with any checkbox. */
export function bulletWith(marker: string, rest: string): Bullet {
  const box = opensWithWord(rest) ? null : CHECKBOX.exec(rest);
  const checked = box ? box[3] !== undefined || /[xX✓✔]/.test(box[1] ?? '') : undefined;
  return { marker, checked, text: box ? rest.slice(box[0].length) : rest };
}

/** Most text does, and then it can be no bullet, checkbox, rule or fence. */
export function opensWithWord(text: string): boolean {
  return /^[A-Za-z][^)]/.test(text);
}

export function headingOf(trimmed: string): { level: number; text: string } | undefined {
  const heading = HEADING.exec(trimmed);
  if (!heading) return undefined;
  const text = trimmed.slice(heading[0].length);
  // Less an emoji written as `:name:`, and closing marks.
  return { level: heading[1]!.length, text: /^:|#$/.test(text) ? text.replace(/^:\w{1,30}: | #{1,6}$/g, '') : text };
}

/** Splits `Label: value`, `**Label:** value` and `key:`. */
export function labelOf(text: string): { label: string; value: string } | undefined {
  if (!text.includes(':') && !text.includes('：')) return undefined;
  const colon = /:(?:\*\*|__)?(?:\s|$)|：|(?<=^[A-Z][a-z ]{2,20}):(?=[A-Z]|none)/.exec(text.slice(0, MAX_LABEL_LENGTH));
  if (!colon || colon.index === 0 || colon.index === MAX_LABEL_LENGTH - 1) return undefined;
  const label = text
    .slice(0, colon.index)
    .replace(/^(?:\*\*|__|["'])|(?:\*\*|__|["'])$/g, '')
    .trim();
  const value = text.slice(colon.index + colon[0].length).trim();
  if (value === '') return { label, value };
  return /[`"]|[.!?;] /.test(label) || label.split(' ').length > MAX_INLINE_LABEL_WORDS ? undefined : { label, value };
}

/** "Objective — make it fast". */
export function dashedLabelOf(text: string): { label: string; value: string } | undefined {
  const dashed = /^\*{0,2}([A-Z][a-z]{2,15}(?: [A-Za-z]{2,15})?)\*{0,2} [-–—] /.exec(text);
  return dashed ? { label: dashed[1]!, value: text.slice(dashed[0].length) } : undefined;
}

/** Whether a label is spelled as a YAML key. */
export function isKey(label: string): boolean {
  return KEY.test(label);
}

/** A line that is bold from end to end, an HTML heading, or the summary of a `<details>`, which people use as one. */
export function boldTitleOf(trimmed: string): string | undefined {
  if (trimmed.startsWith('<')) return /^(?:<details>)?<(?:summary|h[1-6])>(?:<\w+>)?([^<]{1,80})</.exec(trimmed)?.[1];
  return /^(\*\*|__)([^*_.]{1,80})\1$/.exec(trimmed)?.[2];
}

/** A few words with no full stop. */
export function looksLikeTitle(trimmed: string): boolean {
  return (
    trimmed.length <= 80 && !/[`.!?,;。]$|`|^[a-z]+ [a-z]+ [a-z]+ /.test(trimmed) && trimmed.split(' ').length <= 7
  );
}

/** A line that only divides the text. */
export function isRule(trimmed: string): boolean {
  return (
    trimmed.length < 300 &&
    '=-*_>'.includes(trimmed.slice(-1)) &&
    /^(?:={3,}|(?:- ?){3,}|(?:\* ?){3,}|_{3,}|<\/?details(?: open)?>)$/.test(trimmed)
  );
}

export function fenceOf(trimmed: string): string | undefined {
  return /^(?:`{3,20}(?=[^`]*$)|~{3,20})/.exec(trimmed)?.[0];
}

export function isTableDelimiter(trimmed: string): boolean {
  return /^[|:-][|:\s-]*$/.test(trimmed) && trimmed.includes('|') && trimmed.includes('-');
}

export function cellsOf(trimmed: string): string[] {
  return trimmed
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));
}
