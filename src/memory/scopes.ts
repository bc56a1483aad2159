import { BACKUP_FOLDER } from '../model/change.js';
import { remember } from '../model/collections.js';
import { GuardError } from '../model/errors.js';
import { MAX_SCOPES } from '../model/limits.js';
import { AGENTS_FILE, CONFIG_FILE, MEMORY_FOLDER, RESUME_FILE } from '../model/names.js';
import { ROOT, byCodeUnit, childOf, isWithin, lineage, nameOf, parentOf, resolveWithin } from '../model/paths.js';
import type { Tree } from '../tree/tree.js';
import { type Declarations, declarationsOf } from './front-matter.js';

export interface Scope {
  path: string;
  /** The memory folder. */
  folder: string;
  parent: Scope | undefined;
  declarations: Declarations;
  /** Why the memory folder cannot be used. */
  fault: { path: string; line: number; reason: string } | undefined;
}

const MARKS_A_SCOPE = /(?:^|\/)(?:\.uai(?:\/|$)|AGENTS\.md$)/;
/** On macOS and Windows, an agent finds these files in any letter case. */
export const READ_BY_AGENTS = new RegExp(MARKS_A_SCOPE.source, 'i');

/** Finds the scopes of a tree. Finding one looks only at the folders above it. */
export class Scopes {
  readonly #at = new Map<string, Scope | undefined>();

  constructor(private readonly tree: Tree) {}

  /** Lists, in one go, all that `around(folder)` and the reading of that scope will ask for. */
  loadAround(folder: string, alsoLoad: readonly string[] = []): void {
    this.tree.load([CONFIG_FILE, ...lineage(folder).flatMap(marksOf), ...alsoLoad]);
  }

  at(path: string): Scope | undefined {
    return remember(this.#at, path, () => this.#find(path));
  }

  /** The nearest scope that holds the path. */
  around(path: string): Scope | undefined {
    return this.at(path) ?? (path === ROOT ? undefined : this.around(parentOf(path)));
  }

  /** The scopes at or under the folder, parents first. */
  under(folder: string, isExcluded: (path: string) => boolean = () => false): Scope[] {
    const candidates = new Set([folder]);
    const withMemory = new Set<string>();
    for (const path of this.tree.filesMatching(READ_BY_AGENTS, folder)) {
      const mark = MARKS_A_SCOPE.exec(path);
      if (!mark) continue;
      const holder = path.slice(0, mark.index) || ROOT;
      candidates.add(holder);
      if (mark[0].includes(MEMORY_FOLDER)) withMemory.add(holder);
    }
    const wanted = [...candidates].filter((path) => isWithin(path, folder) && !isExcluded(path));
    if (wanted.filter((path) => withMemory.has(path)).length > MAX_SCOPES) {
      const help = 'Check one folder at a time, or list folders under `exclude` in the config.';
      throw new GuardError('limit', `there are more scopes than the limit of ${MAX_SCOPES}`, help);
    }
    return this.among(wanted.sort(parentsFirst));
  }

  /** Those of the folders that are scopes, found with one batch of reads. */
  among(folders: readonly string[]): Scope[] {
    this.tree.prefetch(folders.flatMap(marksOf));
    return folders.flatMap((path) => this.at(path) ?? []);
  }

  /** The files of a memory folder. One that is tracked and was deleted is among them, and reads as absent. */
  filesOf(folder: string): readonly string[] {
    const files = this.tree.filesUnder(folder);
    // No tree lists the backups in a folder of the usual name.
    return nameOf(folder) === MEMORY_FOLDER
      ? files
      : files.filter((path) => !isWithin(path, childOf(folder, BACKUP_FOLDER)));
  }

  #find(path: string): Scope | undefined {
    const parent = path === ROOT ? undefined : this.around(parentOf(path));
    const agentsPath = childOf(path, AGENTS_FILE);
    const declarations = declarationsOf(this.tree.text(agentsPath));
    const scope: Scope = { path, folder: childOf(path, MEMORY_FOLDER), parent, declarations, fault: undefined };
    const declared = declarations.localUaiRoot;
    const folder = declared && resolveWithin(path, declared.value);
    if (declared && folder !== scope.folder) {
      const reason =
        folder === undefined
          ? 'is outside the repository'
          : isWithin(path, folder) && nameOf(folder) !== MEMORY_FOLDER
            ? 'is not a folder of its own'
            : this.#leavesMemoryBehind(scope.folder, folder)
              ? `leaves the files in ${MEMORY_FOLDER}/ unchecked`
              : undefined;
      if (folder === undefined || reason || !this.#holdsFiles(folder)) {
        return {
          ...scope,
          fault: {
            path: agentsPath,
            line: declared.line,
            reason: `sets a localUaiRoot that ${reason ?? 'holds no files'}`,
          },
        };
      }
      scope.folder = folder;
    }
    if (this.tree.hasFile(scope.folder)) {
      const linked = this.tree.read(scope.folder);
      if (linked.kind === 'unreadable')
        return { ...scope, fault: { path: scope.folder, line: 1, reason: linked.reason } };
      if (linked.kind === 'folder') scope.folder = linked.realPath;
    }
    const holder = chainOf(parent).find((ancestor) => isWithin(scope.folder, ancestor.folder));
    if (!holder) return this.#holdsFiles(scope.folder) ? scope : undefined;
    // An ancestor's check does not compare a resume file that lies deeper in its folder, and agents here would read it.
    const isBorrowed = scope.folder !== holder.folder && !isWithin(path, holder.folder);
    if (!isBorrowed || !this.tree.hasFile(childOf(scope.folder, RESUME_FILE))) return undefined;
    const usual = childOf(path, MEMORY_FOLDER);
    const place = this.tree.hasFile(usual) ? { path: usual, line: 1 } : { path: agentsPath, line: declared?.line ?? 1 };
    const reason = "leads to a resume file inside another scope's memory folder";
    return { ...scope, fault: { ...place, reason } };
  }

  /** Agents look in the usual folder whatever `AGENTS.md` says. */
  #leavesMemoryBehind(usual: string, declared: string): boolean {
    const linked = this.tree.hasFile(usual) ? this.tree.read(usual) : undefined;
    if (linked?.kind === 'unreadable') return true;
    return this.filesOf(linked?.kind === 'folder' ? linked.realPath : usual).some(
      (path) => /\.uai$|\/readme\.human$/i.test(path) && !isWithin(path, declared) && this.tree.hasFile(path),
    );
  }

  #holdsFiles(folder: string): boolean {
    if (this.tree.filesUnder(folder).length === 0) this.tree.adoptIgnored(folder);
    return this.filesOf(folder).some((path) => this.tree.hasFile(path));
  }
}

/** The paths that say whether a folder is a scope. */
function marksOf(folder: string): string[] {
  return [childOf(folder, MEMORY_FOLDER), childOf(folder, AGENTS_FILE)];
}

/** The scope, then each scope above it. */
export function chainOf(scope: Scope | undefined): Scope[] {
  const chain: Scope[] = [];
  for (let each = scope; each; each = each.parent) chain.push(each);
  return chain;
}

/** The folders that a scope's `AGENTS.md` declares as nested scopes. */
export function declaredUnder(scope: Scope): string[] {
  return scope.declarations.nestedScopes.flatMap(({ value }) => {
    const path = resolveWithin(scope.path, value.replace(/[\\/](?:AGENTS\.md|\.uai[\\/]?)$/, ''));
    return path !== undefined && path !== scope.path && isWithin(path, scope.path) ? [path] : [];
  });
}

export function parentsFirst(a: string, b: string): number {
  return byCodeUnit(a === ROOT ? '' : a, b === ROOT ? '' : b);
}
