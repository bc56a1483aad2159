import type { Change } from '../model/change.js';
import { remember } from '../model/collections.js';
import { ROOT, childOf, isWithin, lineage, parentOf, resolveWithin } from '../model/paths.js';
import { TextFile } from '../text/text-file.js';
import type { Backend, Stored } from './backend.js';
import { Listing } from './listing.js';

/** A path's content with links followed. `file` is there whenever bytes could be read, valid text or not. */
export type Content =
  | { kind: 'text'; file: TextFile }
  | { kind: 'unreadable'; reason: string; line: number; file?: TextFile }
  | { kind: 'folder'; realPath: string; file?: undefined }
  | { kind: 'absent'; file?: undefined };

export const LINK_TO_NOTHING = 'is a link to something absent or ignored';

const MAX_LINK_HOPS = 32;
const READ_AHEAD_BATCH = 500;
/** Git looks for about this many files in the time that a check spends on one memory file. */
const FILES_SWEPT_PER_FILE_READ = 50;

function unreadable(reason: string): Content {
  return { kind: 'unreadable', reason, line: 1 };
}

/** A read-only view of a repository. It lists and reads on demand, and remembers; `load` and `prefetch` take batches. */
export class Tree {
  readonly #listing = new Listing();
  readonly #stored = new Map<string, Stored>();
  readonly #contents = new Map<string, Content>();
  readonly #folders = new Map<string, boolean>();
  readonly #behindNoLink = new Set<string>();
  readonly #ignoredFolders = new Map<string, boolean>();
  #deleted: Set<string> | undefined;
  #sweep: Promise<unknown> | undefined;
  #lender: Tree | undefined;

  constructor(private readonly backend: Backend) {}

  /** Lists everything at or under the paths in one go. */
  load(paths: readonly string[]): void {
    if (this.#listing.isComplete) return;
    const unknown = paths.filter((path) => !this.#listing.covers(path));
    if (unknown.length === 0) return;
    const { files, complete } = this.backend.list(unknown);
    this.#listing.add(complete ? [ROOT] : unknown, files);
  }

  /** Lists the whole tree. Where that means waiting, the time goes into reading the files that match. */
  async loadAhead(pattern: RegExp): Promise<void> {
    const search = this.backend.startListing?.();
    if (!search) return;
    this.#listing.add([], search.known);
    const wanted = this.#listing.matching(pattern);
    let rest: string[] | undefined;
    for (let at = 0; at < wanted.length && !rest; at += READ_AHEAD_BATCH) {
      for (const path of wanted.slice(at, at + READ_AHEAD_BATCH)) {
        const stored = search.readAtHand(path);
        if (stored.kind !== 'absent') this.#stored.set(path, stored);
        // A link has to wait, since where it leads may not be listed yet.
        if (stored.kind === 'file') this.read(path);
      }
      rest = await Promise.race([search.rest, new Promise<undefined>((resolve) => setImmediate(resolve, undefined))]);
    }
    this.#listing.add([ROOT], await search.rest);
    if (search.known.length > FILES_SWEPT_PER_FILE_READ * wanted.length) return;
    // Without an answer, each file is looked for on its own.
    this.#sweep = search.findDeleted().then(
      (paths) => (this.#deleted = new Set(paths)),
      () => undefined,
    );
  }

  /** Waits for what `loadAhead` left running, which spares a look at the disk for each file that is asked about. */
  async catchUp(): Promise<void> {
    await this.#sweep;
  }

  /** From now on, a file that the other tree has read is taken from there if its bytes are the same here. */
  borrowFrom(lender: Tree): void {
    this.#lender = lender;
  }

  /** Reads the paths in one go, and then what the links among them lead to. */
  prefetch(paths: readonly string[], hops = 0): void {
    this.load(paths);
    const unread = [...new Set(paths.filter((path) => !this.#stored.has(path) && this.#listing.has(path)))];
    this.#readListed(unread);
    const targets = unread.flatMap((path) => {
      const stored = this.#stored.get(path)!;
      return stored.kind === 'link' ? (resolveWithin(parentOf(path), stored.target) ?? []) : [];
    });
    if (targets.length > 0 && hops < MAX_LINK_HOPS) this.prefetch(targets, hops + 1);
  }

  /** Every file under the folder, sorted. A tracked file that was deleted is listed, and reads as absent. */
  filesUnder(folder: string): readonly string[] {
    this.load([folder]);
    return this.#listing.under(folder);
  }

  /** Those that match. All who ask with one pattern share one pass over the listing. */
  filesMatching(pattern: RegExp, folder: string): readonly string[] {
    this.load([folder]);
    return this.#listing.matching(pattern).filter((path) => path !== folder && isWithin(path, folder));
  }

  /** The paths directly in the folder that `accept` takes. They may include folders and ignored files. */
  candidatesIn(folder: string, accept: (path: string) => boolean): string[] {
    if (!this.backend.namesIn) this.load([folder]);
    const names = this.#listing.covers(folder) ? undefined : this.backend.namesIn?.(folder).sort();
    return (names?.map((name) => childOf(folder, name)) ?? this.#listing.directlyIn(folder)).filter(accept);
  }

  /** Makes the files of a wholly ignored folder part of this tree. */
  adoptIgnored(folder: string): void {
    remember(this.#ignoredFolders, folder, () => {
      const files = this.backend.listIgnored?.(folder) ?? [];
      this.#listing.add([], files);
      this.#behindNoLink.clear();
      return files.length > 0;
    });
  }

  isIgnoredWhole(folder: string): boolean {
    return this.#ignoredFolders.get(folder) === true;
  }

  /** Whether a file, a link or a submodule is there, without reading it. */
  hasFile(path: string): boolean {
    this.load([path]);
    if (!this.#listing.has(path)) return false;
    const stored = this.#stored.get(path);
    if (stored) return stored.kind !== 'absent';
    return this.#deleted ? !this.#deleted.has(path) : (this.backend.exists?.(path) ?? true);
  }

  hasFolder(path: string): boolean {
    this.load([path]);
    const isLeft = () => path === ROOT || (this.backend.exists?.(path) ?? true) || this.#holdsFile(path);
    return this.#listing.hasUnder(path) && remember(this.#folders, path, isLeft);
  }

  /** Those of the paths that git ignores, or would if they existed. */
  ignoredAmong(paths: readonly string[]): Set<string> {
    return this.backend.ignored?.(paths) ?? new Set();
  }

  read(path: string): Content {
    return this.#contents.get(path) ?? remember(this.#contents, path, () => this.#follow(path));
  }

  /** The file, if it is there and is valid text. */
  text(path: string): TextFile | undefined {
    const content = this.read(path);
    return content.kind === 'text' ? content.file : undefined;
  }

  /** This tree as it would be after the changes. */
  with(changes: readonly Pick<Change, 'path' | 'bytes'>[]): Tree {
    const written = new Map(changes.map(({ path, bytes }) => [path, bytes]));
    const storedAt = (path: string): Stored => {
      const bytes = written.get(path);
      return bytes === undefined ? this.#storedAt(path) : bytes ? { kind: 'file', bytes } : { kind: 'absent' };
    };
    return new Tree({
      ...this.backend,
      startListing: undefined,
      holds: undefined,
      list: (paths) => {
        this.load(paths);
        const below = paths.flatMap((path) => (this.#listing.has(path) ? [path] : this.#listing.under(path)));
        const asked = new Set(paths);
        const added = [...written.keys()].filter((path) => lineage(path).some((each) => asked.has(each)));
        return { files: [...below, ...added].filter((path) => written.get(path) !== null), complete: false };
      },
      read: (paths) => {
        this.prefetch(paths);
        return paths.map(storedAt);
      },
      exists: (path) => written.has(path) || (this.backend.exists?.(path) ?? true),
    });
  }

  #readListed(paths: readonly string[]): void {
    const unread = paths.filter((path) => !this.#borrow(path));
    if (unread.length === 0) return;
    this.backend.read(unread).forEach((stored, index) => this.#stored.set(unread[index]!, stored));
  }

  #borrow(path: string): boolean {
    const content = this.#lender && this.#lender.#contents.get(path);
    if (content?.file?.realPath !== path || !this.backend.holds?.(path, content.file.bytes)) return false;
    this.#stored.set(path, { kind: 'file', bytes: content.file.bytes });
    this.#contents.set(path, content);
    return true;
  }

  #holdsFile(folder: string): boolean {
    return this.#listing.under(folder).some((path) => this.hasFile(path));
  }

  #storedAt(path: string): Stored {
    const known = this.#stored.get(path);
    if (known) return known;
    this.load([path]);
    if (!this.#listing.has(path)) return { kind: this.#listing.hasUnder(path) ? 'folder' : 'absent' };
    this.#readListed([path]);
    return this.#stored.get(path)!;
  }

  #follow(path: string): Content {
    let current = path;
    for (let hops = 0; hops <= MAX_LINK_HOPS; hops++) {
      const stored = this.#storedAt(current);
      if (stored.kind === 'file') {
        const file = new TextFile(path, stored.bytes, current);
        const { flaw } = file;
        return flaw ? { kind: 'unreadable', ...flaw, file } : { kind: 'text', file };
      }
      if (stored.kind === 'folder') return { kind: 'folder', realPath: current };
      if (stored.kind === 'unreadable') return unreadable(stored.reason);
      const link = stored.kind === 'link' ? current : this.#linkAround(parentOf(current));
      const linked = link === undefined ? undefined : this.#storedAt(link);
      if (link === undefined || linked?.kind !== 'link') {
        return hops > 0 && this.#isLink(path) ? unreadable(LINK_TO_NOTHING) : { kind: 'absent' };
      }
      const target = resolveWithin(parentOf(link), linked.target + current.slice(link.length));
      if (target === undefined) return unreadable('is a link that is absolute or leaves the repository');
      current = target;
    }
    return unreadable('is a link that loops');
  }

  #linkAround(path: string): string | undefined {
    if (path === ROOT || this.#behindNoLink.has(path)) return undefined;
    const link = this.#isLink(path) ? path : this.#linkAround(parentOf(path));
    if (link === undefined && this.#listing.isComplete) this.#behindNoLink.add(path);
    return link;
  }

  #isLink(path: string): boolean {
    return this.#listing.has(path) && this.#storedAt(path).kind === 'link';
  }
}
