import { closest, distance } from 'fastest-levenshtein';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a, b and 3 more". */
export function listSome(names: readonly string[], most = 3): string {
  const shown = names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** A suffix for a message that suggests the nearest known name, or nothing when none is near. */
export function didYouMean(typed: string, known: readonly string[]): string {
  if (known.length === 0 || typed.length > 200) return '';
  const near = known.find((name) => name.endsWith(`/${typed}`)) ?? closest(typed.toLowerCase(), known);
  const isNear = near.endsWith(`/${typed}`) || distance(typed.toLowerCase(), near) <= Math.max(2, near.length / 3);
  return isNear ? ` (did you mean "${near}"?)` : '';
}

/** The longest start of `text` within `length` code units that splits no surrogate pair. */
export function headOf(text: string, length: number): string {
  const head = text.slice(0, Math.max(0, length));
  return /[\uD800-\uDBFF]$/.test(head) ? head.slice(0, -1) : head;
}

export function slug(text: string, length = 48): string {
  const words = text
    .slice(0, 4 * length)
    .toLowerCase()
    .match(/[^\0-/:-@[-`{-\xBF\u2000-\u206F\u3000-\u303F]+/g);
  const joined = words?.join('-') ?? '';
  if (joined.length <= length) return joined.toWellFormed();
  const lastBreak = joined.lastIndexOf('-', length);
  return headOf(joined, lastBreak > 0 ? lastBreak : length);
}

/** Whether the text fits is judged by `size`; the result ends at a word where one is near. */
export function cutToFit(text: string, budget: number, size: (text: string) => number): string {
  let head = headOf(text, budget);
  for (let used = size(head); used > budget && head !== ''; used = size(head)) {
    head = headOf(head, Math.min(head.length - 1, Math.floor((head.length * budget) / used)));
  }
  const lastSpace = head.lastIndexOf(' ');
  return head.length < text.length && lastSpace > head.length * 0.75 ? head.slice(0, lastSpace) : head;
}
