import type { Block } from './block.js';
import { isKey } from './lines.js';
import { isBoilerplate } from './vocabulary.js';

/** Deeper blocks become siblings, which bounds every walk of an outline. */
const MAX_DEPTH = 32;

/** Decides which open block each new block belongs to. */
export class Nesting {
  readonly blocks: Block[] = [];
  /** What was innermost before each block that is still open. */
  readonly #outer: (Block | undefined)[] = [];
  innermost: Block | undefined;

  add(block: Block, afterBlank: boolean): void {
    while (this.innermost && !owns(this.innermost, block, afterBlank)) this.innermost = this.#outer.pop();
    (this.innermost?.children ?? this.blocks).push(block);
    if (block.kind === 'paragraph' || block.kind === 'code' || this.#outer.length === MAX_DEPTH) return;
    this.#outer.push(this.innermost);
    this.innermost = block;
  }

  /** A horizontal rule ends every list and label, but not a heading's section. */
  closeLists(): void {
    while (this.innermost && this.innermost.kind !== 'heading') this.innermost = this.#outer.pop();
  }
}

function owns(parent: Block, block: Block, afterBlank: boolean): boolean {
  if (parent.kind === 'heading') return block.kind !== 'heading' || block.marker.length > parent.marker.length;
  if (block.kind === 'heading') return false;
  if (parent.kind === 'item') {
    const introducesCode = block.kind === 'code' && block.indent === parent.indent && parent.text.endsWith(':');
    return introducesCode || block.indent >= parent.indent + 2;
  }
  if (block.indent !== parent.indent) return block.indent > parent.indent;
  return labelOwnsUnindented(parent, block, afterBlank);
}

/** In labelled text nothing is indented, so only blank lines and the kind of block tell where a label ends. */
function labelOwnsUnindented(label: Block, block: Block, afterBlank: boolean): boolean {
  const last = label.children.at(-1);
  const name = label.label ?? '';
  if (label.value !== '' || isBoilerplate(name)) {
    const continuesList = block.kind === 'item' && (label.value === '' || !isBoilerplate(name));
    return continuesList
      ? !afterBlank || (!last && label.value === '')
      : label.value === '' && !last && block.kind === 'paragraph';
  }
  if (last && last.indent > label.indent && afterBlank) return false;
  if (block.kind === 'item' || block.kind === 'code') return true;
  if (block.kind === 'paragraph') return last?.kind !== 'item';
  return !afterBlank && !isKey(name) && (last === undefined || (last.kind !== 'item' && block.value !== ''));
}
