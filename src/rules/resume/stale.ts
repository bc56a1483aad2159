import { nameOf } from '../../model/paths.js';
import type { Drift } from '../../resume/references.js';
import { FILE_FAULTS, INTEGRITY_FAULTS, REFRESH_HELP, type Rule, type RuleContext } from '../rule.js';
import { inResumeFile, isLeftForMerge } from '../walk.js';

const WHAT_HAPPENED = { changed: 'changed', added: 'was added', removed: 'was removed' };

export const stale: Rule = {
  id: 'resume/stale',
  summary: 'A source changed after the resume file was generated, or the file calls itself stale or superseded.',
  severity: 'error',
  suppressedBy: [...FILE_FAULTS, ...INTEGRITY_FAULTS],
  why: 'The next agent would resume from what used to be true. Only content counts, never file times. A stale file cannot be compared with its sources, so below `error` an edit to it can pass too.',
  example: 'A blocker was added to `.uai/progress.uai`, and the resume file still says `active`.',
  fix: `${REFRESH_HELP} \`uai-guard hooks install\` makes that automatic.`,
  *run(context) {
    const { scopes, memoryFiles } = context;
    for (const checked of scopes.filter(({ isRetired, drift }) => isRetired && drift.length === 0)) {
      const message = `the resume file's own status is ${checked.parsed?.document.lifecycle.status}`;
      yield { ...inResumeFile(checked, ['lifecycle', 'status']), message, help: REFRESH_HELP };
    }
    const drifts = scopes.flatMap((checked) => checked.drift.map((drift) => ({ checked, drift })));
    for (const [path, all] of Map.groupBy(drifts, ({ drift }) => drift.path)) {
      const due = all.filter(({ checked }) => !isLeftForMerge(context, checked));
      const affected = due.length > 0 ? due : all;
      const { checked, drift } = affected[0]!;
      const files = affected.length > 1 ? `the resume files of ${affected.length} scopes were` : 'the resume file was';
      yield {
        path,
        line: firstChangedLine(context, drift),
        scope: memoryFiles.get(path) ?? checked.scope.path,
        message: `${nameOf(path)} ${WHAT_HAPPENED[drift.kind]} after ${files} generated`,
        key: context.tree.read(path).file?.digest ?? '',
        causes: affected.every((each) => each.checked.parsed?.isIntact === false) ? [checked.memory.resumePath] : [],
        ...(due.length > 0
          ? { help: REFRESH_HELP }
          : { help: 'Nothing to do: the default branch regenerates it after the merge.', ceiling: 'notice' }),
      };
    }
  },
};

/** Known only when the base holds the version that the resume file was made from. */
function firstChangedLine({ base, tree }: RuleContext, { path, listed }: Drift): number | undefined {
  const [before, after] = [base?.store.tree.text(path), tree.text(path)];
  if (!after || listed === undefined || !before?.hasDigest(listed)) return undefined;
  const index = after.lines.findIndex((line, at) => line !== before.lines[at]);
  return index < 0 ? undefined : Math.min(index + 1, after.text.trimEnd().split('\n').length);
}
