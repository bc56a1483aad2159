// What the blocks of one list say about each other: a sentence may introduce the list, or call the rest of it history.
import { type Block, ROW } from './block.js';
import { leadOfRules } from './groups.js';
import { bulletOf } from './lines.js';
import { flagsAsOpen } from './markers.js';
import * as phrases from './phrases.js';
import { type Place, isTask } from './place.js';
import { isHeadingLike } from './sections.js';

export type Visit = (block: Block, place: Place) => void;

/** Visits each block that counts, with its place. */
export function eachSibling(blocks: readonly Block[], place: Place, visit: Visit): void {
  const concept = place.concepts[0];
  if (place.concepts.includes('blockers')) amongBlockers(blocks, place, visit);
  else if (concept === 'state') amongNews(blocks, place, visit);
  else if (concept === 'constraints') amongRules(blocks, place, visit);
  else if (concept === 'steps' || concept === 'checks' || concept === 'changes') amongListed(blocks, place, visit);
  else blocks.forEach((block) => visit(block, place));
}

function isListed({ kind }: Block): boolean {
  return kind === 'item' || kind === 'code';
}

/** A done mark on a line with no bullet shows that the lines around it may be items too. */
function isBareAndDone({ kind, marker, checked, text }: Block): boolean {
  const isDone = marker === '' && kind !== 'code' && (checked ?? phrases.isMarkedDone(text));
  return isDone && !phrases.saysNone(text) && !/^all (?:\w+ )?(?:resolved|cleared|clear|done)\W*$/i.test(text);
}

/** An item that nothing marks as one, or as open. */
function isBareLine({ kind, marker, checked, text }: Block): boolean {
  return kind === 'item' && marker === '' && checked === undefined && !flagsAsOpen(text);
}

function amongNews(blocks: readonly Block[], place: Place, visit: Visit): void {
  let historyFollows = false;
  for (const block of blocks) {
    if (block.kind !== 'heading' && block.kind !== 'label' && (historyFollows || phrases.mentionsThePast(block.text))) {
      historyFollows ||= phrases.declaresHistoryBelow(block.text);
      if (historyFollows ? !phrases.saysCurrent(block.text) : phrases.isHistory(block.text)) continue;
    }
    visit(block, place);
  }
}

/** Prose beside "None", or beside blockers that are all gone, is a remark unless it sounds like trouble. */
function amongBlockers(blocks: readonly Block[], place: Place, visit: Visit): void {
  const isAllClear = ({ text, checked }: Block) =>
    checked === true || phrases.saysNone(text) || phrases.isMarkedDone(text);
  const opensWithNone = blocks.some(isBareLine) && phrases.saysNone(blocks[0]!.text);
  const goesOnFromNone = (block: Block) => opensWithNone && isBareLine(block);
  const hasOpenItem = blocks.some((block) => block.kind === 'item' && !isAllClear(block) && !goesOnFromNone(block));
  const hasAllClear = blocks.some(isAllClear);
  const saysAllClear = !hasOpenItem && blocks.some((block) => isAllClear(block) && !isBareAndDone(block));
  for (const block of blocks) {
    const isProse =
      block.kind === 'paragraph' || (block.kind === 'label' && !isHeadingLike(block)) || goesOnFromNone(block);
    const isRemark = isProse && saysAllClear && !isAllClear(block) && !phrases.soundsLikeTrouble(block.text);
    const onlyIntroduces =
      isProse && (hasOpenItem || hasAllClear) && /^(?:the following|these|this section)\b/i.test(block.text);
    visit(block, isRemark || onlyIntroduces ? { ...place, concepts: ['aside'] } : place);
  }
}

/** "Never do any of the following." leads the list after it. */
function amongRules(blocks: readonly Block[], place: Place, visit: Visit): void {
  let listPlace = place;
  for (const block of blocks) {
    visit(block, isListed(block) ? listPlace : place);
    if (isListed(block)) continue;
    const lead =
      block.kind === 'paragraph' && /\b(?:following|these|below)\b/.test(block.text) && leadOfRules(block.text);
    listPlace = lead ? { ...place, lead } : place;
  }
}

/** Prose counts in full only where there is no list. */
function amongListed(blocks: readonly Block[], place: Place, visit: Visit): void {
  const isListedHere = (block: Block) => isListed(block) && !(isTask(place.concepts[0]) && isBareAndDone(block));
  const hasList =
    blocks.some(({ kind }) => kind === 'paragraph') && outweighsProse(blocks, blocks.filter(isListedHere));
  blocks.forEach((block) => {
    if (block.kind !== 'paragraph') visit(block, place);
    else for (const line of listedLinesOf(block) ?? [block]) visit(line, hasList ? { ...place, isWeak: true } : place);
  });
}

/** An emoji or an arrow may only mark a note on the prose around it. */
function outweighsProse(blocks: readonly Block[], listed: readonly Block[]): boolean {
  const isSurelyListed = ({ kind, marker, checked }: Block) =>
    kind === 'code' || checked !== undefined || bulletOf(`${marker} x`) !== undefined || marker === ROW;
  return listed.some(isSurelyListed) || listed.length > blocks.length - listed.length;
}

/** The lines of a list that was typed with no bullets: each is a command, or a whole sentence. */
export function listedLinesOf(block: Block): Block[] | undefined {
  const { wrappedLines: lines = [] } = block;
  const isSentence = (text: string) => /^[A-Z]/.test(text) && text.endsWith('.');
  const isList =
    lines.every(({ text }) => phrases.looksLikeCommand(text)) || lines.every(({ text }) => isSentence(text));
  if (lines.length < 2 || !isList) return undefined;
  const paragraph: Block = { ...block, kind: 'paragraph', label: undefined, wrappedLines: undefined, children: [] };
  return lines.map(({ text, line }) => ({ ...paragraph, text, value: text, line, endLine: line }));
}
