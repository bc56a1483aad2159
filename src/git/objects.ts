import { createHash } from 'node:crypto';
import { GuardError } from '../model/errors.js';
import { type Repository, git, records } from './run.js';

export interface ObjectEntry {
  path: string;
  id: string;
  kind: 'file' | 'link' | 'submodule';
}

export function listCommit(repository: Repository, treeish: string, paths: readonly string[]): ObjectEntry[] {
  return parseEntries(git(repository, ['ls-tree', '-r', '-z', '--full-tree', treeish, '--', ...paths]), 2);
}

export function listIndex(repository: Repository): ObjectEntry[] {
  return parseEntries(git(repository, ['ls-files', '-z', '--stage']), 1);
}

/** Each blob's bytes, or only its size when that is over `maxBytes`. */
export function readBlobs(
  repository: Repository,
  ids: readonly string[],
  maxBytes: number,
): Map<string, Buffer | number> {
  const blobs = new Map<string, Buffer | number>();
  if (ids.length === 0) return blobs;
  const wanted: [id: string, size: number][] = [];
  for (const header of git(repository, ['cat-file', '--batch-check'], lines(ids)).toString().trimEnd().split('\n')) {
    const [id = '', , size] = header.split(' ');
    if (size === undefined) {
      throw new GuardError(
        'git',
        `git object ${id} is missing from this clone`,
        'Fetch it, or clone without a filter.',
      );
    }
    if (Number(size) > maxBytes) blobs.set(id, Number(size));
    else wanted.push([id, Number(size)]);
  }
  const output = git(repository, ['cat-file', '--batch'], lines(wanted.map(([id]) => id)));
  let offset = 0;
  for (const [id, size] of wanted) {
    const start = output.indexOf('\n', offset) + 1;
    blobs.set(id, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}

/** Whether git would give the bytes this id. */
export function isBlobOf(id: string, bytes: Uint8Array): boolean {
  const hash = createHash(id.length === 40 ? 'sha1' : 'sha256');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}

/** Stores the texts with one process, and returns their ids. */
export function writeBlobs(repository: Repository, texts: readonly string[]): string[] {
  const commands = texts.map((text) => `blob\nmark :1\ndata ${Buffer.byteLength(text)}\n${text}\nget-mark :1\n`);
  return git(repository, ['fast-import', '--quiet'], commands.join('')).toString().trimEnd().split('\n');
}

function lines(ids: readonly string[]): string {
  return ids.map((id) => `${id}\n`).join('');
}

function parseEntries(output: Buffer, idField: number): ObjectEntry[] {
  return records(output).map((record) => {
    const tab = record.indexOf('\t');
    const kind = record.startsWith('120000') ? 'link' : record.startsWith('160000') ? 'submodule' : 'file';
    return { path: record.slice(tab + 1), id: record.slice(0, tab).split(' ')[idField]!, kind };
  });
}
