// Lines with no bullet between them are one wrapped statement or several short ones. They are read as one, until a
// done mark would then close a line that could stand alone.
import type { Block, WrappedLine } from './block.js';
import { flagsAsOpen, looseBulletOf } from './markers.js';
import { isMarkedDone, isOnlyADoneMark } from './phrases.js';
import { anyOf, pattern } from './words.js';
import { setValue } from './yaml-values.js';

/** Few people wrap a line that is shorter. */
const FULL_LINE_LENGTH = 60;
const BULLET_WIDTH = '- [x] '.length;
const ENDING_LENGTH = 12;

const CONNECTIVES = 'and, or, but, of, than, which, because, until';
const PREPOSITIONS_AND_VERBS = 'to, for, with, from, by, at, as, into, that, is, are, was, were, has, have';
const CANNOT_END = pattern(() => `(?:^| )${anyOf(`${CONNECTIVES}, the, an, its, our`)}$`);
const SELDOM_ENDS = pattern(() => `(?:[,(&=→]|->|(?:^| )${anyOf(PREPOSITIONS_AND_VERBS)})$`);
const CARRIES_ON = pattern(
  () => String.raw`^(?:${anyOf(`${CONNECTIVES}, ${PREPOSITIONS_AND_VERBS}, in, on`)} |e\.g\.|i\.e\.)`,
);

/** Whether the line stops in the middle of a phrase. */
export function breaksOff(line: string): boolean {
  const ending = line.slice(-ENDING_LENGTH);
  return CANNOT_END.test(ending) || SELDOM_ENDS.test(ending);
}

export function lastLineIn({ wrappedLines, text }: Block): string {
  return wrappedLines?.at(-1)?.text ?? text;
}

/** Whether a change to the whole block could take another item with it. */
export function mayHoldSeveralItems(block: Block): boolean {
  return possibleItemsIn(block).length > 1;
}

/** Whether the block is closed by a mark that may be meant for only some of its lines, or has such a mark inside. */
export function hasDoubtfulDoneMark(block: Block): boolean {
  const items = possibleItemsIn(block);
  if (items.length < 2) return false;
  return block.checked === true || isMarkedDone(block.text) || items.some((lines) => isMarkedDone(textOf(lines)));
}

/** The blocks, with each of the `doubtful` ones cut into its possible items. */
export function separated(blocks: readonly Block[], doubtful: ReadonlySet<Block>): Block[] {
  return blocks.flatMap((block) => {
    block.children = separated(block.children, doubtful);
    return doubtful.has(block) ? cut(block) : block;
  });
}

function cut(block: Block): Block[] {
  const [first = [], ...others] = possibleItemsIn(block);
  const rest = others.map((lines) => blockOf(lines, block));
  setValue(block, textOf(first));
  block.endLine = first.at(-1)!.line;
  block.wrappedLines = first.length > 1 ? first : undefined;
  // The lines after "Blockers: the key" are more blockers. Those after "Resolved: the key" need not be resolved.
  if (block.kind === 'label' && !isMarkedDone(`${block.label}:`)) {
    block.children = rest.concat(block.children);
    return [block];
  }
  rest.at(-1)!.children = block.children;
  block.children = [];
  return [block, ...rest];
}

function blockOf(lines: WrappedLine[], { kind, indent }: Block): Block {
  const text = textOf(lines);
  return {
    kind: kind === 'paragraph' ? kind : 'item',
    text,
    label: undefined,
    value: text,
    marker: '',
    checked: undefined,
    indent,
    line: lines[0]!.line,
    endLine: lines.at(-1)!.line,
    wrappedLines: lines.length > 1 ? lines : undefined,
    children: [],
  };
}

function possibleItemsIn({ wrappedLines = [], marker }: Block): WrappedLine[][] {
  const items: WrappedLine[][] = [];
  let isStruck = false;
  for (const line of wrappedLines) {
    const item = items.at(-1);
    if (item && (isStruck || continues(item, line, marker !== ''))) item.push(line);
    else items.push([line]);
    if (line.text.split('~~').length % 2 === 0) isStruck = !isStruck;
  }
  return items;
}

/** Whether the line plainly goes on with the item above it. */
function continues(item: readonly WrappedLine[], { text, isAttached }: WrappedLine, hasBullet: boolean): boolean {
  const previous = item.at(-1)!.text;
  if (isOnlyADoneMark(text) || CANNOT_END.test(previous.slice(-ENDING_LENGTH))) return true;
  if (flagsAsOpen(text) || (looseBulletOf(text) && isMarkedDone(text))) return false;
  if (isAttached || previous.lastIndexOf('(') > previous.lastIndexOf(')')) return true;
  const endsInAMark = /[)\]~]$/.test(previous) && isMarkedDone(previous);
  if (endsInAMark) return false;
  const fillsTheLine =
    previous.length + (hasBullet ? BULLET_WIDTH : 0) >= FULL_LINE_LENGTH && !/[.!?;]$/.test(previous);
  // A name may open the second line of a long item.
  if (/^[A-Z]/.test(text)) return hasBullet && fillsTheLine && item.length === 1;
  if (breaksOff(previous)) return true;
  // A small letter shows nothing in a list that is typed in small letters.
  if (/^[a-z]/.test(item[0]!.text)) return false;
  return CARRIES_ON.test(text) || (fillsTheLine && /^(?:[a-z]+\b|[\d`(]|[-=]>|→)/.test(text));
}

function textOf(lines: readonly WrappedLine[]): string {
  return lines.map(({ text }) => text).join(' ');
}
