import type { Memory } from '../memory/memory.js';
import { STATE_ROLES } from '../memory/roles.js';
import { relativeTo, resolveWithin } from '../model/paths.js';
import type { JsonPath } from '../text/json.js';
import type { Tree } from '../tree/tree.js';
import type { ResumeDocument } from './document.js';
import type { ParsedResume } from './stored.js';

/** A source that is no longer what the resume file says it was. */
export interface Drift {
  path: string;
  kind: 'changed' | 'added' | 'removed';
  /** The digest that the resume file lists. */
  listed?: string;
}

export interface BrokenReference {
  at: JsonPath;
  /** Undefined when the reference leaves the repository. */
  target: string | undefined;
  reason: string;
}

/** A backslash is a slash, as other tools write it, unless it is in the name of a source. */
function resolveFrom({ scope, sources }: Memory, written: string): string | undefined {
  const named = written.includes('\\')
    ? sources.find(({ path }) => relativeTo(scope.path, path) === written)
    : undefined;
  return named?.path ?? resolveWithin(scope.path, written);
}

export function driftOf(tree: Tree, memory: Memory, { document, version }: ParsedResume): Drift[] {
  const unlisted = new Map(memory.sources.map((source) => [source.path, source]));
  const drift: Drift[] = [];
  for (const { path: written, checksum } of document.integrity?.source_digests ?? []) {
    const path = resolveFrom(memory, written);
    if (path === undefined) continue;
    const content = tree.read(path);
    const wasSource = unlisted.delete(path);
    if (content.kind === 'absent' || content.kind === 'folder') drift.push({ path, kind: 'removed' });
    else if (!content.file?.hasDigest(checksum) || (wasSource && content.kind !== 'text'))
      drift.push({ path, kind: 'changed', listed: checksum });
  }
  const mustBeListed =
    version === undefined ? memory.ownSources.filter(({ role }) => STATE_ROLES.includes(role)) : memory.sources;
  return drift.concat(mustBeListed.flatMap(({ path }) => (unlisted.has(path) ? [{ path, kind: 'added' }] : [])));
}

export function brokenReferencesOf(tree: Tree, memory: Memory, document: Partial<ResumeDocument>): BrokenReference[] {
  const { authoritative_refs = {}, cold_memory, integrity, next_loop, writeback_policy: writeBack } = document;
  const broken: BrokenReference[] = [];
  const resolve = (written: string, at: JsonPath) => {
    const target = resolveFrom(memory, written);
    if (target === undefined) broken.push({ at, target, reason: 'is outside the repository' });
    return target;
  };
  const mustExist = (written: string, at: JsonPath, sha256?: string) => {
    const target = resolve(written, at);
    if (target === undefined) return;
    const content = tree.read(target);
    if (content.kind === 'absent') broken.push({ at, target, reason: 'does not exist' });
    else if (content.kind === 'unreadable' && !content.file) broken.push({ at, target, reason: content.reason });
    else if (sha256 !== undefined && !content.file?.hasDigest(sha256))
      broken.push({ at, target, reason: 'no longer has the listed checksum' });
  };

  for (const [name, path] of Object.entries(authoritative_refs)) mustExist(path, ['authoritative_refs', name]);
  // A cold reference with a scheme points into hosted memory, which is never followed.
  cold_memory?.refs?.forEach(
    ({ path, sha256 }, index) =>
      /^(?:matm|https):\/\//.test(path) || mustExist(path, ['cold_memory', 'refs', index, 'path'], sha256),
  );
  integrity?.source_digests?.forEach(({ path }, index) =>
    resolve(path, ['integrity', 'source_digests', index, 'path']),
  );
  // The files to write back to may be yet to be created.
  next_loop?.if_blocked?.required_updates?.forEach((path, index) =>
    resolve(path, ['next_loop', 'if_blocked', 'required_updates', index]),
  );
  writeBack?.must_update_before_success?.forEach((path, index) =>
    resolve(path, ['writeback_policy', 'must_update_before_success', index]),
  );
  resolve(writeBack?.update_decisions_if_changed ?? '.', ['writeback_policy', 'update_decisions_if_changed']);
  return broken;
}
