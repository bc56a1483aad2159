import { isOurMirror, mirrorOf, mirrorPathOf } from '../../resume/mirror.js';
import { INTEGRITY_FAULTS, REFRESH_HELP, type Rule } from '../rule.js';
import { isLeftForMerge, isUntouched } from '../walk.js';

export const mirror: Rule = {
  id: 'resume/mirror',
  summary: 'The YAML mirror differs from the resume file, or `resume.mirror` is on and there is none.',
  severity: 'error',
  suppressedBy: [...INTEGRITY_FAULTS, 'resume/not-derived'],
  why: 'People read the mirror and agents read the JSON, so the two must say the same. It is compared as text: keep formatters away from it.',
  example: 'Someone edited `.uai/next-recursive-prompt.yaml`.',
  fix: 'Make the edit in a source file, then run `uai-guard refresh`.',
  *run(context) {
    const { scopes, tree, store } = context;
    for (const checked of scopes) {
      const path = mirrorPathOf(checked.memory);
      const { file } = tree.read(path);
      const isExpected = store.settings.mirror || file?.isBlank === false;
      const expected = checked.parsed && isExpected ? mirrorOf(checked.parsed.document) : undefined;
      if (expected === undefined || file?.text === expected) continue;
      const lines = expected.split('\n');
      yield {
        path,
        scope: checked.scope.path,
        line:
          file &&
          Math.max(
            0,
            file.lines.findIndex((line, index) => line !== lines[index]),
          ) + 1,
        message: file ? 'the mirror differs from the resume file' : 'resume.mirror is on, and there is no mirror',
        help:
          store.settings.mirror || isOurMirror(file)
            ? REFRESH_HELP
            : 'Delete it, or set `resume.mirror` and run `uai-guard refresh`.',
        key: file?.digest,
        causes: [checked.memory.resumePath],
        ceiling: isLeftForMerge(context, checked) && isUntouched(context, path) ? 'notice' : undefined,
      };
    }
  },
};
