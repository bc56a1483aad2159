// Finds the commands of npm, pnpm, Yarn and Bun that run a package script.
import type { Range, TextFile } from '../../text/text-file.js';

export interface ScriptMention extends Range {
  script: string;
  /** The package that a flag or `cd` picks, by name or by folder. */
  selector: string | undefined;
  /** The flag that stands for "any package": `--recursive`, `--workspaces`, or pnpm's `--workspace-root`. */
  isAnyPackage: boolean;
  /** With no such script, the package manager would run a program of that name. */
  mayBeProgram: boolean;
}

const COMMAND = /(?<![\w./@-])(npm|pnpm|yarn|bun)((?: (?!(?:p?npm|yarn|bun) )[^\s`&|;#(),]{1,100}){1,8})/g;
const SELECTS = /^(?:--filter|-F|--workspace|--prefix|-C|--dir|--cwd)$/;
const ANY_PACKAGE = /^(?:-r|--recursive|--workspaces|-ws|-w|--workspace-root)$/;
const HARMLESS = /^(?:-s|--silent|-q|--quiet|--parallel|--stream|--bun)$/;
const SCRIPT_NAME = /^[a-z]\w*(?:[:.-]\w+)*$/i;
/** Neither a command of a package manager nor a well-known program. */
const USUAL_SCRIPT = /:|^(?:build|dev|start|test|lint|format|fmt|typecheck|type-check|preview|coverage|e2e)(?:-|$)/;

export function scriptMentionsIn({ text }: TextFile): ScriptMention[] {
  const mentions: ScriptMention[] = [];
  COMMAND.lastIndex = 0;
  for (let match = COMMAND.exec(text); match; match = COMMAND.exec(text)) {
    const mention = parse(match[1]!, match[2]!.slice(1).split(' '), match.index);
    if (!mention) continue;
    mention.selector ??= folderEnteredAt(text, match.index);
    mentions.push(mention);
  }
  return mentions;
}

/** The folder of a `cd` that is chained to the command. */
function folderEnteredAt(text: string, start: number): string | undefined {
  if (text[start - 2] !== '&' && text[start - 2] !== ';') return undefined;
  return /\bcd ([^\s`;&]+) ?(?:&&|;) $/.exec(text.slice(Math.max(0, start - 200), start))?.[1];
}

function parse(tool: string, words: readonly string[], start: number): ScriptMention | undefined {
  let selector: string | undefined;
  let script: string | undefined;
  let isAnyPackage = false;
  let saysRun = false;
  let last = 0;
  for (let at = 0; at < words.length && words[at] !== '--'; at++) {
    const word = words[at]!;
    const { 0: flag = '', 1: value } = word.startsWith('-') ? word.split('=') : [];
    const selects = tool === 'npm' ? flag === '-w' : tool === 'yarn' && at === 0 && word === 'workspace';
    if (selects || SELECTS.test(flag)) selector = (value ?? words[++at] ?? '').replace(/["']/g, '');
    else if (flag === '--if-present') return undefined;
    else if (ANY_PACKAGE.test(flag)) isAnyPackage = true;
    else if (script !== undefined || HARMLESS.test(flag)) continue;
    else if (!saysRun && (word === 'run' || word === 'run-script')) saysRun = true;
    else {
      const keepsColon = at === words.length - 1 && word.endsWith(':');
      script = keepsColon || /\w$/.test(word) ? word : word.replace(/[.:]?["']?\.?$/, '');
      last = at;
      // Only npm reads flags of its own after the script's name.
      if (tool !== 'npm') break;
    }
  }
  if (script === undefined || !SCRIPT_NAME.test(script) || !runsScript(tool, script, saysRun)) return undefined;
  const end = start + [tool, ...words.slice(0, last), script].join(' ').length;
  return { script, selector, isAnyPackage, mayBeProgram: !saysRun || !tool.endsWith('npm'), start, end };
}

function runsScript(tool: string, script: string, saysRun: boolean): boolean {
  // `npm run env` is built in.
  if (script === 'env') return false;
  if (tool === 'npm') return saysRun || script === 'test' || script === 'start';
  if (tool === 'bun' && !saysRun && (script === 'test' || script === 'build')) return false;
  return (tool === 'pnpm' && saysRun) || USUAL_SCRIPT.test(script);
}
