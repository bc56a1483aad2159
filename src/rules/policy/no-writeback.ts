import { isCodeFile } from '../../memory/requirements.js';
import { EXTRA_ROLE, STATE_ROLES } from '../../memory/roles.js';
import { isWithin, parentOf } from '../../model/paths.js';
import { listSome } from '../../text/words.js';
import type { Rule } from '../rule.js';

export const noWriteback: Rule = {
  id: 'policy/no-writeback',
  summary: "A change touches a scope's code and none of its state files.",
  severity: 'notice',
  why: 'The resume file is only as true as its sources, and they say nothing of this work.',
  example: 'A pull request finishes the first step, and `next-actions.uai` still lists it.',
  fix: 'Run `uai-guard record done`, or edit the state file. A small change may need neither.',
  *run({ base, scopes, store, tree, area, isExcluded }) {
    if (!base) return;
    const code = base.changedPaths.filter((path) => isCodeFile(path) && !isExcluded(path) && isWithin(path, area));
    const codeByScope = Map.groupBy(code, (path) => store.scopes.around(parentOf(path)));
    for (const { scope, memory } of scopes) {
      const touched = (codeByScope.get(scope) ?? []).filter((path) => !isWithin(path, scope.folder));
      const stateFiles = memory.ownSources.filter(({ role }) => STATE_ROLES.includes(role) || role === EXTRA_ROLE);
      if (
        touched.length === 0 ||
        stateFiles.some(({ path }) => base.store.tree.read(path).file?.digest !== tree.read(path).file?.digest)
      )
        continue;
      yield {
        path: (
          STATE_ROLES.flatMap((role) => stateFiles.filter((source) => source.role === role))[0] ?? {
            path: memory.resumePath,
          }
        ).path,
        scope: scope.path,
        message: `the change touches ${listSome(touched, 2)}, and none of the scope's state files`,
        help: 'If it moves the work on, say so with `uai-guard record`.',
        key: '',
        ceiling: base.isProposed ? undefined : 'warning',
      };
    }
  },
};
