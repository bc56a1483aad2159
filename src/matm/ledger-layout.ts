// Writes pointers in the layout that the ledger already has, and keeps every other byte.
import { labelOn } from '../memory/edit/layout.js';
import { type LedgerRecord, fieldOf, ledgerRecordsOf } from '../memory/ledger.js';
import { type Block, flatten, lastLineOf } from '../memory/reader/block.js';
import { outlineOf } from '../memory/reader/outline.js';
import { wordsOf } from '../memory/reader/vocabulary.js';
import { type Splice, appended } from '../text/splice.js';
import type { TextFile } from '../text/text-file.js';

type Fields = Record<string, string>;

export function additionOf(file: TextFile, records: readonly Fields[]): Splice {
  const last = ledgerRecordsOf(file).at(-1);
  const [first, second] = last?.fields.values() ?? [];
  const labels = [...(last?.fields.values() ?? [])].map(({ label }) => label ?? '');
  const usesWords = labels.some((label) => /^[A-Z]/.test(label));
  const linesOf = (fields: Fields, opening: string, indent: string) =>
    Object.entries(fields).map(
      ([key, value], index) => `${index === 0 ? opening : indent}${usesWords ? sentenceCase(key) : key}: ${value}`,
    );
  const leadOf = (block: Block) => /^\s*(?:[-*+]\s+)?/.exec(file.lines[block.line - 1]!)![0];

  if (first && second && first.children.includes(second)) {
    const insert = records.flatMap((fields) => linesOf(fields, leadOf(first), leadOf(second)));
    return { line: lastLineOf(first) + 1, remove: 0, insert };
  }
  const emptyList = last ? undefined : flatten(outlineOf(file).blocks).find((block) => isEmptyList(file, block));
  if (emptyList) {
    const indent = leadOf(emptyList);
    const items = records.flatMap((fields) => linesOf(fields, `${indent}  - `, `${indent}    `));
    return { line: emptyList.line, remove: 1, insert: [`${indent}${emptyList.label}:`, ...items] };
  }
  const lead = first ? leadOf(first).trimStart() : '';
  return appended(file, records.flatMap((fields) => ['', ...linesOf(fields, lead, lead)]).slice(1));
}

/** Sets the fields that differ. One that a person removed stays away. */
export function revisionsOf(file: TextFile, record: LedgerRecord, fields: Fields): Splice[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    const block = fieldOf(record, wordsOf(key));
    if (!block || block.value === value) return [];
    const label = labelOn(file.lines[block.line - 1]!) ?? `${key}:`;
    return { line: block.line, remove: block.endLine - block.line + 1, insert: [`${label} ${value}`] };
  });
}

function isEmptyList(file: TextFile, { line, children }: Block): boolean {
  return children.length === 0 && /^\s*(?:records|pointers):\s*(?:\[\]\s*)?$/.test(file.lines[line - 1]!);
}

function sentenceCase(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' ');
}
