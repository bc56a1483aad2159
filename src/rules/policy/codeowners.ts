import { policyFilesOf } from '../../config/settings.js';
import { CODEOWNERS_PATHS, ownershipIn } from '../../text/codeowners.js';
import { listSome } from '../../text/words.js';
import { WORKFLOWS, gateWorkflowsIn } from '../../tree/workflows.js';
import type { Rule } from '../rule.js';

export const codeowners: Rule = {
  id: 'policy/codeowners',
  summary: "A memory file, the config, its trust root, the gate's workflow or CODEOWNERS itself has no owner.",
  severity: 'off',
  hardened: 'error',
  why: 'Whoever can change these files unreviewed can instruct every agent, or switch the gate off. Patterns match as on GitHub.',
  example: 'CODEOWNERS has `/.uai/* @acme/leads`, which leaves out `.uai/archives/`.',
  fix: 'Add a line for each path. `uai-guard init --owner @acme/leads` writes them.',
  *run({ tree, memoryFiles, config, evidence }) {
    tree.load([...CODEOWNERS_PATHS, WORKFLOWS]);
    const path = CODEOWNERS_PATHS.find((each) => tree.hasFile(each));
    if (path === undefined) {
      yield {
        path: CODEOWNERS_PATHS[0]!,
        message: 'there is no CODEOWNERS file',
        help: 'Run `uai-guard init --owner @you` to write one.',
      };
      return;
    }
    const workflows = gateWorkflowsIn(tree, evidence.workflowPath);
    const isOwned = ownershipIn(tree.text(path)?.text ?? '');
    // The config counts even while it is absent, since anyone could add it.
    const guarded = [...memoryFiles.keys(), ...policyFilesOf(config), ...workflows, path];
    // An edit through a link changes only its target, so that is whose owner GitHub asks.
    const targets = guarded.flatMap((each) => tree.read(each).file?.realPath ?? []);
    const unowned = [...new Set([...guarded, ...targets])].filter((each) => !isOwned(each));
    for (const [scope, paths] of Map.groupBy(unowned, (each) => memoryFiles.get(each))) {
      yield {
        path,
        scope,
        message: `no one owns ${listSome(paths, 4)}`,
        help: 'Add a line that names an owner. The last matching line wins.',
        key: paths.join(),
      };
    }
  },
};
