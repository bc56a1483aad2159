// The ways to change an item that is there, least intrusive first. The editor takes the first that reads back right.
import type { Splice } from '../../text/splice.js';
import type { TextFile } from '../../text/text-file.js';
import { type Block, ROW, lastLineOf } from '../reader/block.js';
import type { Entry } from '../reader/entries.js';
import { outlineOf } from '../reader/outline.js';
import { finishing, removing, replacing } from './bracket-edits.js';
import { bracketedOf } from './brackets.js';
import { bulletLike, commentOn, isListItem, labelOn, leadingSpaceOf, scalar } from './layout.js';

/** A finished step is marked, and never taken out. */
export function* waysToFinish(file: TextFile, { block, item }: Entry): Generator<Splice[]> {
  // The step is a field of something else, which is not finished with it.
  if (!item) return;
  const bracketed = bracketedOf(file, block);
  if (bracketed) return yield finishing(file, bracketed);
  const isYaml = outlineOf(file).dialect === 'yaml-like';
  const status = block.children.find(({ label = '' }) => /^(?:status|state|done|completed?)$/i.test(label));
  if (block.checked === false)
    yield rewriting(file, block.line, (text) =>
      text.replace(/\[[ ~/-]{0,3}(?=\\?\])|[☐□⬜]/, (box) => (box.startsWith('[') ? '[x' : '☑')),
    );
  if (status)
    yield rewriting(file, status.line, (text) =>
      replaceLast(text, status.value, status.value === 'false' ? 'true' : 'done'),
    );
  if (block.marker === ROW) {
    for (const { value } of block.children.filter((cell) => !/^\d+$/.test(cell.value)))
      yield rewriting(file, block.line, (text) => replaceLast(text, value, `${value} (done)`));
    return;
  }
  if (isListItem(block) && block.marker !== '' && !isYaml) {
    yield rewriting(file, block.line, (text) => {
      const end = text.indexOf(block.marker) + block.marker.length;
      return `${text.slice(0, end)} [x]${text.slice(end).replace(/^\S/, ' $&')}`;
    });
  }
  if (isListItem(block) && block.label !== undefined && block.children.length > 0 && !status) {
    const indent = leadingSpaceOf(file.lines[block.line - 1]!);
    yield [{ line: lastLineOf(block) + 1, remove: 0, insert: [`${indent}  status: done`] }];
  }
  yield rewriting(file, block.endLine, (line) => {
    const comment = commentOn(line, block);
    const text = line.slice(0, line.length - comment.trimStart().length).trimEnd();
    const isQuoted = /["']$/.test(text) && !block.value.endsWith(text.slice(-1));
    return (isQuoted ? text.replace(/.$/, ' (done)$&') : `${text} (done)`) + comment;
  });
}

/** A blocker that is a field of another item goes alone. */
export function* waysToUnblock(file: TextFile, entry: Entry): Generator<Splice[]> {
  const fields = entry.item ? [] : entry.block.children.filter(({ marker }) => marker !== ROW);
  for (const field of fields.filter(({ label = '' }) => /block|wait/i.test(label))) {
    const bracketed = bracketedOf(file, field);
    yield bracketed ? removing(file, bracketed) : inPlaceOf(field, []);
  }
  yield* waysToRemove(file, entry);
}

/** The last item of a section leaves "None.", since an empty section says less. */
export function* waysToRemove(file: TextFile, entry: Entry): Generator<Splice[]> {
  const { block, section } = entry;
  const bracketed = bracketedOf(file, block);
  if (bracketed?.parent) return yield removing(file, bracketed);
  // It shares its line with others.
  if (block.marker === '[') return;
  const isOnly =
    section === block ? block.kind === 'label' : section?.children.length === 1 && section.children[0] === block;
  if (isOnly) yield* waysToReplace(file, entry, 'None.');
  yield inPlaceOf(block, []);
}

export function* waysToReplace(file: TextFile, { block, section }: Entry, text: string): Generator<Splice[]> {
  const bracketed = bracketedOf(file, block);
  if (bracketed?.parent) return yield replacing(file, bracketed, JSON.stringify(text));
  const line = file.lines[block.line - 1]!;
  const comment = commentOn(line, block);
  const value = scalar(outlineOf(file).dialect, text) + comment;
  if (block === section) {
    const label = labelOn(line);
    if (label) yield [{ line: block.line, remove: block.endLine - block.line + 1, insert: [`${label} ${value}`] }];
  } else if (isListItem(block)) yield inPlaceOf(block, [bulletLike({ ...block, checked: undefined }, line, 0) + value]);
  else if (block.kind === 'paragraph') yield inPlaceOf(block, [leadingSpaceOf(line) + text + comment]);
}

function rewriting(file: TextFile, line: number, edit: (text: string) => string): Splice[] {
  return [{ line, remove: 1, insert: [edit(file.lines[line - 1]!)] }];
}

function inPlaceOf(block: Block, insert: string[]): Splice[] {
  return [{ line: block.line, remove: lastLineOf(block) - block.line + 1, insert }];
}

function replaceLast(text: string, old: string, replacement: string): string {
  const at = text.lastIndexOf(old);
  return at < 0 ? text : text.slice(0, at) + replacement + text.slice(at + old.length);
}
