// CODEOWNERS as GitHub reads it, which is not quite gitignore: `dir/*` is not recursive, and `!` and `[ ]` are invalid.
import { ROOT, lineage } from '../model/paths.js';

/** GitHub uses the first of these that exists. */
export const CODEOWNERS_PATHS: readonly string[] = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];

/** GitHub does not load a larger file at all. */
const MAX_CODEOWNERS_BYTES = 3_000_000;

const OWNER = /^(?:@[\w-]+(?:\/[\w.-]+)?|[^@\s]+@[^@\s]+)$/;

export function isOwner(text: string): boolean {
  return OWNER.test(text);
}

interface OwnersLine {
  number: number;
  pattern: string;
  owners: string[];
  segments: string[];
}

/** Whether a path has an owner. The last matching line wins, and one with no owner takes ownership away. */
export function ownershipIn(text: string): (path: string) => boolean {
  const linesMatching = matcherOf(text);
  return (path) => (linesMatching(path).at(-1)?.owners.length ?? 0) > 0;
}

/** Gives the lines that match a path, in order. A monorepo has lines for each package, so only those above it are tried. */
export function matcherOf(text: string): (path: string) => OwnersLine[] {
  const byStart = Map.groupBy(validLinesIn(text), ({ segments }) => {
    const firstWildcard = segments.findIndex((segment) => /[*?]/.test(segment));
    return segments.slice(0, firstWildcard).join('/') || ROOT;
  });
  return (path) => {
    const names = path.split('/');
    return lineage(path)
      .flatMap((start) => byStart.get(start) ?? [])
      .filter(({ segments }) => matchesInOrder(segments, names, '**', matchesName))
      .sort((a, b) => a.number - b.number);
  };
}

function validLinesIn(text: string): OwnersLine[] {
  const lines = Buffer.byteLength(text) > MAX_CODEOWNERS_BYTES ? [] : text.split('\n');
  return lines.flatMap((line, index) => {
    const [pattern = '', ...rest] = line.trim().split(/(?<!\\)\s+/);
    const comment = rest.findIndex((word) => word.startsWith('#'));
    const owners = comment < 0 ? rest : rest.slice(0, comment);
    const isValid = pattern !== '' && !/^(?:[#!]|\\#)|(?<!\\)[[\]]|\*\*\*/.test(pattern) && owners.every(isOwner);
    return isValid ? [{ number: index + 1, pattern, owners, segments: segmentsOf(pattern) }] : [];
  });
}

/** At least one of them has a wildcard. */
function segmentsOf(pattern: string): string[] {
  const named = pattern.replace(/\\(.)/g, '$1').split('/').filter(Boolean);
  const isAnchored = pattern.startsWith('/') || named.length > 1;
  const last = named.at(-1);
  const below = pattern.endsWith('/') || last === '**' ? ['*', '**'] : last === '*' && isAnchored ? [] : ['**'];
  return [...(isAnchored ? [] : ['**']), ...named, ...below];
}

function matchesName(pattern: string, name: string): boolean {
  return (
    pattern === name ||
    (/[*?]/.test(pattern) && matchesInOrder(pattern, name, '*', (wanted, found) => wanted === '?' || wanted === found))
  );
}

/** Wildcard matching that returns only to the last wildcard, so no pattern can make it explode. */
function matchesInOrder(
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
  wildcard: string,
  matches: (wanted: string, found: string) => boolean,
): boolean {
  let at = 0;
  let retry: { at: number; index: number } | undefined;
  for (let index = 0; index < items.length;) {
    if (pattern[at] === wildcard) retry = { at: ++at, index };
    else if (at < pattern.length && matches(pattern[at]!, items[index]!)) [at, index] = [at + 1, index + 1];
    else if (retry) [at, index] = [retry.at, ++retry.index];
    else return false;
  }
  while (pattern[at] === wildcard) at++;
  return at === pattern.length;
}
