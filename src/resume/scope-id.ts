import type { Memory, MemoryStore } from '../memory/memory.js';
import { flatten } from '../memory/reader/block.js';
import { outlineOf } from '../memory/reader/outline.js';
import { isPlaceholder } from '../memory/reader/phrases.js';
import { AGENTS_ROLE } from '../memory/roles.js';
import { declaredUnder } from '../memory/scopes.js';
import type { Briefing } from '../model/briefing.js';
import { ROOT, isWithin } from '../model/paths.js';
import { findHiddenText } from '../text/hidden-text.js';
import type { TextFile } from '../text/text-file.js';
import { slug } from '../text/words.js';

/** `scopeId` in `AGENTS.md`, else the name in the scope's own identity file, else its path. Never the clone's name. */
export function scopeIdOf(store: MemoryStore, memory: Memory): string {
  const { path, declarations } = memory.scope;
  const safeFile = (wanted: string) => {
    const file = memory.ownSources.find(({ role }) => role === wanted)?.file;
    return file && store.hazards.isClean(file) ? file : undefined;
  };
  const declared = declarations.scopeId !== undefined && safeFile(AGENTS_ROLE) ? declarations.scopeId : undefined;
  const identity = safeFile('identity');
  return slug(declared ?? (identity && nameIn(identity)) ?? (path === ROOT ? '' : path), 80) || 'root';
}

function nameIn(identity: TextFile): string | undefined {
  const { frontMatter, blocks } = outlineOf(identity);
  return flatten([...frontMatter, ...blocks]).find(
    ({ label = '', value }) =>
      /^(?:(?:project|product|package)(?:[ _-]name)?|name|scope[ _-]id)$/i.test(label) &&
      value.length <= 60 &&
      value !== '' &&
      !isPlaceholder(value) &&
      !(identity.text.includes('\\u') && findHiddenText(value).length > 0),
  )?.value;
}

/** The scope as a briefing names it, to someone in `folder`. */
export function describeScope(store: MemoryStore, memory: Memory, folder: string): Briefing['scope'] {
  const inherited = declaredUnder(memory.scope).some((declared) => isWithin(folder, declared));
  return { id: scopeIdOf(store, memory), path: memory.scope.path, inherited };
}
