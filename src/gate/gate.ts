import { policyOf } from '../config/settings.js';
import { pathsChangedSince } from '../git/history.js';
import { historyOf } from '../git/renames.js';
import { type OpenedMemory, openMemory, readAhead } from '../memory/open.js';
import { selectScopes } from '../memory/select.js';
import { toGuardError } from '../model/errors.js';
import type { Host } from '../model/host.js';
import { CONFIG_FILE } from '../model/names.js';
import { DEFAULT_PHASE, type Phase, stricterPhase } from '../model/phase.js';
import type { Report } from '../model/report.js';
import type { Base, RuleContext } from '../rules/rule.js';
import { type Workspace, openWorkTree } from '../tree/workspace.js';
import { applyApprovals } from './approvals.js';
import { type OpenedBase, openBase, resolveBase } from './base.js';
import { effectsOf } from './effects.js';
import { gatherEvidence } from './evidence.js';
import { type Examined, examine } from './examine.js';
import { toFindings } from './findings.js';
import { runRules } from './run-rules.js';
import { scopeSummariesOf } from './scope-summaries.js';
import { Severities, atMost } from './severity.js';
import { reportOf } from './verdict.js';

export interface GateRequest {
  workspace: Workspace;
  phase: Phase | undefined;
  base: string | undefined;
  /** Relative to the repository. */
  approved: readonly string[];
  host: Host | undefined;
  now: Date;
}

/** Never throws: a check that cannot run has the verdict `error`, in the phase that was known by then. */
export async function runGate(request: GateRequest): Promise<Report> {
  const { workspace, host } = request;
  let phase = request.phase ?? DEFAULT_PHASE;
  try {
    const commits =
      request.base === undefined
        ? await host?.base(workspace.repository?.root)
        : resolveBase(workspace.repository, request.base);
    const base = commits && openBase(workspace.root, commits, workspace.folder);
    const basePhase = base?.governing?.config.phase;
    if (basePhase) phase = stricterPhase(basePhase, request.phase ?? basePhase);
    const head = openMemory(await readAhead(openWorkTree(workspace), workspace.folder), workspace.folder, 'below');
    if (!base?.governing) phase = request.phase ?? head.config.phase ?? DEFAULT_PHASE;
    return await judge(request, phase, head, base);
  } catch (thrown) {
    const error = toGuardError(thrown);
    if (error.code !== 'limit') return reportOf(phase, [], {}, error);
    const { message, help } = error;
    return reportOf(
      phase,
      [
        {
          rule: 'files/unreadable',
          severity: 'error',
          path: workspace.folder,
          line: 1,
          column: 1,
          message,
          help,
          fingerprint: 'limit',
        },
      ],
      {},
    );
  }
}

async function judge(
  { workspace, approved, host, now }: GateRequest,
  phase: Phase,
  head: OpenedMemory,
  opened: OpenedBase | undefined,
): Promise<Report> {
  const governing = opened?.governing ?? head;
  const policy = policyOf(governing.config);
  const severities = new Severities(policy, phase);
  // Git looks for what changed while the memory is read.
  const [changedPaths, examined] = await Promise.all([
    opened ? pathsChangedSince(opened.repository, opened.commits.forkPoint) : [],
    Promise.resolve().then(() => examine(head.store, workspace.folder, head.config, policy, governing.store)),
  ]);
  const base = opened && compareWith(opened, examined, workspace.folder, changedPaths);
  const evidence = await gatherEvidence({ examined, policyTree: governing.store.tree, phase, severities, host, now });
  await examined.tree.catchUp();
  const history = historyOf(opened?.repository ?? workspace.repository, opened?.commits.forkPoint);
  const context: RuleContext = { ...examined, base, evidence, history };
  const { judged, approvals } = await applyApprovals(await runRules(context, severities), approved, host);

  const inBase =
    base && new Set(judged.length > 0 ? await fingerprintsOfBase(context, base, workspace.folder, severities) : []);
  // Otherwise a false alarm could never be waived: the change that waives it would fail on it.
  if (base?.isProposed && base.changedPaths.length > 0 && base.changedPaths.every((path) => path === CONFIG_FILE)) {
    for (const each of judged) if (inBase?.has(each.fingerprint)) each.severity = atMost(each.severity, 'warning');
  }
  return reportOf(phase, toFindings(judged, examined, inBase), {
    scopes: scopeSummariesOf(examined),
    files: [...examined.memoryFiles.keys()].filter((path) => examined.tree.hasFile(path)).length,
    effects: base && effectsOf(head.store, examined.scopes, base),
    approvals: approvals.length > 0 ? approvals : undefined,
  });
}

function compareWith(
  { commits, forkPoint: { store, config } }: OpenedBase,
  head: Examined,
  folder: string,
  changedPaths: readonly string[],
): Base {
  store.borrowFrom(head.store);
  const { scopes } = selectScopes(store.scopes, folder, head.isExcluded);
  store.load(scopes, 'everything');
  return { isProposed: commits.isProposed, store, config, scopes, changedPaths };
}

async function fingerprintsOfBase(
  { policy, evidence, history }: RuleContext,
  base: Base,
  folder: string,
  severities: Severities,
): Promise<string[]> {
  const context = { ...examine(base.store, folder, base.config ?? {}, policy), base: undefined, evidence, history };
  return (await runRules(context, severities)).map(({ fingerprint }) => fingerprint);
}
