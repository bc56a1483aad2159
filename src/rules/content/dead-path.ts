import { coldPointersOf } from '../../memory/cold-pointers.js';
import { LEDGER_ROLE } from '../../memory/ledger.js';
import { sourceWithRole } from '../../memory/memory.js';
import { pointersOf } from '../../memory/references/pointers.js';
import { readOrderOf } from '../../memory/read-order.js';
import { type DeadPath, deadPathsIn } from '../../memory/references/dead-paths.js';
import { homeOf } from '../../memory/references/document.js';
import { memoize, uniqueBy } from '../../model/collections.js';
import { RESUME_FILE } from '../../model/names.js';
import { isWithin, nameOf, relativeTo } from '../../model/paths.js';
import type { TextFile } from '../../text/text-file.js';
import type { Observation, Rule, RuleContext } from '../rule.js';
import { ownDocumentsOf } from './documents.js';

/** It records files that were taken in and then cleared away. */
const INTAKE_ROLE = 'intake-outcome-ledger';

export const deadPath: Rule = {
  id: 'content/dead-path',
  summary: 'Memory names a file or folder of the repository that does not exist.',
  severity: 'warning',
  suppressedBy: ['files/missing'],
  why: 'The agent looks for a file that is gone, and guesses. A path is reported only when git shows that it was removed, or when it starts in a real folder and the text says that it is there. Ignored paths, examples, files that a step will create, and files that the text calls removed or forbidden are not reported.',
  example: '`AGENTS.md` says "Prices are computed in `src/price.ts`", and that file is now `src/billing/price.ts`.',
  fix: 'Write the new path, which the finding names when git shows a rename, or delete the statement.',
  async run(context) {
    const documents = ownDocumentsOf(context).filter(({ role }) => role !== INTAKE_ROLE);
    const dead = await deadPathsIn(context.store, context.history, documents);
    return uniqueBy(
      dead.filter((each) => !isAnotherRules(context, each)),
      ({ document, mention }) => `${document.file.path}\0${mention.path}`,
    ).map(observationOf);
  },
};

function observationOf({ document, mention, target, wasRemoved, renamedTo }: DeadPath): Observation {
  const home = homeOf(document);
  const shown = (path: string) => (isWithin(path, home) ? relativeTo(home, path) : path);
  const fate = renamedTo ? `was renamed to ${shown(renamedTo)}` : wasRemoved ? 'no longer exists' : 'does not exist';
  return {
    path: document.file.path,
    scope: document.scope.path,
    ...document.file.spanAt(mention.start, mention.end),
    message: `${mention.path} ${fate}`,
    help: renamedTo ? 'Write the new path.' : 'Correct the path, or delete the statement.',
    key: mention.path,
    causes: [target],
  };
}

/** The resume file, a read order, an archive with a checksum and a ledger's targets each have a rule of their own. */
function isAnotherRules(context: RuleContext, { document, mention, target }: DeadPath): boolean {
  const { file, role } = document;
  if (nameOf(target) === RESUME_FILE) return true;
  if (role === LEDGER_ROLE && ledgerLinesOf(file).has(file.spanAt(mention.start).line)) return true;
  return claimedElsewhere(context).has(`${file.path}\0${target}`);
}

const ledgerLinesOf = memoize(
  (file: TextFile) =>
    new Set(
      pointersOf(file).flatMap(({ record, target, isRetired }) =>
        [...record.fields.values()]
          .filter((field) => isRetired || field.value === target?.value)
          .map(({ line }) => line),
      ),
    ),
);

const claimedElsewhere = memoize(({ scopes, store }: RuleContext) => {
  const claimed = new Set<string>();
  for (const { memory, brokenReferences } of scopes) {
    const packet = sourceWithRole(memory, 'startup-packet');
    for (const { candidates } of packet ? readOrderOf(store, packet) : [])
      for (const path of candidates) claimed.add(`${packet!.path}\0${path}`);
    if (brokenReferences.length === 0) continue;
    const broken = new Set(brokenReferences.map(({ target }) => target));
    for (const { source, target } of coldPointersOf(memory))
      if (broken.has(target)) claimed.add(`${source.path}\0${target}`);
  }
  return claimed;
});
