export type Dialect = 'markdown' | 'labelled' | 'yaml-like';
/** One unit of a memory file, in any dialect. A table row is an item whose children are its cells. */
export interface Block {
    kind: 'heading' | 'label' | 'item' | 'paragraph' | 'code';
    /** The block's own text on one line, label included. Code keeps its line breaks. */
    text: string;
    /** The part before the colon, or the whole text of a heading or title. */
    label: string | undefined;
    /** The text after the label. */
    value: string;
    /** An item's bullet as typed, a heading's `#` marks, or `|` for a row. */
    marker: string;
    checked: boolean | undefined;
    indent: number;
    /** The first and last line of the block's own text, from 1. */
    line: number;
    endLine: number;
    /** Each line of a value that runs over several. */
    wrappedLines?: WrappedLine[] | undefined;
    children: Block[];
}
export interface WrappedLine {
    text: string;
    line: number;
    /** The layout ties it to the line before: it is indented under its bullet, or folded by YAML's `>`. */
    isAttached?: boolean;
}
export interface Outline {
    dialect: Dialect;
    frontMatter: Block[];
    blocks: Block[];
}
export declare const ROW = "|";
/** The last line of the block and all that it holds. */
export declare function lastLineOf(block: Block): number;
/** The blocks and everything below them, in reading order. */
export declare function flatten(blocks: readonly Block[], into?: Block[]): Block[];
