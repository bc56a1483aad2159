import { expectedPathOf } from '../../memory/requirements.js';
import { chainOf } from '../../memory/scopes.js';
import { CONFIG_FILE } from '../../model/names.js';
import { ROOT, nameOf, parentOf } from '../../model/paths.js';
import { isGlob } from '../../text/glob.js';
import type { Rule } from '../rule.js';

export const missing: Rule = {
  id: 'files/missing',
  summary: 'A required file is absent.',
  severity: 'error',
  suppressedBy: ['files/unreadable'],
  why: 'An agent starts from the files that the baseline and the profiles name. Without one it works blind.',
  example: 'The baseline is `core-8` and there is no `.uai/taboo.uai`.',
  fix: 'Run `uai-guard init`, which creates what is absent, or set a smaller `baseline` in the config.',
  *run({ scopes, store, tree }) {
    const lacking = new Map(
      scopes.map(({ scope, requirements }) => [scope, requirements.filter(({ path }) => path === undefined)]),
    );
    for (const [scope, requirements] of lacking) {
      for (const { role, requiredBy, isInheritable } of requirements) {
        // Creating it in the ancestor mends every scope below.
        if (
          isInheritable &&
          chainOf(scope.parent).some((ancestor) => lacking.get(ancestor)?.some((each) => each.role === role))
        )
          continue;
        const expectedPath = expectedPathOf(scope, role);
        yield {
          path: expectedPath,
          scope: scope.path,
          message: `${nameOf(expectedPath)} is required by ${requiredBy}`,
          help: 'Run `uai-guard init` to create it, then fill it in.',
          key: '',
          causes: scope.fault ? [scope.fault.path] : [],
        };
      }
    }
    for (const path of store.settings.sources) {
      if (isGlob(path) || tree.hasFile(path) || tree.hasFolder(path)) continue;
      const owner = store.scopes.around(parentOf(path));
      if (owner && !lacking.has(owner)) continue;
      yield {
        path,
        scope: owner?.path ?? ROOT,
        message: `${CONFIG_FILE} names this source, and it is absent or ignored`,
        help: 'Restore it, or take it out of `sources`.',
      };
    }
  },
};
