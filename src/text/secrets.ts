import { memoize, partitionPoint, remember } from '../model/collections.js';
import { SECRET_PATTERNS, type SecretPattern } from './secret-patterns.js';
import { presetMatches } from './secretlint.js';
import type { Range } from './text-file.js';
import { ESCAPE_MARKS, type Reading, unescaped } from './unescape.js';

export interface Secret extends Range {
  kind: string;
}

/** Every credential that the preset knows holds one of these. Most memory holds none, and is spared loading it. */
const PRESET_MARKS = [
  /_(?<=(?:npm|gsk|hf|ntn|shp..|k_live|k_test|lin_api|_pat|gh[pousr]|glc|glsa|ops|vc[piark]|figd|cfk|cf[ua]t)_)(?:[\w+/-]{20}|\d)/,
  /-(?<=(?:xox.|xapp|sk-ant|glpat|tskey)-)/,
  /(?:KEY|[Kk]ey)["']?\s*(?::|=>?)\s*["']?[\w/+=]{40}/,
  /:\/\/(?:[^\s/]{1,600}@|hooks\.slack)/i,
  /T3BlbkFJ|PRIVATE KEY/,
  /(?:SG|hv[sbr])\.[\w-]|dapi[\dA-Fa-f]/,
];

/** No pattern matches across it, so a text's result does not depend on its neighbours. */
const SEPARATOR = '\n\0\n';

/** Shared, since a result is kept for each of thousands of files. */
const NONE: Secret[] = [];

type Match = [textIndex: number, secret: Secret];

/** The credentials in each text, in order and without overlaps. One pass over many texts is far quicker than many. */
export function findSecrets(texts: readonly string[]): Secret[][] {
  const content = texts.join(SEPARATOR);
  // A backslash may be an escape or a part of a password, so both readings count.
  const readings = readingsOf(texts, content);
  const unescapedMatches = matchesIn(readings.map(({ text }) => text)).map(([at, secret]): Match => {
    const { index, placeOf } = readings[at]!;
    return [index, { kind: secret.kind, ...placeOf(secret) }];
  });
  const found = texts.map(() => NONE);
  for (const [index, matches] of Map.groupBy(matchesIn(texts, content).concat(unescapedMatches), ([each]) => each))
    found[index] = withoutOverlaps(matches.map(([, secret]) => secret));
  return found;
}

export function holdsSecret(text: string): boolean {
  return findSecrets([text]).some((secrets) => secrets.length > 0);
}

function readingsOf(texts: readonly string[], content: string): (Reading & { index: number })[] {
  const escaped = new Set<number>();
  for (const mark of ESCAPE_MARKS)
    if (content.includes(mark)) texts.forEach((text, index) => text.includes(mark) && escaped.add(index));
  return [...escaped].flatMap((index) => {
    const reading = unescaped(texts[index]!);
    return reading ? [{ ...reading, index }] : [];
  });
}

function matchesIn(texts: readonly string[], content = texts.join(SEPARATOR)): Match[] {
  if (content === '') return [];
  const preset = PRESET_MARKS.some((mark) => mark.test(content)) ? presetMatches(content) : [];
  const matches = preset.concat(ownMatches(content));
  if (matches.length === 0) return [];
  let offset = 0;
  const starts = texts.map((text) => (offset += text.length + SEPARATOR.length) - text.length - SEPARATOR.length);
  return matches.map(({ kind, start, end }) => {
    const index = partitionPoint(starts, (each) => each <= start) - 1;
    const from = starts[index]!;
    return [index, { kind, start: start - from, end: Math.min(end - from, texts[index]!.length) }];
  });
}

function ownMatches(content: string): Secret[] {
  const marks = new Map<SecretPattern['mark'], boolean>();
  const isInContent = (mark: SecretPattern['mark']) =>
    typeof mark === 'string' ? content.includes(mark) : mark.test(content);
  return SECRET_PATTERNS.filter(({ mark }) => remember(marks, mark, isInContent)).flatMap((each) =>
    matchesOf(each, content),
  );
}

const patternOf = memoize(({ pattern }: SecretPattern) => pattern());

function matchesOf(secretPattern: SecretPattern, content: string): Secret[] {
  const { kind, confirm } = secretPattern;
  const pattern = patternOf(secretPattern);
  const found: Secret[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(content); match; match = pattern.exec(content)) {
    const [start, end] = match.indices?.groups?.secret ?? [match.index, pattern.lastIndex];
    if (confirm?.(content.slice(start, end), match) !== false) found.push({ kind, start, end });
    // After a label with no value, what stood in the value's place may be the next label.
    else if (start > match.index && /\s/.test(content[start - 1]!)) pattern.lastIndex = start;
  }
  return found;
}

function withoutOverlaps(secrets: Secret[]): Secret[] {
  const merged: Secret[] = [];
  for (const secret of secrets.sort((a, b) => a.start - b.start)) {
    const previous = merged.at(-1);
    if (previous && secret.start < previous.end) previous.end = Math.max(previous.end, secret.end);
    else merged.push(secret);
  }
  return merged;
}
