import {
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readSync,
  readdirSync,
  readlinkSync,
  realpathSync,
} from 'node:fs';
import { sep } from 'node:path';
import { LOCK_FOLDER } from '../model/change.js';
import { remember } from '../model/collections.js';
import { systemCode } from '../model/errors.js';
import { KIB, MAX_FILE_BYTES, MIB } from '../model/limits.js';
import { childOf, parentOf } from '../model/paths.js';
import type { Stored } from './backend.js';

export function tooLarge(size: number): Stored {
  return { kind: 'unreadable', reason: `is ${size} bytes, over the limit of ${MAX_FILE_BYTES / MIB} MiB` };
}

const SMALL_FILE_BYTES = 64 * KIB;
const scratch = Buffer.allocUnsafeSlow(SMALL_FILE_BYTES + 1);

/** The files under one folder on disk. It follows no link: the tree does that, and keeps inside the repository. */
export class Disk {
  readonly #inside = new Map<string, boolean>();

  /** `root` must be a real path. */
  constructor(readonly root: string) {}

  read(path: string): Stored {
    try {
      const bytes = this.#smallFile(path);
      if (bytes) return { kind: 'file', bytes };
      const stats = this.#stat(path);
      // Git printed a name that is not UTF-8, which cannot be opened from its decoded form.
      if (!stats && path.includes('\uFFFD')) return { kind: 'unreadable', reason: 'has a name that is not UTF-8' };
      if (!stats) return { kind: 'absent' };
      if (!this.#isInside(parentOf(path)))
        return { kind: 'unreadable', reason: 'is behind a link that leaves the repository' };
      if (stats.isSymbolicLink()) return { kind: 'link', target: readlinkSync(this.#absolute(path)) };
      if (stats.isDirectory()) return { kind: 'folder' };
      if (!stats.isFile()) return { kind: 'unreadable', reason: 'is not a regular file' };
      if (stats.size > MAX_FILE_BYTES) return tooLarge(stats.size);
      return { kind: 'file', bytes: readFileSync(this.#absolute(path)) };
    } catch (error) {
      if (systemCode(error) === undefined) throw error;
      return { kind: 'unreadable', reason: `cannot be read (${systemCode(error)})` };
    }
  }

  exists(path: string): boolean {
    // The first is far cheaper, and misses only a link to nothing.
    return existsSync(this.#absolute(path)) || this.#stat(path) !== undefined;
  }

  isFolder(path: string): boolean {
    return this.#stat(path)?.isDirectory() === true && this.#isInside(path);
  }

  isLink(path: string): boolean {
    return this.#stat(path)?.isSymbolicLink() === true;
  }

  namesIn(folder: string): string[] {
    return this.isFolder(folder) ? readdirSync(this.#absolute(folder)) : [];
  }

  /** Every file at or under the path, leaving out installed packages, other repositories and our locks. */
  walk(path: string): string[] {
    if (!this.isFolder(path)) return this.exists(path) ? [path] : [];
    const files: string[] = [];
    const folders = [path];
    for (const folder of folders) {
      const entries = readdirSync(this.#absolute(folder), { withFileTypes: true });
      if (folder !== path && entries.some(({ name }) => name === '.git')) continue;
      for (const entry of entries) {
        if (entry.name !== 'node_modules' && entry.name !== LOCK_FOLDER)
          (entry.isDirectory() ? folders : files).push(childOf(folder, entry.name));
      }
    }
    return files;
  }

  #absolute(path: string): string {
    return `${this.root}/${path}`;
  }

  #stat(path: string) {
    try {
      return lstatSync(this.#absolute(path), { throwIfNoEntry: false });
    } catch (error) {
      if (['ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes(systemCode(error) ?? '')) return undefined;
      throw error;
    }
  }

  #isInside(folder: string): boolean {
    return remember(this.#inside, folder, this.#leadsInside);
  }

  readonly #leadsInside = (folder: string): boolean => {
    const real = realpathSync.native(this.#absolute(folder));
    // With no link on the way here, there is none on the way to the parent.
    if (real === this.#absolute(folder)) this.#inside.set(parentOf(folder), true);
    return (real + sep).startsWith(this.root.endsWith(sep) ? this.root : this.root + sep);
  };

  /** Asking what a path is costs as much as reading it, so that waits until the path proves to be anything unusual. */
  #smallFile(path: string): Uint8Array | undefined {
    // Windows cannot open a file without following a link.
    if (!constants.O_NOFOLLOW) return undefined;
    let descriptor: number | undefined;
    try {
      if (!this.#isInside(parentOf(path))) return undefined;
      descriptor = openSync(this.#absolute(path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      const length = readSync(descriptor, scratch, 0, SMALL_FILE_BYTES, 0);
      const isWhole = length > 0 && readSync(descriptor, scratch, SMALL_FILE_BYTES, 1, length) === 0;
      return isWhole ? Buffer.from(scratch.subarray(0, length)) : undefined;
    } catch {
      return undefined;
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
}
