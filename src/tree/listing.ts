import { BACKUP_FOLDER } from '../model/change.js';
import { partitionPoint, remember } from '../model/collections.js';
import { ROOT, lineage, parentOf } from '../model/paths.js';

/** The paths that a tree has listed so far, sorted so that a folder's files are one slice. */
export class Listing {
  #files: string[] = [];
  #known = new Set<string>();
  readonly #under = new Map<string, readonly string[]>();
  readonly #directlyIn = new Map<string, readonly string[]>();
  readonly #matching = new Map<RegExp, readonly string[]>();
  readonly #covered = new Set<string>();

  /** All of the tree has been listed. */
  isComplete = false;

  covers(path: string): boolean {
    return this.isComplete || lineage(path).some((each) => this.#covered.has(each));
  }

  add(covered: readonly string[], files: readonly string[]): void {
    for (const path of covered) this.#covered.add(path);
    this.isComplete = this.#covered.has(ROOT);
    const added = new Set(files.filter((path) => !BACKUP.test(path))).difference(this.#known);
    if (added.size === 0) return;
    this.#known = this.#known.size === 0 ? added : this.#known.union(added);
    this.#files = this.#files.concat([...added]).sort();
    for (const cache of [this.#under, this.#directlyIn, this.#matching]) cache.clear();
  }

  has(path: string): boolean {
    return this.#known.has(path);
  }

  hasUnder(folder: string): boolean {
    if (folder === ROOT) return true;
    const near = this.#near(folder);
    return near[indexIn(near, `${folder}/`)]?.startsWith(`${folder}/`) ?? false;
  }

  under(folder: string): readonly string[] {
    return folder === ROOT ? this.#files : remember(this.#under, folder, this.#slice);
  }

  matching(pattern: RegExp): readonly string[] {
    return remember(this.#matching, pattern, () => this.#files.filter((path) => pattern.test(path)));
  }

  directlyIn(folder: string): readonly string[] {
    return remember(this.#directlyIn, folder, this.#stepThrough);
  }

  /** Steps over each subfolder, so the cost follows the folder's own entries and not all that lies below it. */
  readonly #stepThrough = (folder: string): readonly string[] => {
    const prefix = folder === ROOT ? '' : `${folder}/`;
    const below = this.under(folder);
    const files: string[] = [];
    for (let index = 0; index < below.length;) {
      const path = below[index]!;
      const slash = path.indexOf('/', prefix.length);
      if (slash < 0) files.push(path);
      index = slash < 0 ? index + 1 : indexIn(below, `${path.slice(0, slash)}0`);
    }
    return files;
  };

  /** A list that holds all under the folder, and is short to search if its parent has been asked about. */
  #near(folder: string): readonly string[] {
    return this.#under.get(parentOf(folder)) ?? this.#files;
  }

  readonly #slice = (folder: string): readonly string[] => {
    const near = this.#near(folder);
    // "0" is the character after "/".
    return near.slice(indexIn(near, `${folder}/`), indexIn(near, `${folder}0`));
  };
}

function indexIn(sorted: readonly string[], path: string): number {
  return partitionPoint(sorted, (each) => each < path);
}

const BACKUP = new RegExp(`(?:^|/)\\.uai/\\${BACKUP_FOLDER}/`);
