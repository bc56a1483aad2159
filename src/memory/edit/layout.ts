// How each dialect spells a section and an item.
import type { Block, Dialect } from '../reader/block.js';
import { isPlaceholder, saysNone } from '../reader/phrases.js';
import type { Concept } from '../reader/vocabulary.js';

const SECTION_TITLES = {
  objective: 'Objective',
  steps: 'Next actions',
  blockers: 'Blockers',
  changes: 'Completed',
  results: 'Check results',
  state: 'Current state',
  decisions: 'Decisions',
  history: 'Archived',
  'read-order': 'Read order',
} satisfies Partial<Record<Concept, string>>;

/** The concepts that can be written. */
export type Writable = keyof typeof SECTION_TITLES;

export type Position = 'first' | 'last';

export function keyOf(concept: Writable): string {
  return SECTION_TITLES[concept].toLowerCase().replace(' ', '_');
}

export function sectionLines(dialect: Dialect, concept: Writable, texts: readonly string[]): string[] {
  const title = SECTION_TITLES[concept];
  if (dialect === 'yaml-like') return [`${keyOf(concept)}:`, ...texts.map((text) => `  - ${scalar(dialect, text)}`)];
  return [...(dialect === 'markdown' ? [`## ${title}`, ''] : [`${title}:`]), ...texts.map((text) => `- ${text}`)];
}

export function titleLines(dialect: Dialect, role: string): string[] {
  const title = role.charAt(0).toUpperCase() + role.slice(1).replaceAll('-', ' ');
  return dialect === 'yaml-like' ? [] : [dialect === 'markdown' ? `# ${title}` : title, ''];
}

/** Quoted where a strict YAML parser would otherwise misread it. */
export function scalar(dialect: Dialect, text: string): string {
  const needsQuotes = dialect === 'yaml-like' && /^[^\w(.]|: | #|:$/.test(text);
  return needsQuotes ? `"${text.replace(/["\\]/g, '\\$&')}"` : text;
}

/** Text that only stands in for an item. */
export function isFiller(text: string): boolean {
  return text === '' || text === 'null' || saysNone(text) || isPlaceholder(text);
}

/** The label that opens a line, with its colon and any bold marks. */
export function labelOn(line: string): string | undefined {
  return /^.*?[:：](?:\*\*|__)?/.exec(line)?.[0];
}

/** The comment that ends one of the block's lines, with the space that it needs after any text, or nothing. */
export function commentOn(line: string, { text }: Block): string {
  const comment = /\s*<!--(?:(?!-->).)*-->\s*$|\s+# (?!.*["']$).*$/.exec(line)?.[0] ?? '';
  return text.includes(comment.trim()) ? '' : comment.replace(/^ #/, '  #');
}

export function leadingSpaceOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

/** What comes before the text of an item that is to stand next to `item`, which is on `line`. */
export function bulletLike(item: Block, line: string, offset: 0 | 1): string {
  // With neither a bullet nor a checkbox, the text would run on from the line before.
  const typed = item.marker === '' && item.checked === undefined ? '-' : item.marker;
  const marker = typed
    .replace(/\d+/, (number) => String(Number(number) + offset))
    .replace(/^[a-y](?=[.)])/i, (letter) => String.fromCharCode(letter.charCodeAt(0) + offset));
  return `${leadingSpaceOf(line)}${marker === '' ? '' : `${marker} `}${item.checked === undefined ? '' : '[ ] '}`;
}

/** Whether the item has a line of its own, unlike a table's cell or a member of `[a, b]`. */
export function isListItem({ kind, marker }: Block): boolean {
  return kind === 'item' && marker !== '|' && marker !== '[';
}
