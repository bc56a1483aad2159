import { memoize } from '../../model/collections.js';
import { GENERATOR } from '../../resume/document.js';
import { type ParsedResume, inspectStored, isOurVersion } from '../../resume/stored.js';
import { isWhollyInPayload } from '../../signing/signed-file.js';
import type { Content } from '../../tree/tree.js';
import { type Base, type CheckedScope, INTEGRITY_FAULTS, type Rule, type RuleContext } from '../rule.js';
import { standingOf } from '../signature/standings.js';
import { inResumeFile, isUntouched } from '../walk.js';

export const notCompared: Rule = {
  id: 'resume/not-compared',
  summary: 'Another tool wrote the resume file, or another version did and it differs.',
  severity: 'warning',
  hardened: 'error',
  suppressedBy: INTEGRITY_FAULTS,
  why: 'Only its digests could be checked, and not what it says. It is a warning so that an upgrade alone turns nothing red. It is an error when a proposed change writes such a file, unless the base already used that other tool, and in `hardened` without a trusted signature.',
  example: '`provenance.generated_by` is `"another-generator"`.',
  fix: 'Run `uai-guard refresh` with the version that the gate runs.',
  *run(context) {
    for (const checked of context.scopes) {
      const { parsed, difference, state } = checked;
      if (!parsed || isOurVersion(parsed)) continue;
      // Staleness stops the comparison, and must not let a relabelled file through where it is only a warning.
      const isSmuggled = isWrittenByChange(context, checked, parsed);
      if (state === 'stale' ? !isSmuggled : parsed.version !== undefined && !difference) continue;
      const isVouchedFor = standingOf(context, checked)?.status === 'trusted' && isWhollyInPayload(parsed);
      const author = parsed.version === undefined ? 'another tool' : `uai-guard/${parsed.version}`;
      yield {
        ...inResumeFile(checked, ['provenance', 'generated_by']),
        message: `${isSmuggled ? 'this change brings a resume file from' : 'the resume file is from'} ${author}, so ${GENERATOR} cannot confirm what it says`,
        help: 'Run `uai-guard refresh` with the version that the gate runs.',
        key: parsed.file.digest,
        severity: isSmuggled ? 'error' : undefined,
        hardened: isVouchedFor && !isSmuggled ? 'warning' : undefined,
      };
    }
  },
};

function isWrittenByChange(
  context: RuleContext,
  { memory }: CheckedScope,
  { document, version }: ParsedResume,
): boolean {
  if (!context.base?.isProposed || isUntouched(context, memory.resumePath)) return false;
  const own = context.base.store.tree.read(memory.resumePath);
  // A new scope may use the tool that the base uses elsewhere. One that has a file of its own keeps to that file's tool.
  const established = own.kind === 'absent' ? generatorsOfBase(context.base) : generatorsOf([own]);
  return version !== undefined || !established.has(document.provenance?.generated_by);
}

const generatorsOfBase = memoize(({ store, scopes }: Base) =>
  generatorsOf(scopes.map((scope) => store.tree.read(store.memoryOf(scope).resumePath))),
);

function generatorsOf(resumeFiles: readonly Content[]): Set<string | undefined> {
  const parsed = resumeFiles.map(inspectStored).filter((stored) => stored.kind === 'parsed');
  return new Set(parsed.map(({ document }) => document.provenance?.generated_by));
}
