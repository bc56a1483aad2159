import type { MemoryStore } from '../../memory/memory.js';
import { ANCHOR_ROLES } from '../../memory/roles.js';
import { type Scope, chainOf } from '../../memory/scopes.js';
import type { Base, Rule, RuleContext } from '../rule.js';
import { removedScopesOf } from './removed-scopes.js';

interface Anchor {
  path: string;
  digest: string;
}

interface AnchorChange extends Anchor {
  scope: Scope;
  fate: 'was added' | 'changed' | 'was removed' | 'changed its meaning through `sections`';
}

export const anchorChanged: Rule = {
  id: 'policy/anchor-changed',
  summary: 'Totem, taboo or talisman changed with no approval, or `sections` changed how it is read.',
  severity: 'warning',
  hardened: 'error',
  suppressedBy: ['policy/scope-removed'],
  why: 'The anchors bound what every agent may do, so an agent must not be able to rewrite them by itself. On a push this is never more than a warning.',
  example: 'A pull request deletes a line of `.uai/taboo.uai`.',
  fix: 'Have it approved: by a review or a label in the Action, or with `--approve PATH` in the CLI.',
  *run(context) {
    const { base, scopes } = context;
    // The first adoption has no anchors to protect.
    if (!base || (base.scopes.length === 0 && scopes.every(({ scope }) => !base.store.scopes.around(scope.path))))
      return;
    for (const role of ANCHOR_ROLES) {
      const changes = [...changesInPlace(context, base, role), ...lostWithTheirScope(context, base, role)];
      for (const { scope, path, digest, fate } of changes) {
        yield {
          path,
          scope: scope.path,
          message: `the ${role} anchor ${fate} with no approval`,
          key: fate === 'was removed' ? '' : digest,
          causes: fate === 'was removed' ? [scope.folder] : [],
          ...(base.isProposed
            ? { needsApprovalOf: path, help: '' }
            : { ceiling: 'warning', help: 'Confirm that a maintainer meant it.' }),
        };
      }
    }
  },
};

function changesInPlace({ scopes, store }: RuleContext, base: Base, role: string): AnchorChange[] {
  const readsAlike = store.readsLike(base.store);
  return scopes.flatMap(({ scope }): AnchorChange[] => {
    const earlier = base.store.scopes.at(scope.path);
    const before = anchorsOf(base.store, earlier, role);
    const after = anchorsOf(store, scope, role);
    const onlyIn = (side: Anchor[], other: Anchor[]) =>
      side.filter(({ digest }) => other.every((anchor) => anchor.digest !== digest));
    const written = onlyIn(after, before);
    if (written.length > 0)
      return written.map((anchor) => ({ ...anchor, scope, fate: before.length > 0 ? 'changed' : 'was added' }));
    const removed = onlyIn(before, after);
    if (removed.length > 0) return removed.map((anchor) => ({ ...anchor, scope, fate: 'was removed' }));
    if (readsAlike || !earlier || meaningOf(store, scope, role) === meaningOf(base.store, earlier, role)) return [];
    return after.map((anchor) => ({ ...anchor, scope, fate: 'changed its meaning through `sections`' }));
  });
}

function meaningOf(store: MemoryStore, scope: Scope, role: string): string {
  const anchors = store.memoryOf(scope).ownSources.filter((source) => source.role === role);
  return JSON.stringify(
    anchors.flatMap((anchor) => store.entriesOf(anchor).map(({ concept, text }) => [concept, text])),
  );
}

/** An anchor that moved with its scope is left out: it is reported in its new place, as added. */
function lostWithTheirScope(context: RuleContext, base: Base, role: string): AnchorChange[] {
  const hasNewAnchor = (scope: Scope) =>
    !base.store.scopes.at(scope.path) && anchorsOf(context.store, scope, role).length > 0;
  return removedScopesOf(context).flatMap(({ scope, survivors }): AnchorChange[] => {
    const holders = [...new Set(survivors.map(({ holder }) => holder))];
    return holders.every((holder) => chainOf(holder).some(hasNewAnchor))
      ? []
      : anchorsOf(base.store, scope, role).map((anchor) => ({ ...anchor, scope, fate: 'was removed' }));
  });
}

/** By role and not by path, so that moving the memory folder hides no edit. */
function anchorsOf(store: MemoryStore, scope: Scope | undefined, role: string): Anchor[] {
  return (scope ? store.hotPathsWithRole(scope, role) : []).flatMap((path) => {
    const { kind, file } = store.tree.read(path);
    return kind === 'absent' ? [] : [{ path, digest: file?.digest ?? 'unreadable' }];
  });
}
