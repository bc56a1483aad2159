// The YAML mirror is compared as text, so that not even a comment can be slipped into it. That is why it has a fixed
// layout of its own, which no library upgrade can change.
import type { Memory, MemoryStore } from '../memory/memory.js';
import { BACKUP_FOLDER, type Change } from '../model/change.js';
import { MIRROR_FILE } from '../model/names.js';
import { childOf } from '../model/paths.js';
import { canonicalJson } from '../text/canonical-json.js';
import type { TextFile } from '../text/text-file.js';
import { planWrite } from '../write/changes.js';
import type { ResumeDocument } from './document.js';

const HEADER = '# A read-only copy of next-recursive-prompt.uai. `uai-guard refresh` writes it.';

export function mirrorPathOf({ scope }: Memory): string {
  return childOf(scope.folder, MIRROR_FILE);
}

export function mirrorOf(document: ResumeDocument): string {
  return `${[HEADER, ...linesOf(document)].join('\n')}\n`;
}

export function isOurMirror(file: TextFile | undefined): boolean {
  return file?.text.startsWith(HEADER) === true;
}

/** Writes the mirror when the settings ask for one, and otherwise removes ours. `replaced` is the document before. */
export function planMirror(
  { tree, settings }: MemoryStore,
  memory: Memory,
  document: ResumeDocument,
  replaced?: ResumeDocument,
): Change[] {
  const path = mirrorPathOf(memory);
  const { folder } = memory.scope;
  const { file, kind } = tree.read(path);
  if (settings.mirror ? file?.text === mirrorOf(document) : !isOurMirror(file)) return [];
  const isUnedited = kind === 'absent' || file?.text === mirrorOf(replaced ?? document);
  const change = planWrite(tree, path, folder, settings.mirror ? mirrorOf(document) : null);
  return [{ ...change, backupFolder: isUnedited ? undefined : childOf(folder, BACKUP_FOLDER) }];
}

function linesOf(value: object): string[] {
  return Object.entries(value).flatMap(([key, member]: [string, unknown]) => {
    if (member === undefined) return [];
    const lead = Array.isArray(value) ? '-' : `${/^[a-z_]+$/.test(key) ? key : canonicalJson(key)}:`;
    const nested = typeof member === 'object' && member !== null ? linesOf(member) : [];
    // A JSON scalar, and an empty list or object, is YAML as it is.
    if (nested.length === 0) return [`${lead} ${canonicalJson(member)}`];
    return lead === '-'
      ? nested.map((line, index) => `${index === 0 ? '-' : ' '} ${line}`)
      : [lead, ...nested.map((line) => `  ${line}`)];
  });
}
