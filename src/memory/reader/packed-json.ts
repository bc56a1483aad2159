// JSON with several keys on a line, laid out with one each. It goes by tokens, so that a repeated key, a large number
// or a second record hides nothing.
import { KIB, MAX_JSON_DEPTH } from '../../model/limits.js';

export interface Unpacked {
  lines: string[];
  /** For each line, the one in the file that it came from. */
  origins: number[];
}

/** Unpacking multiplies the size by up to the depth. */
export const LONGEST_UNPACKED_TEXT = 512 * KIB;

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
const TOKEN = new RegExp(String.raw`\s+|//.*|/\*[^]*?\*/|${STRING.source}|[[\]{}:,]|[\w.+-]+`, 'gy');
const OPENS_PACKED = /^\s*(?:\[[ \t]*)?\{[ \t]*"/;
const NAMES_WORK = /block|next|step|task|action|todo|status/i;

/** Undefined when the text is not JSON, or the parser can read it as it stands. */
export function unpackJson(text: string): Unpacked | undefined {
  if (text.length > LONGEST_UNPACKED_TEXT || !/^\s*(?:\[\s*)?\{/.test(text)) return undefined;
  if (!OPENS_PACKED.test(text) && !text.split('\n').some(buriesAKey)) return undefined;
  const [lines, origins]: [string[], number[]] = [[], []];
  let [depth, line, length, previous] = [0, 1, 0, ','];
  for (const [token] of text.matchAll(TOKEN)) {
    length += token.length;
    if (/^[\s/]/.test(token)) {
      line += token.split('\n').length - 1;
      continue;
    }
    const [opens, closes] = ['[{'.includes(token), ']}'.includes(token)];
    if (closes) depth--;
    if (depth < 0 || depth > MAX_JSON_DEPTH || (depth === 0 && !opens && !closes)) return undefined;
    if (closes ? !'[{'.includes(previous) : depth === 0 || '[{,'.includes(previous)) {
      lines.push('  '.repeat(depth));
      origins.push(line);
    }
    lines[lines.length - 1] += token === ':' ? ': ' : withoutEscapes(token);
    if (opens) depth++;
    previous = token;
  }
  return depth === 0 && length === text.length ? { lines, origins } : undefined;
}

/** `"state": {"blockers": []}`: after the line's own key comes one that holds a list or names work. */
function buriesAKey(line: string): boolean {
  if (!/^\s*"/.test(line)) return false;
  return [...line.matchAll(STRING)].slice(1).some(({ 0: key, index }) => {
    const value = /^ ?: ?(.)/.exec(line.slice(index + key.length, index + key.length + 4))?.[1];
    return value !== undefined && ('[{'.includes(value) || NAMES_WORK.test(key));
  });
}

function withoutEscapes(token: string): string {
  try {
    return token.includes('\\') ? JSON.stringify(JSON.parse(token)) : token;
  } catch {
    return token;
  }
}
