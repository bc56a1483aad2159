import type { DerivationSettings } from '../config/settings.js';
import { memoize, remember } from '../model/collections.js';
import { HOT_FILE_BUDGET_BYTES } from '../model/limits.js';
import { AGENTS_FILE, ARCHIVE_FOLDER, GENERATED_FILES, MATM_FOLDER, MIRROR_FILE, RESUME_FILE } from '../model/names.js';
import { ROOT, byCodeUnit, childOf, lineage, nameOf, parentOf, relativeTo } from '../model/paths.js';
import { globMatcher, isGlob } from '../text/glob.js';
import type { TextFile } from '../text/text-file.js';
import { type Content, LINK_TO_NOTHING, type Tree } from '../tree/tree.js';
import { Hazards } from './hazards.js';
import { LEDGER_ROLE } from './ledger.js';
import { type Entry, readEntries } from './reader/entries.js';
import { type Vocabulary, vocabularyFor } from './reader/vocabulary.js';
import * as roles from './roles.js';
import { type Scope, Scopes, chainOf } from './scopes.js';

export interface Source {
  path: string;
  role: string;
  /** The scope whose file this is: an ancestor, for an inherited one. */
  owner: Scope;
  content: Content;
  /** Undefined when the content is not valid text. */
  file: TextFile | undefined;
}

/** One scope's files. */
export interface Memory {
  scope: Scope;
  /** The scope's own, sorted by path, then those that it inherits, nearest first. */
  sources: readonly Source[];
  ownSources: readonly Source[];
  /** Every file of the memory folder, hot or cold. */
  paths: readonly string[];
  resumePath: string;
}

/** A file that is a source if it is there. */
type Candidate = Pick<Source, 'path' | 'role'>;

/** A scope's hot `.uai` files. */
interface HotFiles {
  all: Candidate[];
  pathsByRole: Map<string, string[]>;
  inheritable: Candidate[];
}

/** Cold memory, and a file's attributes as macOS keeps them on some disks. */
const NOT_HOT = new RegExp(`^(?:${ARCHIVE_FOLDER}|exports|${MATM_FOLDER})/|(?:^|/)\\._[^/]*$`);

/** Reads the memory of a tree's scopes, each file once however many scopes inherit it. */
export class MemoryStore {
  readonly hazards = new Hazards();
  readonly vocabulary: Vocabulary;
  readonly #ownPaths = new Map<Scope, Candidate[]>();
  readonly #sources = new Map<string, Source>();
  readonly #memories = new Map<Scope, Memory>();
  readonly #entries = new Map<Source, readonly Entry[]>();
  #configured: Map<Scope | undefined, string[]> | undefined;
  #lender: MemoryStore | undefined;

  constructor(
    readonly tree: Tree,
    readonly settings: DerivationSettings,
    readonly scopes = new Scopes(tree),
  ) {
    this.vocabulary = vocabularyFor(settings.sections);
  }

  /** Whether the two take the same headings for the same things. */
  readsLike(other: MemoryStore): boolean {
    return JSON.stringify(this.settings.sections) === JSON.stringify(other.settings.sections);
  }

  /** Two versions of a repository have most of their memory in common, and that is then read once. */
  borrowFrom(lender: MemoryStore): void {
    this.tree.borrowFrom(lender.tree);
    if (this.readsLike(lender)) this.#lender = lender;
  }

  /** Reads and scans the scopes' files in one batch. `sources` leaves out cold memory, which a derivation never needs. */
  load(scopes: readonly Scope[], extent: 'sources' | 'everything'): Memory[] {
    const ancestors = new Set(scopes.flatMap(({ parent }) => chainOf(parent)));
    this.tree.load(scopes.flatMap((scope) => this.#beside(scope)));
    const inherited = [...ancestors].flatMap((owner) => this.#hotFiles(owner).inheritable.map(pathOf));
    const wanted = new Set(inherited);
    for (const scope of scopes) {
      this.#own(scope).forEach(({ path }) => wanted.add(path));
      if (extent === 'everything') this.scopes.filesOf(scope.folder).forEach((path) => wanted.add(path));
      else GENERATED_FILES.forEach((name) => wanted.add(childOf(scope.folder, name)));
    }
    const paths = [...wanted];
    this.tree.prefetch(paths);
    this.hazards.scan(paths.map((path) => this.tree.read(path).file).filter((file) => file !== undefined));
    return scopes.map((scope) => this.memoryOf(scope));
  }

  memoryOf(scope: Scope): Memory {
    return remember(this.#memories, scope, () => {
      const ownSources = this.#present(scope, this.#own(scope)).sort((a, b) => byCodeUnit(a.path, b.path));
      const sources = [...ownSources];
      for (const ancestor of chainOf(scope.parent)) {
        const taken = new Set(sources.map(({ role }) => role));
        const isLacking = ({ role }: Source) => !taken.has(role) || roles.ACCUMULATED_ROLES.includes(role);
        sources.push(...this.#offeredBy(ancestor).filter(isLacking));
      }
      return {
        scope,
        sources,
        ownSources,
        paths: this.scopes.filesOf(scope.folder),
        resumePath: childOf(scope.folder, RESUME_FILE),
      };
    });
  }

  entriesOf(source: Source): readonly Entry[] {
    return this.#entries.get(source) ?? remember(this.#entries, source, this.#readEntries);
  }

  hotPathsWithRole(scope: Scope, role: string): readonly string[] {
    return this.#hotFiles(scope).pathsByRole.get(role) ?? [];
  }

  readonly #readEntries = ({ path, file, role }: Source): readonly Entry[] => {
    if (!file) return [];
    const lent = this.#lender && this.#lender.#sources.get(path);
    if (lent?.file === file && lent.role === role) return this.#lender!.entriesOf(lent);
    return readEntries(file, roles.SUBJECT_OF_ROLE.get(role), this.vocabulary);
  };

  readonly #hotFiles = memoize((scope: Scope): HotFiles => {
    const all: Candidate[] = [];
    const pathsByRole = new Map<string, string[]>();
    for (const path of this.scopes.filesOf(scope.folder)) {
      const name = relativeTo(scope.folder, path);
      if (!/\.uai$/i.test(name) || name === RESUME_FILE || NOT_HOT.test(name)) continue;
      const role = name.includes('/') ? roles.NESTED_ROLE : roles.roleOfName(name);
      all.push({ path, role });
      remember(pathsByRole, role, () => []).push(path);
    }
    return { all, pathsByRole, inheritable: all.filter(({ role }) => isInheritable(role)) };
  });

  #own(scope: Scope): Candidate[] {
    return remember(this.#ownPaths, scope, () => {
      const own = new Map<string, string>();
      const resumePath = childOf(scope.folder, RESUME_FILE);
      for (const path of this.#configuredFor(scope))
        if (!path.startsWith(resumePath) && !isGenerated(scope, path)) own.set(path, roles.EXTRA_ROLE);
      for (const path of this.#beside(scope)) {
        own.set(path, nameOf(path) === roles.README_ROLE ? roles.README_ROLE : roles.EXTRA_ROLE);
      }
      own.set(childOf(scope.path, AGENTS_FILE), roles.AGENTS_ROLE);
      if (!scope.fault) own.set(childOf(scope.folder, roles.README_ROLE), roles.README_ROLE);
      for (const { path, role } of this.#hotFiles(scope).all) own.set(path, role);
      const candidates: Candidate[] = [];
      own.forEach((role, path) => candidates.push({ path, role }));
      return candidates;
    });
  }

  readonly #offeredBy = memoize((scope: Scope) => this.#present(scope, this.#hotFiles(scope).inheritable));

  readonly #beside = memoize((scope: Scope) => besideCandidates(this.tree, scope.path));

  #configuredFor(scope: Scope): string[] {
    if (!this.#configured) {
      this.#configured = new Map();
      const { sources } = this.settings;
      const starts = sources.map((source) => lineage(source).find((folder) => !isGlob(folder)) ?? ROOT);
      this.tree.load(starts);
      const matches = globMatcher(sources);
      for (const path of new Set(
        starts.flatMap((start) => (this.tree.hasFile(start) ? [start] : this.tree.filesUnder(start))),
      )) {
        if (matches(path)) remember(this.#configured, this.scopes.around(parentOf(path)), () => []).push(path);
      }
    }
    return this.#configured.get(scope) ?? [];
  }

  #present(owner: Scope, candidates: readonly Candidate[]): Source[] {
    const present: Source[] = [];
    for (const { path, role } of candidates) {
      const content = this.tree.read(path);
      if (content.kind === 'absent' || content.kind === 'folder' || isEditorLock(path, content)) continue;
      const file = content.kind === 'text' ? content.file : undefined;
      // A link to the resume file would make it its own source, and so stale for ever.
      if (file && file.realPath !== path && isGenerated(owner, file.realPath)) continue;
      const source = { path, role, owner, content, file };
      const known = remember(this.#sources, path, () => source);
      // What the config adds to one scope may be another's own file.
      present.push(known.owner === owner ? known : source);
    }
    return present;
  }
}

/** The sources that may lie beside a folder's `.uai/`. */
export function besideCandidates(tree: Tree, folder: string): string[] {
  return tree.candidatesIn(folder, (path) => /[^/]\.uai$/i.test(path) || nameOf(path) === roles.README_ROLE);
}

/** Emacs marks a file that is being edited with a link to nothing. */
export function isEditorLock(path: string, content: Content): boolean {
  return content.kind === 'unreadable' && content.reason === LINK_TO_NOTHING && nameOf(path).startsWith('.#');
}

function pathOf({ path }: Candidate): string {
  return path;
}

function isGenerated({ folder }: Scope, path: string): boolean {
  return path === childOf(folder, RESUME_FILE) || path === childOf(folder, MIRROR_FILE);
}

function isInheritable(role: string): boolean {
  return roles.INHERITED_ROLES.includes(role) || roles.ACCUMULATED_ROLES.includes(role);
}

export function sourceWithRole(memory: Memory, role: string): Source | undefined {
  return memory.sources.find((source) => source.role === role);
}

/** A scope's own `.uai` files in its memory folder, which an agent loads at every start. */
export function hotSources(memory: Memory): Source[] {
  return memory.ownSources.filter(
    ({ role }) => role !== roles.AGENTS_ROLE && role !== roles.README_ROLE && role !== roles.EXTRA_ROLE,
  );
}

/** The ledger is looked up and not read whole, and grows by design. */
export function oversizedSources(memory: Memory): Source[] {
  return hotSources(memory).filter(
    ({ role, file }) => role !== LEDGER_ROLE && sizeOfText(file) > HOT_FILE_BUDGET_BYTES,
  );
}

/** The same for every encoding and line end. */
export function sizeOfText(file: TextFile | undefined): number {
  return Buffer.byteLength(file?.text ?? '');
}
