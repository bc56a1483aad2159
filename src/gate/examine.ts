import type { Config } from '../config/schema.js';
import type { Policy } from '../config/settings.js';
import type { Memory, MemoryStore } from '../memory/memory.js';
import { Needs, prefetchManifests } from '../memory/requirements.js';
import { selectScopes } from '../memory/select.js';
import { assess } from '../resume/assess.js';
import type { CheckedScope, RuleContext } from '../rules/rule.js';
import { globMatcher } from '../text/glob.js';

export type Examined = Omit<RuleContext, 'base' | 'evidence' | 'history'>;

/** Reads all that the rules need from one tree. Manifests come from `policyStore`. */
export function examine(
  store: MemoryStore,
  folder: string,
  config: Config,
  policy: Policy,
  policyStore = store,
): Examined {
  const { area, scopes } = selectScopes(store.scopes, folder, globMatcher(policy.exclude ?? []));
  return examineMemories(store, area, store.load(scopes, 'everything'), config, policy, policyStore);
}

export function examineMemories(
  store: MemoryStore,
  area: string,
  memories: readonly Memory[],
  config: Config,
  policy: Policy,
  policyStore = store,
): Examined {
  const isExcluded = globMatcher(policy.exclude ?? []);
  if (policyStore !== store) {
    policyStore.borrowFrom(store);
    prefetchManifests(
      policyStore,
      memories.map(({ scope }) => scope.path),
    );
  }
  const scopes = memories.map((memory): CheckedScope =>
    Object.assign(new Needs(store, memory.scope, policy, policyStore, isExcluded), assess(store, memory)),
  );
  const memoryFiles = new Map<string, string>();
  for (const { scope, paths, sources } of memories) {
    sources.forEach(({ path, owner }) => memoryFiles.set(path, owner.path));
    paths.forEach((path) => memoryFiles.has(path) || memoryFiles.set(path, scope.path));
  }
  return { tree: store.tree, store, area, scopes, memoryFiles, config, policy, isExcluded };
}
