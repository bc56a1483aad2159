import type { Config } from '../../config/schema.js';
import { policyFilesOf } from '../../config/settings.js';
import { defaultBranchOf, filesMentioning } from '../../git/project.js';
import { closestBaseline } from '../../memory/adopt/closest-baseline.js';
import { BASELINES, DEFAULT_BASELINE } from '../../memory/baselines.js';
import { Draft } from '../../memory/edit/draft.js';
import { MemoryEditor } from '../../memory/edit/editor.js';
import { type OpenedMemory, openMemory } from '../../memory/open.js';
import { isCodeFile } from '../../memory/requirements.js';
import { type Scope, chainOf } from '../../memory/scopes.js';
import { selectScopes } from '../../memory/select.js';
import type { Change } from '../../model/change.js';
import { GuardError } from '../../model/errors.js';
import { ARCHIVE_FOLDER, CONFIG_FILE, MEMORY_FOLDER, RESUME_FILE } from '../../model/names.js';
import { ROOT, childOf, isWithin } from '../../model/paths.js';
import type { Regeneration } from '../../resume/regenerate.js';
import { timestamp } from '../../resume/stamp.js';
import { inspectStored } from '../../resume/stored.js';
import { globMatcher } from '../../text/glob.js';
import { prettyJson } from '../../text/json.js';
import { listSome } from '../../text/words.js';
import type { Tree } from '../../tree/tree.js';
import { type Workspace, findWorkspace, openWorkTree } from '../../tree/workspace.js';
import { actorOf } from '../actor.js';
import { execute } from '../execute.js';
import type { WriteOptions } from '../options.js';
import { planRefresh } from '../refresh.js';
import { refuseIgnored } from '../write-back.js';
import { addAgentsPointer, addCodeOwners, addWorkflow, append } from './repository-files.js';
import { carryOver, fillRequiredFiles, handWrittenIn } from './scope-files.js';

export interface InitOptions extends WriteOptions {
  /** `OWNER/REPO@REF`. With it, a workflow is written. */
  action?: string;
  /** A user, team or email address. With it, CODEOWNERS lines are written. */
  owner?: string;
  /** Who an archive's manifest names. Default: git's `user.name`. */
  actor?: string;
}

export interface InitResult {
  /** What a person should know or do next. */
  notes: string[];
  scopes: Regeneration[];
  changes: Change[];
}

/**
 * Takes the scopes at or under the folder to a passing check. Where there is none, a folder that was named becomes a
 * scope; with none named, it is the scope around the current folder, else the repository's root.
 */
export async function init({ directory, dryRun, now = new Date(), ...options }: InitOptions = {}): Promise<InitResult> {
  const workspace = findWorkspace(directory);
  return execute(workspace, dryRun, () => planInit(workspace, directory !== undefined, options, now));
}

function planInit(
  workspace: Workspace,
  isNamed: boolean,
  { action, owner, actor }: InitOptions,
  now: Date,
): InitResult {
  const tree = openWorkTree(workspace);
  const opened = openMemory(tree, workspace.folder, 'below');
  const { area, existing } = findTarget(opened, workspace.folder, isNamed);
  const scopes: Pick<Scope, 'path' | 'folder'>[] =
    existing.length > 0 ? existing : [{ path: area, folder: childOf(area, MEMORY_FOLDER) }];
  const lock = scopes[0]!.folder;
  const fault = existing.find((scope) => scope.fault)?.fault;
  if (fault)
    throw new GuardError(
      'refused',
      `${fault.path} ${fault.reason}`,
      'Keep the memory in a folder of its own inside the repository.',
    );

  const draft = new Draft(tree);
  const config = addConfig(draft, lock, opened);
  // A blank state file makes the folder a scope, and is filled in with the rest.
  if (existing.length === 0)
    draft.write(childOf(lock, `${BASELINES[config.baseline ?? DEFAULT_BASELINE].state}.uai`), lock, '');

  const notes: string[] = [];
  const provenance = { actor: actorOf(workspace, actor), archivedAt: timestamp(now.getTime()) };
  const adopt = (scope: (typeof scopes)[number]): Change[] => {
    const editor = new MemoryEditor(new Draft(draft.tree), scope.path);
    fillRequiredFiles(editor);
    const file = handWrittenIn(tree.read(childOf(scope.folder, RESUME_FILE)));
    if (file) {
      notes.push(
        `The hand-written ${file.path} is archived, and its text is now in ${carryOver(editor, file, provenance)}. Move what still holds to the file made for it.`,
      );
    }
    if (editor.reading.memory.scope.parent === undefined) addAgentsPointer(editor.draft, scope);
    return editor.draft.changes;
  };
  // A scope sees only what is written above it. One draft of all would grow with each scope, and so would each edit.
  const byDepth = Map.groupBy(scopes, ({ path }) => chainOf(opened.store.scopes.at(path)).length);
  for (const siblings of byDepth.values()) {
    draft.tree.load([area]);
    draft.include(siblings.flatMap(adopt));
  }
  if (notes.length > 0) notes.push(...describeMentions(workspace, tree));
  if (action !== undefined)
    addWorkflow(draft, lock, action, (workspace.repository && defaultBranchOf(workspace.repository)) ?? 'main');
  if (owner !== undefined)
    notes.push(
      ...addCodeOwners(draft, lock, owner, scopes, [...opened.store.settings.sources, ...policyFilesOf(config)]),
    );

  refuseIgnored(tree, draft.changes);
  const refreshed = planRefresh(draft.tree, area, 'init', now);
  for (const { path, backup } of refreshed.scopes)
    if (backup !== undefined) notes.push(`A copy of the replaced ${path} is in ${backup}, which git ignores.`);
  const resumePaths = new Set(refreshed.scopes.map(({ path }) => path));
  const isResumeFile = ({ path }: Change) => resumePaths.has(path);
  draft.include(refreshed.changes);
  // Archives first and resume files last, so that an interruption loses nothing.
  const order = (change: Change) =>
    isWithin(change.path, childOf(change.lock, ARCHIVE_FOLDER)) ? 0 : isResumeFile(change) ? 2 : 1;
  // A hand-written file stays until a generated one can take its place.
  const changes = draft.changes
    .filter((change) => change.bytes !== null || !isResumeFile(change))
    .sort((a, b) => order(a) - order(b));
  return { notes, scopes: refreshed.scopes, changes };
}

function findTarget(
  { store, config }: OpenedMemory,
  folder: string,
  isNamed: boolean,
): { area: string; existing: Scope[] } {
  const isExcluded = globMatcher(config.exclude ?? []);
  if (isExcluded(folder))
    throw new GuardError('refused', `the config excludes ${folder}`, 'Take it out of `exclude` first.');
  const { area, scopes } = selectScopes(store.scopes, folder, isExcluded);
  const isNewNestedScope = isNamed && area !== folder && !isWithin(folder, scopes[0]!.folder);
  if (isNewNestedScope || (isNamed && scopes.length === 0)) return { area: folder, existing: [] };
  return scopes.length > 0
    ? { area, existing: scopes }
    : { area: ROOT, existing: store.scopes.under(ROOT, isExcluded) };
}

/** Only at first adoption: to write `warn` where the gate already runs at its default would lower it. */
function addConfig(draft: Draft, lock: string, { store, config }: OpenedMemory): Config {
  if (store.tree.hasFile(CONFIG_FILE)) return config;
  const scopes = store.scopes.under(ROOT);
  const memories = store.load(scopes, 'sources');
  const isAdopted = memories
    .map(({ resumePath }) => inspectStored(store.tree.read(resumePath)))
    .some((stored) => stored.kind === 'parsed' && stored.version !== undefined);
  const written: Config = {
    phase: 'warn',
    baseline: closestBaseline(new Set(memories[0]?.sources.map(({ role }) => role))),
  };
  return !isAdopted && append(draft, CONFIG_FILE, lock, [prettyJson(written).trimEnd()]) ? written : config;
}

function describeMentions({ repository }: Workspace, tree: Tree): string[] {
  const name = RESUME_FILE.replace(/\.uai$/, '');
  const mentioning = repository
    ? filesMentioning(repository, name)
    : tree.filesUnder(ROOT).filter((path) => isCodeFile(path) && tree.text(path)?.text.includes(name));
  const scripts = mentioning.filter((path) => isCodeFile(path) || tree.text(path)?.text.startsWith('#!'));
  return scripts.length > 0
    ? [`These scripts mention the resume file, which is JSON from now on: ${listSome(scripts, 20)}.`]
    : [];
}
