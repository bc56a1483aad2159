import { memoize } from '../../model/collections.js';
import type { TextFile } from '../../text/text-file.js';
import { type Block, type Dialect, type Outline, flatten } from './block.js';
import { type Lines, withoutComments } from './comments.js';
import { headingOf } from './lines.js';
import { type Unpacked, unpackJson } from './packed-json.js';
import { Parser } from './parser.js';
import { unpackToml } from './toml.js';

export const outlineOf = memoize((file: TextFile): Outline => {
  const unpacked = unpackedJsonOf(file) ?? unpackToml(file.text);
  if (unpacked) {
    const blocks = new Parser(unpacked.lines, 0, unpacked.lines.length, 'yaml-like').parse();
    for (const block of flatten(blocks)) {
      const [line, endLine] = [unpacked.origins[block.line - 1], unpacked.origins[block.endLine - 1]];
      Object.assign(block, { line, endLine, wrappedLines: undefined });
    }
    return { dialect: 'yaml-like', frontMatter: [], blocks };
  }
  const unwrapped = withoutOuterFence(file.lines);
  const lines = file.text.includes('<!--') ? withoutComments(unwrapped) : unwrapped;
  const bodyStart = frontMatterEnd(lines);
  const dialect = dialectOf(lines, bodyStart);
  return {
    dialect,
    frontMatter: bodyStart === 0 ? [] : new Parser(lines, 1, bodyStart - 1, 'yaml-like').parse(),
    blocks: new Parser(lines, bodyStart, lines.length, dialect).parse(),
  };
});

/** The lines that a JSON object would have with each key on its own, if it is not written so. */
export function unpackedJsonOf(file: TextFile): Unpacked | undefined {
  return unpackJson(file.text.startsWith('```') ? withoutOuterFence(file.lines).join('\n') : file.text);
}

/** A file pasted from a chat may still be wrapped in its fence. */
function withoutOuterFence(lines: readonly string[]): readonly string[] {
  if (!lines[0]?.startsWith('```') || !/^`+(?:ya?ml|markdown|md|json|uai)\s*$/.test(lines[0])) return lines;
  const last = lines.findLastIndex((line) => line.trim() !== '');
  return last > 0 && /^`+\s*$/.test(lines[last]!) ? lines.with(0, '').with(last, '') : lines;
}

/** The index of the first line after the front matter. */
function frontMatterEnd(lines: Lines): number {
  if (lines[0]?.trimEnd() !== '---' || !/^(?:[\w"'-]+:|#(?!#))/.test(lines[1] ?? '')) return 0;
  const end = lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)\s*$|^##/.test(line ?? ''));
  return end > 0 && !lines[end]!.startsWith('#') ? end + 1 : 0;
}

/** The dialect settles only what a line is when it could be two things, such as a heading or a YAML comment. */
function dialectOf(lines: Lines, start: number): Dialect {
  let hashLines = 0;
  let keys = 0;
  let opensWithKey: boolean | undefined;
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line.startsWith('##') && headingOf(line) && !line.startsWith('####')) return 'markdown';
    if (line.startsWith('# ') && headsList(lines, index)) return 'markdown';
    if (line.startsWith('#')) hashLines++;
    else if (opensWithKey !== false && line.trim() !== '' && !line.startsWith('---')) {
      const isKeyLine = /^[a-z_][\w.-]{0,200}:(?:\s|$)/.test(line);
      opensWithKey ??= isKeyLine;
      if (isKeyLine) keys++;
    }
  }
  if (opensWithKey && (hashLines === 0 || keys > 1)) return 'yaml-like';
  return hashLines > 0 ? 'markdown' : 'labelled';
}

/** A YAML comment seldom stands between a blank line and a list that is not indented. */
function headsList(lines: Lines, index: number): boolean {
  return (
    index > 0 &&
    lines[index - 1]?.trim() === '' &&
    /^(?:[-*]|1\.) /.test(lines[index + 1]?.trimEnd() || (lines[index + 2] ?? ''))
  );
}

/** The blocks inside a fence that is marked as YAML. */
export function yamlIn(file: TextFile, code: Block): Block[] {
  const isYaml = /^\s*`+ ?ya?ml\s*$/.test(file.lines[code.line - 1] ?? '');
  return isYaml ? new Parser(file.lines, code.line, code.endLine - 1, 'yaml-like').parse() : [];
}
