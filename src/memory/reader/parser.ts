// One parser for Markdown, labelled text and YAML-like files. Real files mix the three, and are rarely valid YAML.
import { headOf } from '../../text/words.js';
import { type Block, type Dialect, ROW } from './block.js';
import type { Lines } from './comments.js';
import { fieldNamed } from './fields.js';
import * as shape from './lines.js';
import { type LooseBullet, flagsAsOpen, looseBulletOf, styleOf } from './markers.js';
import { Nesting } from './nesting.js';
import { isHeadword, namesBlockers, namesTasks, sectionNamedBy, unframed } from './titles.js';
import { breaksOff, hasDoubtfulDoneMark, lastLineIn, separated } from './wrapping.js';
import { OpenBrackets, readYamlValue, setValue } from './yaml-values.js';

const CODE_INDENT = 4;
const MAX_HEADER_LENGTH = 80;
/** How far to look for the next item of a list. */
const MAX_ITEM_LINES = 12;
const PLAIN_BULLET = /^- [A-Za-z`][^:：]*[\w.`)]$/;
const DASH = { marker: '-' };

/** A YAML value that goes on below `>` or `|`. */
interface Scalar {
  owner: Block;
  /** Lines that are indented further belong to it. */
  indent: number;
  isLiteral: boolean;
}

export class Parser {
  readonly #nesting = new Nesting();
  readonly #brackets = new OpenBrackets();
  readonly #unclosedFences = new Set<string>();
  /** Their values are read last, once any wrapped lines are joined. */
  readonly #yamlBlocks: Block[] = [];
  readonly #wrapped: Block[] = [];
  #afterBlank = true;
  #headingLevel = 0;
  /** Of the last heading, or label with its answer below it. */
  #sectionName: string | undefined;
  /** The block that a wrapped line would continue. */
  #open: Block | undefined;
  #scalar: Scalar | undefined;

  constructor(
    private readonly lines: Lines,
    private index: number,
    private readonly end: number,
    private readonly dialect: Dialect,
  ) {}

  parse(): Block[] {
    for (; this.index < this.end; this.index++) {
      const saved = this.lines[this.index];
      if (saved === undefined) continue;
      if (saved === '') this.#afterBlank = true;
      if (saved === '' || this.#readPlainBullet(saved)) continue;
      const line = saved.includes('>') ? saved.replace(/^ {0,3}(?:> ?){1,8}(?:\[![A-Z]+\])?/, '') : saved;
      const text = line.trim();
      if (text !== '') this.#readLine(text, shape.indentOf(line));
      this.#afterBlank = text === '';
    }
    const doubtful = this.#wrapped.filter(hasDoubtfulDoneMark);
    const blocks = doubtful.length > 0 ? separated(this.#nesting.blocks, new Set(doubtful)) : this.#nesting.blocks;
    this.#yamlBlocks.forEach(readYamlValue);
    return blocks;
  }

  /** Most lines of most files are a bullet that is not indented, with words and no label. */
  #readPlainBullet(line: string): boolean {
    if (!PLAIN_BULLET.test(line) || this.#scalar || this.#isAmongKeys()) return false;
    this.#add('item', line.slice(2), 0, DASH);
    this.#afterBlank = false;
    return true;
  }

  #readLine(typed: string, indent: number): void {
    if (this.#scalar && indent > this.#scalar.indent) return this.#readScalarLine(typed, indent, this.#scalar);
    this.#scalar = undefined;
    const text = this.#brackets.rewrite(typed, indent);
    if (text === undefined) return;
    if (!shape.opensWithWord(text) && this.#readMarked(text, indent)) return;

    const next = this.#peek(1);
    const isUnderlined = this.#afterBlank && /^(?:={3,}|-{3,})$/.test(next);
    if (text.includes('|') && shape.isTableDelimiter(next)) this.#readTable(shape.cellsOf(text), indent);
    else if (isUnderlined && shape.looksLikeTitle(text) && !shape.labelOf(text)?.value) {
      this.#addHeading(text, next.startsWith('=') ? 1 : 2).endLine++;
      this.index++;
    } else this.#readProse(text, indent);
  }

  /** Reads a line that opens with a mark, and says whether the mark meant something. */
  #readMarked(text: string, indent: number): boolean {
    if (text.startsWith('#')) {
      if (this.#isComment(text, indent)) return true;
      const heading = indent < CODE_INDENT ? shape.headingOf(text) : undefined;
      if (heading) this.#addHeading(heading.text, heading.level);
      return heading !== undefined;
    }
    if (shape.isRule(text)) {
      this.#open = undefined;
      this.#nesting.closeLists();
      return true;
    }
    const bullet = shape.bulletOf(text);
    const fence = bullet ? undefined : shape.fenceOf(text);
    if (bullet) this.#addText('item', bullet.text, indent, bullet);
    else if (fence) this.#readFenced(fence, indent);
    return bullet !== undefined || fence !== undefined;
  }

  #readProse(text: string, indent: number): void {
    const open = this.#afterBlank ? undefined : this.#open;
    const labelled = shape.labelOf(text) ?? (open ? undefined : shape.dashedLabelOf(text));
    const loose = looseBulletOf(text);
    // A run of labels may each have the same ornament.
    const isAdornedLabel = loose?.form === 'glyph' && labelled !== undefined && namesTasks(labelled.label);
    const isInList = loose !== undefined && !isAdornedLabel && this.#isOneOfAList(loose, indent);
    const title = labelled || isInList ? undefined : (shape.boldTitleOf(text) ?? this.#plainTitleOf(text));
    if (title !== undefined) this.#add('label', title, indent, { label: title, value: '' });
    else if (loose && (isInList || (this.#opensItem(loose, indent, open) && !(labelled && isHeadword(labelled)))))
      this.#addText('item', loose.text, indent, loose);
    else if (open && (!labelled || isWrappedProse(open, labelled.label, labelled.value)))
      this.#continue(open, text, hangsUnder(open, indent));
    else if (!labelled && indent >= CODE_INDENT && this.#nesting.innermost?.kind === 'heading') {
      this.#addCode(
        indent,
        this.#findLine((line) => line.trim() !== '' && shape.indentOf(line) < CODE_INDENT),
        0,
      );
    } else this.#addText(labelled ? 'label' : 'paragraph', text, indent, labelled);
  }

  /** Whether the item before or after it has a marker of the same style. Emoji also open titles and labels. */
  #isOneOfAList({ style, form }: LooseBullet, indent: number): boolean {
    if (form === 'emoji') return false;
    const before = this.#open;
    if (before?.kind === 'item' && before.indent === indent && styleOf(before.marker) === style) return true;
    for (let offset = 1; offset <= MAX_ITEM_LINES; offset++) {
      const next = this.#peek(offset);
      const nextIndent = shape.indentOf(this.lines[this.index + offset] ?? '');
      if (next === '' || nextIndent > indent) continue;
      const marker = (shape.bulletOf(next) ?? looseBulletOf(next))?.marker;
      return nextIndent === indent && marker !== undefined && styleOf(marker) === style;
    }
    return false;
  }

  /** For a marker with no like one beside it. `open` is the block that its line could continue. */
  #opensItem({ form, text }: LooseBullet, indent: number, open: Block | undefined): boolean {
    if (form === 'initial') return false;
    if (!open || indent < open.indent) {
      // An emoji may only adorn a paragraph.
      const next = this.#peek(1);
      return form !== 'emoji' || flagsAsOpen(text) || (shape.bulletOf(next) ?? looseBulletOf(next))?.marker === '';
    }
    const lastLine = lastLineIn(open);
    if (form === 'sign') return /[.:!?]$/.test(lastLine);
    return !breaksOff(lastLine) && !(form === 'emoji' && hangsUnder(open, indent));
  }

  #plainTitleOf(text: string): string | undefined {
    const { innermost: parent, blocks } = this.#nesting;
    const awaitsAnswer =
      parent !== undefined && parent.kind !== 'item' && parent.value === '' && parent.children.length === 0;
    if (awaitsAnswer && parent !== blocks[0]) return undefined;
    if (!shape.looksLikeTitle(text)) return undefined;
    return (this.#afterBlank && this.#isPlacedAsTitle(text)) || this.#isSectionName(text, awaitsAnswer)
      ? text
      : undefined;
  }

  /** A few words that open the file, stand above a list, or are in capitals. */
  #isPlacedAsTitle(text: string): boolean {
    const [next, afterNext] = [this.#peek(1), this.#peek(2)];
    const opensFile = this.#nesting.blocks.length === 0 && next === '' && afterNext !== '';
    const bullet = shape.bulletOf(next || afterNext);
    // Among tasks, a tick with no bullet may mark one of several bare lines, of which this is another.
    const mayBeTask = () => (this.#sectionName === undefined || namesTasks(this.#sectionName)) && !namesTasks(text);
    const isOverList = bullet
      ? bullet.marker !== '' || !bullet.checked || !mayBeTask()
      : next === ''
        ? opensLooseList(afterNext, this.#peek(3))
        : opensLooseList(next, afterNext);
    return opensFile || isOverList || /^[A-Z][A-Z ]{3,}$/.test(text);
  }

  /** "Objective" or "[Objective]", with its answer below it. */
  #isSectionName(text: string, awaitsAnswer: boolean): boolean {
    const below = this.#peek(1) || this.#peek(2);
    const framed = unframed(text);
    const isSetOff = this.#afterBlank || framed !== undefined || (this.#open && lastLineIn(this.#open).endsWith('.'));
    if (!isSetOff || below === '' || below.startsWith('#') || /^[a-z]/.test(text)) return false;
    const isOverList = this.#afterBlank && (shape.bulletOf(below) ?? looseBulletOf(below)) !== undefined;
    const concept = sectionNamedBy(framed ?? text, isOverList);
    if (concept === undefined) return false;
    if (concept === 'objective' || /blockers|next/i.test(text)) return true;
    // Inside a Markdown section or a run of lines, "Done" and "Tests" may be what is said.
    if (isOverList && !awaitsAnswer) return true;
    // A wrong guess would put a blocker or a rule out of sight.
    const mayHide = concept === 'history' || concept === 'aside' || namesBlockers(this.#sectionName ?? '');
    return this.#afterBlank && this.#headingLevel < 2 && (framed !== undefined || !mayHide);
  }

  #isComment(text: string, indent: number): boolean {
    return (this.dialect === 'yaml-like' || (indent > 0 && this.#isUnderKey())) && !/^#\d/.test(text);
  }

  #isAmongKeys(): boolean {
    return this.dialect === 'yaml-like' || this.#brackets.isInside || this.#isUnderKey();
  }

  #isUnderKey(): boolean {
    const parent = this.#nesting.innermost;
    return parent?.label !== undefined && parent.kind !== 'heading' && shape.isKey(parent.label);
  }

  #readScalarLine(text: string, indent: number, { owner, isLiteral }: Scalar): void {
    const open = this.#open ?? owner;
    const bullet =
      isLiteral || owner.value === '' ? (shape.bulletOf(text) ?? this.#looseBulletInScalar(text, indent)) : undefined;
    if (bullet) this.#add('item', bullet.text, indent, bullet);
    else this.#continue(open, text, !isLiteral || (open !== owner && hangsUnder(open, indent)));
  }

  #looseBulletInScalar(text: string, indent: number): LooseBullet | undefined {
    const loose = looseBulletOf(text);
    return loose && (this.#isOneOfAList(loose, indent) || this.#opensItem(loose, indent, this.#open))
      ? loose
      : undefined;
  }

  #readFenced(fence: string, indent: number): void {
    const end = this.#unclosedFences.has(fence) ? this.end : this.#findLine((line) => line.trim().startsWith(fence));
    // A fence that never closes must not swallow the sections after it.
    if (end === this.end) this.#unclosedFences.add(fence);
    else this.#addCode(indent, end, 1);
  }

  #readTable(headerCells: readonly string[], indent: number): void {
    const headers = headerCells.map((header) => headOf(header, MAX_HEADER_LENGTH).replaceAll('*', ''));
    for (this.index += 2; this.#peek(0).includes('|'); this.index++) {
      const row = this.#add('item', '', indent, { marker: ROW });
      shape.cellsOf(this.#peek(0)).forEach((value, column) => {
        const label = headers[column] ?? '';
        const text = label === '' ? value : `${label}: ${value}`;
        if (value !== '') row.children.push({ ...row, kind: 'label', text, label, value, children: [] });
      });
    }
    this.index--;
    this.#open = undefined;
  }

  #peek(offset: number): string {
    return this.index + offset < this.end ? (this.lines[this.index + offset]?.trim() ?? '') : '';
  }

  #findLine(matches: (line: string) => boolean): number {
    let index = this.index + 1;
    while (index < this.end && !matches(this.lines[index] ?? '')) index++;
    return index;
  }

  /** `fenceLines` is 1 when the block opens and closes with a line of its own. */
  #addCode(indent: number, end: number, fenceLines: 0 | 1): void {
    const body = this.lines.slice(this.index + fenceLines, end).map((line) => line?.trim() ?? '');
    const block = this.#add('code', body.join('\n'), indent, { marker: fenceLines === 1 ? '`' : '' });
    this.index = Math.min(end - 1 + fenceLines, this.end - 1);
    block.endLine = this.index + 1;
  }

  #addHeading(text: string, level: number): Block {
    this.#headingLevel = level;
    const { label = text, value = '' } = shape.labelOf(text) ?? {};
    return this.#add('heading', text, 0, { marker: '#'.repeat(level), label, value });
  }

  #addText(kind: Block['kind'], text: string, indent: number, parts: Partial<Block> = {}): void {
    const isQuoted = text.startsWith('"') || text.startsWith("'");
    const labelled = kind === 'item' && !isQuoted ? shape.labelOf(text) : undefined;
    const isAmongKeys = this.#isAmongKeys();
    const block = this.#add(kind, text, indent, labelled ? { ...parts, ...labelled } : parts);
    const scalar = block.value.length <= 3 ? /^([>|])[-+]?\d?$/.exec(block.value) : null;
    if (scalar) {
      setValue(block, '');
      // The other fields of `- text: >` are indented as far as its key.
      this.#scalar = { owner: block, indent: labelled ? indent + 2 : indent, isLiteral: scalar[1] === '|' };
    } else if (block.label === undefined || text.startsWith('{') ? isAmongKeys : shape.isKey(block.label))
      this.#yamlBlocks.push(block);
  }

  #add(kind: Block['kind'], text: string, indent: number, parts: Partial<Block>): Block {
    const line = this.index + 1;
    const { label, value = text, marker = '', checked } = parts;
    // V8 copies a literal that holds another far more slowly.
    const children: Block[] = [];
    const block: Block = {
      kind,
      text,
      label,
      value,
      marker,
      checked,
      indent,
      line,
      endLine: line,
      wrappedLines: undefined,
      children,
    };
    this.#nesting.add(block, this.#afterBlank);
    const canWrap = kind === 'item' || kind === 'paragraph' || (kind === 'label' && value !== '');
    this.#open = canWrap ? block : undefined;
    if (!canWrap && label !== undefined) this.#sectionName = label;
    return block;
  }

  #continue(block: Block, text: string, isAttached: boolean): void {
    if (!block.wrappedLines) this.#wrapped.push(block);
    block.wrappedLines ??= block.value === '' ? [] : [{ text: block.value, line: block.line }];
    block.endLine = this.index + 1;
    block.wrappedLines.push({ text, line: block.endLine, isAttached });
    block.text += block.text === '' ? text : ` ${text}`;
    block.value += block.value === '' ? text : ` ${text}`;
  }
}

function opensLooseList(first: string, second: string): boolean {
  const { form, style } = looseBulletOf(first) ?? {};
  return form !== undefined && form !== 'emoji' && looseBulletOf(second)?.style === style;
}

function hangsUnder(open: Block, indent: number): boolean {
  return open.kind === 'item' && indent > open.indent;
}

/** Hard-wrapped prose can put a few words and a colon at the start of a line. */
function isWrappedProse(open: Block, label: string, value: string): boolean {
  if (!/^[a-z]/.test(label) || '.:!?'.includes(lastLineIn(open).slice(-1))) return false;
  const mayBeKey =
    open.label !== undefined || label.includes('_') || fieldNamed(label) !== undefined || !value.includes(' ');
  return label.includes(' ') || (open.kind === 'item' && !mayBeKey && open.indent === 0);
}
