import { memoize } from '../model/collections.js';
import { ARCHIVE_FOLDER } from '../model/names.js';
import { childOf, isWithin, resolveWithin } from '../model/paths.js';
import type { Memory, Source } from './memory.js';
import { flatten } from './reader/block.js';
import { outlineOf } from './reader/outline.js';

/** A place where a source names one of the scope's archives together with its checksum. */
export interface ColdPointer {
  target: string;
  sha256: string;
  source: Source;
  line: number;
}

export const coldPointersOf = memoize((memory: Memory): readonly ColdPointer[] => {
  const { path, folder } = memory.scope;
  const archives = childOf(folder, ARCHIVE_FOLDER);
  return memory.ownSources.flatMap((source) => {
    if (!source.file?.text.includes(ARCHIVE_FOLDER)) return [];
    return flatten(outlineOf(source.file).blocks).flatMap((block) => {
      if (block.kind !== 'item' && block.kind !== 'paragraph') return [];
      const words = [block, ...block.children]
        .flatMap(({ text }) => text.split(/[\s`"'(),;<>[\]]+/))
        .map((word) => word.replace(/\.$/, ''));
      const digests = words.flatMap((word) => /^(?:sha-?256:)?([\da-f]{64})$/i.exec(word)?.[1] ?? []);
      const targets = new Set(
        words.filter((word) => word.includes(ARCHIVE_FOLDER)).map((word) => resolveWithin(path, word)),
      );
      const [target, ...others] = [...targets].filter(
        (each) => each !== undefined && each !== archives && isWithin(each, archives),
      );
      // With two files or two checksums in one item, which belongs to which is a guess.
      const isClear = target !== undefined && others.length === 0 && digests.length === 1;
      return isClear ? [{ target, sha256: digests[0]!.toLowerCase(), source, line: block.line }] : [];
    });
  });
});
