// The files outside the memory folder that adoption writes. One that exists is only ever appended to.
import { AGENTS_POINTER } from '../../memory/adopt/templates.js';
import type { Draft } from '../../memory/edit/draft.js';
import { README_ROLE } from '../../memory/roles.js';
import type { Scope } from '../../memory/scopes.js';
import { GuardError } from '../../model/errors.js';
import { AGENTS_FILE, MEMORY_FOLDER } from '../../model/names.js';
import { ROOT, childOf, nameOf, relativeTo } from '../../model/paths.js';
import { CODEOWNERS_PATHS, isOwner, matcherOf, ownershipIn } from '../../text/codeowners.js';
import { appended, spliced } from '../../text/splice.js';
import { listSome } from '../../text/words.js';
import type { Tree } from '../../tree/tree.js';
import { gateWorkflowsIn } from '../../tree/workflows.js';
import { WORKFLOW_PATH, workflowFor } from './workflow.js';

/** Creates the file, or adds the lines at its end. False when it is one that must be left alone. */
export function append(draft: Draft, path: string, lock: string, lines: readonly string[]): boolean {
  const content = draft.tree.read(path);
  if (content.kind === 'text') draft.write(path, lock, spliced(content.file, [appended(content.file, lines)]));
  else if (content.kind === 'absent' && draft.tree.ignoredAmong([path]).size === 0)
    draft.write(path, lock, `${lines.join('\n')}\n`);
  else return false;
  return true;
}

export function addAgentsPointer(draft: Draft, { path, folder }: Pick<Scope, 'path' | 'folder'>): void {
  const agents = childOf(path, AGENTS_FILE);
  if (draft.tree.text(agents)?.text.includes('uai-guard resume')) return;
  append(
    draft,
    agents,
    folder,
    AGENTS_POINTER.map((line) => line.replaceAll(`${MEMORY_FOLDER}/`, `${relativeTo(path, folder)}/`)),
  );
}

export function addWorkflow(draft: Draft, lock: string, action: string, defaultBranch: string): void {
  const workflow = workflowFor(action, defaultBranch);
  if (gateWorkflowsIn(draft.tree).length === 0 && !draft.tree.hasFile(WORKFLOW_PATH))
    draft.write(WORKFLOW_PATH, lock, workflow);
}

/** Returns a note on the lines that the new ones override, since the last match wins. */
export function addCodeOwners(
  draft: Draft,
  lock: string,
  given: string,
  scopes: readonly Pick<Scope, 'folder'>[],
  namedFiles: readonly string[],
): string[] {
  const owners = given
    .trim()
    .split(/[\s,]+/)
    .map((owner) => (owner.includes('@') ? owner : `@${owner}`));
  if (!owners.every(isOwner))
    throw new GuardError(
      'usage',
      `"${given}" is not an owner`,
      'Give a user (@name), a team (@org/team) or an email address.',
    );
  const path = CODEOWNERS_PATHS.find((each) => draft.tree.hasFile(each)) ?? CODEOWNERS_PATHS[0]!;
  const otherFolders = scopes.flatMap(({ folder }) => (nameOf(folder) === MEMORY_FOLDER ? [] : [`${folder}/`]));
  const anchored = [...otherFolders, ...namedFiles, ...gateWorkflowsIn(draft.tree), path].map(
    (each) => `/${each.replace(/[\s#]/g, '\\$&')}`,
  );
  const listed = new Set(draft.tree.text(path)?.lines.map((line) => line.trim().split(/(?<!\\)\s/, 1)[0]));
  const patterns = [`${MEMORY_FOLDER}/`, '*.uai', AGENTS_FILE, README_ROLE, ...anchored].filter(
    (pattern) => !listed.has(pattern),
  );
  if (patterns.length === 0) return [];
  const lines = patterns.map((pattern) => `${pattern} ${owners.join(' ')}`);
  const overridden = linesOverriddenBy(draft.tree, path, lines, owners);
  append(draft, path, lock, ["# Agents' memory, and the gate that checks it.", ...lines]);
  return overridden.length > 0
    ? [
        `The new lines take files from the owners at ${listSome(overridden)}. Move a line below them to keep its owners.`,
      ]
    : [];
}

/** A line for the whole repository is left out, since narrowing that one is what was asked for. */
function linesOverriddenBy(tree: Tree, path: string, added: readonly string[], owners: readonly string[]): string[] {
  const existing = tree.text(path);
  if (!existing) return [];
  const taken = tree.filesUnder(ROOT).filter(ownershipIn(added.join('\n')));
  return [...new Set(taken.flatMap(matcherOf(existing.text)))]
    .filter((line) => !/^[/*]+$/.test(line.pattern) && line.owners.some((owner) => !owners.includes(owner)))
    .sort((a, b) => a.number - b.number)
    .map(({ number }) => `${path}:${number}`);
}
