import { policyOf } from '../config/settings.js';
import { type Examined, examine } from '../gate/examine.js';
import { errorsFrom } from '../gate/some-rules.js';
import { changedLines, commitsTouching } from '../git/history.js';
import type { Repository } from '../git/run.js';
import { openMemory } from '../memory/open.js';
import type { Diagnosis } from '../model/diagnosis.js';
import { PHASES, type Phase } from '../model/phase.js';
import type { Report } from '../model/report.js';
import { redactData } from '../text/redact.js';
import { listSome, plural } from '../text/words.js';
import { commitBackend } from '../tree/backends.js';
import { Tree } from '../tree/tree.js';
import { gateWorkflowsIn } from '../tree/workflows.js';
import { findWorkspace, openWorkTree } from '../tree/workspace.js';
import { check } from './check.js';
import type { CommonOptions } from './options.js';

const MOST_SOURCES_TRACED = 20;
const MOST_COMMITS_SEARCHED = 30;

/** What is wrong, why, how to fix it, and what stands between the repository and its next phase. It writes nothing. */
export async function doctor({ directory, now = new Date() }: CommonOptions = {}): Promise<Diagnosis> {
  const report = await check({ directory, now });
  if (report.error || report.scopes.length === 0) return { report, causes: {} };
  const workspace = findWorkspace(directory);
  const { store, config } = openMemory(openWorkTree(workspace), workspace.folder, 'below');
  const examined = examine(store, workspace.folder, config, policyOf(config));
  const phase = PHASES[PHASES.indexOf(report.phase) + 1];
  return redactData({
    report,
    causes: workspace.repository ? causesOfStaleness(workspace.repository, report, examined) : {},
    next: phase && { phase, obstacles: await obstaclesTo(phase, report, examined, now) },
  });
}

function causesOfStaleness(repository: Repository, { findings }: Report, { scopes }: Examined): Record<string, string> {
  const listed = new Map(scopes.flatMap(({ drift }) => drift.map((each) => [each.path, each.listed] as const)));
  const stale = findings.filter(({ rule }) => rule === 'resume/stale').slice(0, MOST_SOURCES_TRACED);
  return Object.fromEntries(
    stale.flatMap(({ path, fingerprint }) => {
      const digest = listed.get(path);
      if (digest === undefined) return [];
      const holdsListed = (commit: string) =>
        new Tree(commitBackend(repository, commit)).read(path).file?.hasDigest(digest);
      const commit = commitsTouching(repository, path, MOST_COMMITS_SEARCHED).find(holdsListed);
      if (commit === undefined)
        return [[fingerprint, 'Git has no recent copy of the version that the resume file was made from.']];
      const places = changedLines(repository, commit, path).map(({ first, count }) =>
        count === 0
          ? `a removal after line ${first}`
          : count === 1
            ? `line ${first}`
            : `lines ${first}-${first + count - 1}`,
      );
      return [
        [
          fingerprint,
          `The resume file was made from the version in ${commit.slice(0, 12)}. What differs now: ${listSome(places, 12) || 'the file that it links to'}.`,
        ],
      ];
    }),
  );
}

async function obstaclesTo(phase: Phase, { counts }: Report, examined: Examined, now: Date): Promise<string[]> {
  const obstacles: string[] = [];
  if (gateWorkflowsIn(examined.tree).length === 0)
    obstacles.push('No workflow runs the gate. Run `uai-guard init --action OWNER/REPO@REF`.');
  if (phase !== 'warn' && counts.error > 0) obstacles.push(`The ${plural(counts.error, 'error')} above.`);
  if (phase !== 'hardened') return obstacles;
  if (!examined.policy.trust) obstacles.push('The config has no `trust`, which names whose signatures count.');
  const unowned = await errorsFrom(['policy/codeowners'], examined, phase, now);
  return [
    ...obstacles,
    ...unowned.map(({ message, help }) => `${message.charAt(0).toUpperCase()}${message.slice(1)}. ${help}`),
  ];
}
