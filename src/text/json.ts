import { type ObjectNode, type ValueNode, parse } from '@humanwhocodes/momoa';
import { memoize } from '../model/collections.js';
import { messageOf } from '../model/errors.js';
import type { Span } from '../model/finding.js';
import { MAX_JSON_DEPTH } from '../model/limits.js';
import { describeSyntaxError } from './json-errors.js';
import type { TextFile } from './text-file.js';

export type JsonPath = readonly (string | number)[];

export interface JsonFault extends Span {
  reason: string;
}

export type ParsedJson = { value: unknown; fault?: undefined } | { fault: JsonFault };

/** `jsonc` also takes comments and trailing commas. */
export type JsonDialect = 'json' | 'jsonc';

export function prettyJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** For text whose faults nobody is told about. */
export function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses JSON that has one meaning for every reader: no duplicate key, unsafe integer or lone surrogate. */
export function parseJson(file: TextFile, dialect: JsonDialect = 'json'): ParsedJson {
  const plain = parsePlain(file.text);
  if (plain) return plain;
  const tooDeep = offsetPastDepthLimit(file.text);
  if (tooDeep !== undefined) {
    return { fault: { reason: `nesting is deeper than the limit of ${MAX_JSON_DEPTH}`, ...file.spanAt(tooDeep) } };
  }
  try {
    return { value: evaluate(syntaxTree(file.text, dialect), file) };
  } catch (error) {
    if (endsEarly(file.text, dialect))
      return { fault: { reason: 'unexpected end of input', ...file.spanAt(file.text.trimEnd().length) } };
    const offset = Math.min(offsetOf(error), file.text.length);
    return { fault: { reason: describeSyntaxError(messageOf(error), file.text, offset), ...file.spanAt(offset) } };
  }
}

/** Where a value is, or its key, or else the nearest enclosing value that exists. The file must parse. */
export function locateJson(file: TextFile, path: JsonPath, part: 'key' | 'value' = 'value'): Span {
  let node = treeOf(file);
  let marked = node.loc;
  for (const step of path) {
    const member = node.type === 'Object' ? membersOf(node).get(String(step)) : undefined;
    const child = node.type === 'Array' ? node.elements[Number(step)]?.value : member?.value;
    if (!child) break;
    node = child;
    marked = member && (part === 'key' || child.loc.end.line > child.loc.start.line) ? member.name.loc : child.loc;
  }
  return file.spanAt(marked.start.offset, marked.end.offset);
}

export function formatJsonPath(path: JsonPath): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index > 0 ? `.${step}` : step)).join('');
}

const treeOf = memoize((file: TextFile) => syntaxTree(file.text, 'jsonc'));
const membersOf = memoize((node: ObjectNode) => new Map(node.members.map((member) => [keyOf(member.name), member])));

/**
 * The quick way, for text with nothing to report. A duplicate key drops at least one string from the parsed value, so
 * there is none when the value holds as many strings as the text does.
 */
function parsePlain(text: string): ParsedJson | undefined {
  const value = parseOrUndefined(text);
  if (value === undefined || /\\u[dD]/.test(text)) return undefined;
  const unescaped = text.includes('\\') ? text.replace(/\\./g, '') : text;
  let quotes = 0;
  for (let at = unescaped.indexOf('"'); at >= 0; at = unescaped.indexOf('"', at + 1)) quotes++;
  return quotes === 2 * countStrings(value, 1) ? { value } : undefined;
}

/** Keys included. NaN when the value is too deep or holds an unsafe number. */
function countStrings(value: unknown, depth: number): number {
  if (typeof value === 'string') return 1;
  if (typeof value !== 'object' || value === null) return Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER ? NaN : 0;
  if (depth > MAX_JSON_DEPTH) return NaN;
  const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = members === value ? 0 : members.length;
  for (let at = 0; at < members.length; at++)
    count += typeof members[at] === 'string' ? 1 : countStrings(members[at], depth + 1);
  return count;
}

function syntaxTree(text: string, dialect: JsonDialect): ValueNode {
  return parse(text, { mode: dialect, allowTrailingCommas: dialect === 'jsonc' }).body;
}

function offsetOf(error: unknown): number {
  return isRecord(error) && typeof error.offset === 'number' ? error.offset : 0;
}

/** At the end of the text the parser blames the last token, so it is given one more. Whole JSON would reject that too. */
function endsEarly(text: string, dialect: JsonDialect): boolean {
  const faultAt = (tried: string) => {
    try {
      return void syntaxTree(tried, dialect);
    } catch (error) {
      return offsetOf(error);
    }
  };
  return faultAt(text) !== undefined && faultAt(`${text}\n@`)! >= text.length;
}

/** The parser recurses, so depth is counted before it runs. */
function offsetPastDepthLimit(text: string): number | undefined {
  let depth = 0;
  let inString = false;
  for (const { 0: token, index } of text.matchAll(/\\.|["[\]{}\n]/g)) {
    if (token === '"') inString = !inString;
    else if (token === '\n') inString = false;
    else if (inString) continue;
    else if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    else if (token.length === 1 && ++depth > MAX_JSON_DEPTH) return index;
  }
  return undefined;
}

function keyOf(name: { type: 'String'; value: string } | { type: 'Identifier'; name: string }): string {
  return name.type === 'String' ? name.value : name.name;
}

function evaluate(node: ValueNode, file: TextFile): unknown {
  const reject = (reason: string, at: { loc: ValueNode['loc'] } = node): never => {
    throw Object.assign(new SyntaxError(reason), { offset: at.loc.start.offset });
  };
  switch (node.type) {
    case 'Object': {
      const members = new Map<unknown, unknown>();
      for (const { name, value } of node.members) {
        const key = name.type === 'String' ? evaluate(name, file) : name.name;
        if (members.has(key)) reject('this key appears twice in its object', name);
        members.set(key, evaluate(value, file));
      }
      return Object.fromEntries(members);
    }
    case 'Array':
      return node.elements.map((element) => evaluate(element.value, file));
    case 'String':
      if (/[\0-\x1f]/.test(file.text.slice(node.loc.start.offset, node.loc.end.offset))) {
        reject('a string holds a raw line break or control character');
      }
      return node.value.isWellFormed() ? node.value : reject('a string holds a lone surrogate');
    case 'Number':
      return Math.abs(node.value) <= Number.MAX_SAFE_INTEGER ? node.value : reject('a number is beyond 2^53');
    case 'Boolean':
      return node.value;
    default:
      return null;
  }
}
