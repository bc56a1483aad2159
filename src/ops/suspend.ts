import { Draft } from '../memory/edit/draft.js';
import { MemoryEditor } from '../memory/edit/editor.js';
import { RECORDERS, putFirst } from '../memory/edit/records.js';
import { safeText } from '../memory/edit/safe-text.js';
import type { Suspension } from '../model/briefing.js';
import type { Change } from '../model/change.js';
import { Quoter } from '../resume/quoter.js';
import type { Regeneration } from '../resume/regenerate.js';
import { describeScope } from '../resume/scope-id.js';
import { describeNoSteps } from '../resume/status.js';
import { suspensionOf } from '../resume/suspension.js';
import { findWorkspace, openWorkTree } from '../tree/workspace.js';
import { execute } from './execute.js';
import type { WriteOptions } from './options.js';
import { withRegeneration } from './write-back.js';

export interface SuspendOptions extends WriteOptions {
  /** Why work stops. It is listed among the recent changes. */
  reason?: string;
  /** The next safe step, which goes to the top of the list. */
  next?: string;
  blockers?: readonly string[];
  /** The results of the checks that were run. */
  checks?: readonly string[];
}

export interface SuspendResult {
  suspension: Suspension;
  resume: Regeneration;
  changes: Change[];
}

/** Writes down where the work stands in one step, so that the next briefing starts there. */
export async function suspend({
  directory,
  dryRun,
  now = new Date(),
  ...given
}: SuspendOptions = {}): Promise<SuspendResult> {
  const [reason, next] = [given.reason, given.next].map((text) => (text === undefined ? text : safeText(text)));
  const [blockers, checks] = [given.blockers, given.checks].map((texts = []) => texts.map(safeText)) as [
    string[],
    string[],
  ];
  const workspace = findWorkspace(directory);
  return execute(workspace, dryRun, () => {
    const tree = openWorkTree(workspace);
    const editor = new MemoryEditor(new Draft(tree), workspace.folder);
    if (reason !== undefined) editor.add('changes', `Suspended the work (${reason.replace(/\.$/, '')}).`);
    if (next !== undefined) putFirst(editor, next);
    for (const blocker of blockers) RECORDERS.blocker(editor, blocker);
    for (const result of checks) RECORDERS.check(editor, result);

    const { store, memory, facts } = editor.reading;
    const { changes, ...resume } = withRegeneration(tree, memory.scope.path, editor.draft.changes, 'spin-down', now);
    const [step] = facts.steps;
    const isBlocked = facts.blockers.length > 0;
    const suspension = suspensionOf(
      store,
      facts,
      workspace.folder,
      { scope: describeScope(store, memory, workspace.folder), notes: [] },
      {
        obstacles: [],
        escalationReason:
          reason?.slice(0, 600).toWellFormed() ??
          (isBlocked ? 'The blockers below need someone to clear them.' : 'None: the work was only paused.'),
        nextSafeStep: step ? new Quoter(store, workspace.folder, facts).quote(step, 600) : describeNoSteps(facts),
        retryPolicy: isBlocked
          ? 'Go on once the blockers are cleared with `uai-guard record unblock`.'
          : 'Go on at any time with `uai-guard resume`.',
      },
    );
    return { suspension, resume, changes };
  });
}
