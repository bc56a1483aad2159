// Turns a block and all that is nested in it into one statement with its fields.
import { type Block, ROW } from './block.js';
import { type Field, fieldOf } from './fields.js';
import { isKey } from './lines.js';
import {
  dateIn,
  isDoneStatus,
  isMarkedDone,
  isPlaceholder,
  isStruckOut,
  leavesAPartOpen,
  reportsACancellation,
  saysNone,
} from './phrases.js';
import type { Concept, Vocabulary } from './vocabulary.js';
import { tidy } from './words.js';

export interface Item {
  text: string;
  isDone: boolean;
  status: string | undefined;
  owner: string | undefined;
  acceptance: readonly string[];
  stopIf: readonly string[];
  /** What a field of the item says holds it up. */
  blockedBy: readonly string[];
  /** What a field of the item says to do next. */
  nextActions: readonly string[];
}

/** A block, less any label that only names its section and any children that are statements of their own. */
export interface Statement {
  block: Block;
  text: string;
  details: readonly Block[];
}

export function statementOf(block: Block): Statement {
  return { block, text: block.text, details: block.children };
}

const NOTHING: readonly string[] = [];

export function readItem(statement: Statement, vocabulary: Vocabulary, concept: Concept | undefined): Item {
  const { block, text, details } = statement;
  // In `- id: 3`, the item's own line is the first field of a YAML record.
  const opensRecord =
    block.kind === 'item' &&
    block.label !== undefined &&
    text === block.text &&
    isKey(block.label) &&
    fieldOf(block, vocabulary, concept) !== undefined;
  const item = opensRecord
    ? readRecord('', [{ ...block, children: [] }, ...details], vocabulary, concept)
    : details.length > 0
      ? readRecord(text, details, vocabulary, concept)
      : plainItem(tidy(text), isMarkedDone(text));
  if (block.checked !== undefined) item.isDone = block.checked || isStruckOut(text);
  if (item.isDone && (concept === 'blockers' || concept === 'steps') && leavesAPartOpen(text)) item.isDone = false;
  if (concept === 'blockers' && block.checked === undefined && reportsACancellation(text)) item.isDone = false;
  return concept === 'steps' && item.text.includes(':') ? withInlineFields(item) : item;
}

function plainItem(text: string, isDone: boolean): Item {
  return {
    text,
    isDone,
    status: undefined,
    owner: undefined,
    acceptance: NOTHING,
    stopIf: NOTHING,
    blockedBy: NOTHING,
    nextActions: NOTHING,
  };
}

function readRecord(
  ownText: string,
  parts: readonly Block[],
  vocabulary: Vocabulary,
  concept: Concept | undefined,
): Item {
  const fields: Partial<Record<Field, string[]>> = {};
  const titles = ownText === '' ? [] : [ownText];
  const others: string[] = [];
  for (const part of parts) {
    const field = fieldOf(part, vocabulary, concept);
    if (field === 'title')
      titles.push(
        valuesOf(part)
          .filter((value) => !/^\d+$/.test(value))
          .join('; '),
      );
    else if (field === 'status') (fields.status ??= []).push(part.value);
    else if (field) for (const value of valuesOf(part)) (fields[field] ??= []).push(value);
    // The first cell of a row says what the row is about, whatever its column is called.
    else if (part.marker === ROW && titles.length + others.length === 0) titles.push(part.value);
    else if (!isFinished(part) && !(part.marker === ROW && saysNone(part.value))) others.push(flatText(part));
  }
  const status = fields.status?.[0];
  const isChecklistDone = concept === 'steps' && parts.every(({ checked }) => checked === true);
  const hasEnded = fields.doneAt?.some(dateIn) === true || (status !== undefined && isDoneStatus(status));
  return {
    text: tidy(joinParts(titles.concat(others))),
    isDone: isChecklistDone || hasEnded || isMarkedDone(titles[0] ?? ''),
    status,
    owner: fields.owner?.[0],
    acceptance: fields.acceptance ?? NOTHING,
    stopIf: fields.stopIf ?? NOTHING,
    blockedBy: fields.blockedBy ?? NOTHING,
    nextActions: fields.nextActions ?? NOTHING,
  };
}

/** "Add the index. Done when: it takes 5 ms. Owner: Bo." */
function withInlineFields(item: Item): Item {
  const owner = /\bowner:\s*([^.,;()]{1,60})/i.exec(item.text)?.[1]?.trim();
  const acceptance = /\b(?:acceptance|done when): ?(.{1,400}?)(?:\)?$| owner:)/i.exec(item.text)?.[1];
  return { ...item, owner: item.owner ?? owner, acceptance: item.acceptance.concat(acceptance ?? []) };
}

function valuesOf(field: Block): string[] {
  return [field.value, ...field.children.map(flatText)].filter((value) => !saysNone(value) && !isPlaceholder(value));
}

function isFinished(block: Block): boolean {
  return block.checked ?? isMarkedDone(block.text);
}

/** The block and what is still open below it, on one line. */
function flatText(block: Block): string {
  const own = block.kind === 'code' ? asCodeSpans(block.text) : block.text;
  const below = block.children.filter((child) => !isFinished(child)).map(flatText);
  return joinParts([isPlaceholder(own) ? '' : own, ...below]);
}

export function asCodeSpans(code: string): string {
  return code
    .split('\n')
    .filter(Boolean)
    .map((line) => `\`${line}\``)
    .join('; ');
}

/** "Parent: first; second", without doubling punctuation that is already there. */
function joinParts(parts: readonly string[]): string {
  const isClosed = (part: string) => '.:;!?。'.includes(part.slice(-1));
  return parts
    .filter(Boolean)
    .map((part, at, all) => (at === all.length - 1 || isClosed(part) ? part : `${part}${at === 0 ? ':' : ';'}`))
    .join(' ');
}
