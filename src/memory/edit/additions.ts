// The ways to add an item to a file, most natural first. The editor takes the first that reads back right.
import { type Splice, appended } from '../../text/splice.js';
import type { TextFile } from '../../text/text-file.js';
import { type Block, ROW, lastLineOf } from '../reader/block.js';
import type { Entry } from '../reader/entries.js';
import { cellsOf } from '../reader/lines.js';
import { outlineOf } from '../reader/outline.js';
import type { Vocabulary } from '../reader/vocabulary.js';
import { addingField, waysToAddTo } from './bracket-edits.js';
import { bracketedOf, documentOf } from './brackets.js';
import {
  type Position,
  type Writable,
  commentOn,
  isFiller,
  keyOf,
  labelOn,
  bulletLike,
  isListItem,
  leadingSpaceOf,
  scalar,
  sectionLines,
} from './layout.js';

export interface Addition {
  concept: Writable;
  text: string;
  position: Position;
}

const MOST_SECTIONS_TRIED = 4;

/** `neighbour` is the entry that the new item is to stand before or after. */
export function* waysToAdd(
  file: TextFile,
  addition: Addition,
  neighbour: Entry | undefined,
  vocabulary: Vocabulary,
): Generator<Splice[]> {
  const { blocks } = outlineOf(file);
  if (neighbour) yield* besideBlock(file, neighbour.block, addition);
  const namesConcept = ({ label }: Block) =>
    label !== undefined &&
    (addition.concept === 'history' ? /^archived$/i.test(label) : vocabulary(label)?.concepts[0] === addition.concept);
  const title = blocks
    .slice(0, 1)
    .find(({ kind, marker, text, label }) => (kind === 'heading' ? marker === '#' : text === label));
  // A file's title may name the concept too, so the sections inside it come first.
  const sections = outsideItems(blocks)
    .filter(namesConcept)
    .toSorted((a, b) => Number(a === title) - Number(b === title));
  for (const section of sections.slice(0, MOST_SECTIONS_TRIED)) {
    if (section !== title || section.children.every(({ kind }) => kind === 'item'))
      yield* inSection(file, section, addition);
  }
  yield* asNewSection(file, addition);
}

/** A step's own `blocked_by` is no place for another blocker, which would end with the step. */
function outsideItems(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => (block.kind === 'item' ? [] : [block, ...outsideItems(block.children)]));
}

/** No key is written twice, since a parser would keep only one. */
function* asNewSection(file: TextFile, { concept, text }: Addition): Generator<Splice[]> {
  const { dialect, blocks } = outlineOf(file);
  const document = documentOf(file);
  const key = keyOf(concept);
  if (document) {
    if (document.members.every((member) => member.key !== `"${key}"`))
      yield addingField(file, document, key, JSON.stringify(concept === 'objective' ? text : [text]));
  } else if (dialect !== 'yaml-like' || blocks.every(({ label }) => label !== key))
    yield [appended(file, sectionLines(dialect, concept, [text]))];
}

function* besideBlock(file: TextFile, block: Block, { text, position }: Addition): Generator<Splice[]> {
  const value = bracketedOf(file, block);
  if (value?.parent)
    return yield* waysToAddTo(file, value.parent.kind === 'list' ? value.parent : value, text, position);
  const { dialect } = outlineOf(file);
  const line = file.lines[block.line - 1]!;
  const place = (...lines: string[]) => [
    { line: position === 'first' ? block.line : lastLineOf(block) + 1, remove: 0, insert: lines },
  ];
  const spaced = (each: string) => (position === 'first' ? place(each, '') : place('', each));
  if (isListItem(block)) {
    const bullet = bulletLike(block, line, position === 'first' ? 0 : 1);
    yield place(bullet + scalar(dialect, text));
    if (block.label !== undefined) yield place(`${bullet}${block.label}: ${scalar(dialect, text)}`);
  } else if (block.marker === ROW) {
    const cells = cellsOf(line.trim());
    const widest = cells.indexOf(cells.reduce((a, b) => (b.length > a.length ? b : a)));
    yield place(
      `| ${cells.map((_cell, index) => (index === widest ? text.replaceAll('|', '\\|') : '')).join(' | ')} |`,
    );
  } else if (block.kind === 'paragraph') yield spaced(leadingSpaceOf(line) + text);
  else if (block.kind === 'heading' && block.children.length > 0) yield spaced(`${block.marker} ${text}`);
}

function* inSection(file: TextFile, section: Block, addition: Addition): Generator<Splice[]> {
  const value = bracketedOf(file, section);
  // YAML's `key: []` is how an empty list is spelled, and no sign that its owner likes brackets.
  if (value && (value.parent || value.members.length > 0 || section.value === ''))
    return yield* waysToAddTo(file, value, addition.text, addition.position);
  const { dialect } = outlineOf(file);
  const line = file.lines[section.line - 1]!;
  const bullet = `${section.kind === 'heading' ? '' : leadingSpaceOf(line)}${dialect === 'yaml-like' ? '  ' : ''}- `;
  const item = (text: string) => bullet + scalar(dialect, text);
  const flowItems = section.children.filter(({ marker }) => marker === '[');

  if (section.kind === 'label' && (section.value !== '' || flowItems.length > 0)) {
    // A single value becomes a list.
    const earlier = [section.value, ...flowItems.map(({ text }) => text)].filter((text) => !isFiller(text));
    const texts = addition.position === 'first' ? [addition.text, ...earlier] : [...earlier, addition.text];
    const label = labelOn(line) ?? line;
    const comment = commentOn(line, section);
    // After a bare key, a comment would read as its value.
    const head =
      dialect === 'yaml-like' && comment !== '' ? [leadingSpaceOf(line) + comment.trim(), label] : [label + comment];
    yield [{ line: section.line, remove: section.endLine - section.line + 1, insert: [...head, ...texts.map(item)] }];
    return;
  }
  const filler = section.children.find(({ text, children }) => children.length === 0 && isFiller(text));
  const listed = section.children.filter(isListItem);
  const neighbour = addition.position === 'first' ? listed[0] : listed.at(-1);
  if (filler) {
    const text = isListItem(filler)
      ? bulletLike(filler, file.lines[filler.line - 1]!, 0) + scalar(dialect, addition.text)
      : item(addition.text);
    const comment = commentOn(file.lines[filler.line - 1]!, filler);
    yield [{ line: filler.line, remove: filler.endLine - filler.line + 1, insert: [text + comment] }];
  }
  if (neighbour) yield* besideBlock(file, neighbour, addition);
  const last = section.children.findLast(({ kind }) => kind !== 'heading');
  const gap = dialect === 'markdown' || last?.kind === 'paragraph' ? [''] : [];
  yield [{ line: (last ? lastLineOf(last) : section.endLine) + 1, remove: 0, insert: [...gap, item(addition.text)] }];
}
