import type { BaselineName, ProfileName } from '../config/schema.js';
import type { Policy } from '../config/settings.js';
import { remember } from '../model/collections.js';
import { AGENTS_FILE, MANIFEST_FILE } from '../model/names.js';
import { childOf, isWithin, parentOf } from '../model/paths.js';
import { globMatcher } from '../text/glob.js';
import { type JsonFault, isRecord, parseJson } from '../text/json.js';
import type { Tree } from '../tree/tree.js';
import { BASELINES, DEFAULT_BASELINE, FRONT_DOOR_ROLE, MANIFEST_ROLE, PROFILES } from './baselines.js';
import { type MemoryStore } from './memory.js';
import { README_ROLE } from './roles.js';
import type { Scope } from './scopes.js';

export interface Requirement {
  role: string;
  /** The baseline or profile that asks for it. */
  requiredBy: string;
  /** The file that meets it, the scope's own or an ancestor's. */
  path: string | undefined;
  isInheritable: boolean;
}

const CODE_FILE =
  /\.(?:[cm]?[jt]sx?|py[iw]?|ipynb|rb|go|rs|java|kts?|scala|groovy|gradle|clj[sc]?|swift|mm?|[ch](?:pp|xx|\+\+)?|cc|hh|cs|fsx?|vb|(?:cs|fs|vb|vcx)proj|slnx?|php|p[lm]|lua|r|jl|dart|exs?|erl|hs|mli?|zig|nim|v|sv|vhdl?|asm|s|f9\d|cob|sol|sql|(?:ba|z|k|fi)?sh|ps[md]?1|bat|cmd|tf|hcl|nix|bzl|cmake|mk|vue|svelte|astro|html?|s?css|proto|wat|cu|el|tcl|gd)$|(?:^|\/)(?:(?:gnu)?makefile|dockerfile|containerfile|justfile|rakefile|jenkinsfile|cmakelists\.txt|package\.json|pyproject\.toml|cargo\.toml|go\.mod|pom\.xml|action\.ya?ml|\.gitlab-ci\.yml|azure-pipelines\.yml|(?:docker-)?compose\.ya?ml|\.(?:github\/workflows|circleci)\/[^/]+\.ya?ml)$/i;

export function isCodeFile(path: string): boolean {
  return CODE_FILE.test(path);
}

/** Whether the path is the scope's own, and neither in its memory folder nor in a nested scope. */
function belongsTo(store: MemoryStore, scope: Scope, path: string): boolean {
  return !isWithin(path, scope.folder) && store.scopes.around(parentOf(path)) === scope;
}

export function holdsCode(store: MemoryStore, scope: Scope, isExcluded: (path: string) => boolean): boolean {
  const { tree } = store;
  const isOwnCode = (path: string) =>
    isCodeFile(path) && belongsTo(store, scope, path) && !isExcluded(path) && tree.hasFile(path);
  // Most scopes show their code at the top, which spares the walk through those nested in them.
  return tree.candidatesIn(scope.path, isCodeFile).some(isOwnCode) || tree.filesUnder(scope.path).some(isOwnCode);
}

/** The profiles that a scope's `exports/manifest.json` names. Unknown ones add no files. */
export function manifestProfiles(tree: Tree, scope: Scope): { profiles: ProfileName[]; fault?: JsonFault } {
  const file = tree.text(childOf(scope.folder, MANIFEST_FILE));
  if (!file || file.isBlank) return { profiles: [] };
  const parsed = parseJson(file, 'jsonc');
  if (parsed.fault) return { profiles: [], fault: parsed.fault };
  const named = [isRecord(parsed.value) ? parsed.value.packageProfile : undefined].flat();
  const names = named.flatMap((each) => (typeof each === 'string' ? each.toLowerCase().split(/[\s,]+/) : []));
  return { profiles: names.filter((name): name is ProfileName => Object.hasOwn(PROFILES, name)) };
}

/** Reads in one batch what `Needs` will ask of its `policyStore`. */
export function prefetchManifests({ tree, scopes }: MemoryStore, folders: readonly string[]): void {
  tree.prefetch(scopes.among(folders).map(({ folder }) => childOf(folder, MANIFEST_FILE)));
}

/** What a scope must have. Finding code can take a listing of the whole scope, so nothing is worked out until asked. */
export class Needs {
  readonly profiles: readonly ProfileName[];
  #isCodeBearing: boolean | undefined;
  #requirements: Requirement[] | undefined;

  /** Manifests are policy, so they come from `policyStore` where it has the scope. */
  constructor(
    private readonly store: MemoryStore,
    readonly scope: Scope,
    private readonly policy: Policy,
    policyStore = store,
    private readonly isExcluded = globMatcher(policy.exclude ?? []),
  ) {
    const governing = policyStore.scopes.at(scope.path);
    const declared = governing ? manifestProfiles(policyStore.tree, governing) : manifestProfiles(store.tree, scope);
    this.profiles = [...new Set([...(policy.profiles ?? []), ...declared.profiles])];
  }

  get isCodeBearing(): boolean {
    return (this.#isCodeBearing ??=
      this.profiles.includes('code-bearing') || holdsCode(this.store, this.scope, this.isExcluded));
  }

  /** The files that it needs besides its resume file, in reading order. */
  get requirements(): readonly Requirement[] {
    const baseline = this.policy.baseline ?? DEFAULT_BASELINE;
    return (this.#requirements ??= rolesRequired(baseline, this.profiles, this.isCodeBearing).map(
      ({ role, requiredBy }) => {
        const isInheritable = role !== BASELINES[baseline].state;
        const path = findRole(this.store, this.scope, role, isInheritable);
        return { role, requiredBy, path, isInheritable };
      },
    ));
  }
}

const NO_FILE = ['absent', 'folder'];
const REQUIRED = new Map<string, Pick<Requirement, 'role' | 'requiredBy'>[]>();

/** Each role, with the baseline or profile that asks for it. */
function rolesRequired(name: BaselineName, profiles: readonly ProfileName[], isCodeBearing: boolean) {
  return remember(REQUIRED, `${name} ${isCodeBearing} ${profiles.join()}`, () => {
    const requiredBy = new Map<string, string>();
    for (const role of BASELINES[name].everyPackage) requiredBy.set(role, `the ${name} baseline`);
    for (const role of isCodeBearing ? BASELINES[name].codeBearing : [])
      requiredBy.set(role, `the ${name} baseline in a code-bearing scope`);
    for (const profile of profiles)
      for (const role of PROFILES[profile]) requiredBy.set(role, `the ${profile} profile`);
    return [...requiredBy].map(([role, by]) => ({ role, requiredBy: by }));
  });
}

function findRole(store: MemoryStore, scope: Scope, role: string, isInheritable: boolean): string | undefined {
  const isHot = role !== MANIFEST_ROLE && role !== FRONT_DOOR_ROLE;
  const places = isHot ? store.hotPathsWithRole(scope, role) : placesFor(scope, role);
  const own = places.find((path) => !NO_FILE.includes(store.tree.read(path).kind));
  return own ?? (isInheritable && scope.parent ? findRole(store, scope.parent, role, true) : undefined);
}

/** Where the scope would keep its own. */
export function expectedPathOf(scope: Scope, role: string): string {
  return placesFor(scope, role)[0]!;
}

function placesFor({ path, folder }: Scope, role: string): string[] {
  if (role === MANIFEST_ROLE) return [childOf(folder, MANIFEST_FILE)];
  if (role === FRONT_DOOR_ROLE)
    return [childOf(path, AGENTS_FILE), childOf(folder, README_ROLE), childOf(path, README_ROLE)];
  return [childOf(folder, `${role}.uai`)];
}
