import type { Tree } from './tree.js';

export const WORKFLOWS = '.github/workflows';

/** The workflows that name this tool, and the one that is running it. */
export function gateWorkflowsIn(tree: Tree, running?: string): string[] {
  return tree
    .filesUnder(WORKFLOWS)
    .filter((path) => path === running || (/\.ya?ml$/.test(path) && tree.text(path)?.text.includes('uai-guard')));
}
