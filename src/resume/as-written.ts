import type { Facts } from '../memory/facts.js';
import type { Memory, MemoryStore } from '../memory/memory.js';
import { prettyJson } from '../text/json.js';
import { checksumOfDerived } from './checksum.js';
import { deriveUncut } from './derive.js';
import { GENERATOR_VERSION } from './document.js';
import { needsNoCut } from './lists.js';
import { stampIn } from './stamp.js';
import type { ParsedResume } from './stored.js';

/**
 * The resume file, if its text is exactly what `refresh` writes for these sources. That is the usual case, and such a
 * file need not be parsed or searched for faults. Any other file gets undefined, which says nothing against it.
 */
export function resumeAsWritten(store: MemoryStore, memory: Memory, facts: Facts): ParsedResume | undefined {
  const file = store.tree.text(memory.resumePath);
  if (!file || !needsNoCut(file.text)) return undefined;
  if (!mayBeFresh(memory, file.text)) return undefined;
  const document = deriveUncut(store, memory, facts, stampIn(file.text));
  if (!document) return undefined;
  document.integrity!.checksum = checksumOfDerived(document);
  if (prettyJson(document) !== file.text) return undefined;
  return { kind: 'parsed', file, document, isIntact: true, version: GENERATOR_VERSION };
}

/** Every source can be read, and the scope's own have their digests listed. This spares most stale files a derivation. */
function mayBeFresh({ sources, ownSources }: Memory, text: string): boolean {
  const digests = text.slice(text.lastIndexOf('source_digests'));
  return sources.every(({ file }) => file) && ownSources.every(({ file }) => digests.includes(file!.digest));
}
