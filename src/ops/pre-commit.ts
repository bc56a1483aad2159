import { stage } from '../git/staging.js';
import { GuardError } from '../model/errors.js';
import { GENERATED_FILES } from '../model/names.js';
import { childOf, parentOf, ROOT } from '../model/paths.js';
import type { Regeneration } from '../resume/regenerate.js';
import { indexBackend } from '../tree/backends.js';
import { Tree } from '../tree/tree.js';
import { type Workspace, openWorkTree } from '../tree/workspace.js';
import { transact } from '../write/apply.js';
import { planWrite } from '../write/changes.js';
import { planRefresh } from './refresh.js';

/** Stages the resume files that the staged sources give, so that the commit passes whatever else is in the work tree. */
export async function refreshStaged(workspace: Workspace, now: Date): Promise<Regeneration[]> {
  const { repository } = workspace;
  if (!repository) throw new GuardError('usage', 'this folder is not in a git repository', 'Run it from a git hook.');
  const { scopes, staged } = await transact(workspace.root, () => {
    const index = new Tree(indexBackend(repository));
    const disk = openWorkTree(workspace);
    const due = planRefresh(index, ROOT, 'commit', now, true);
    if (due.changes.length === 0) return { scopes: due.scopes, staged: [], changes: [] };

    // A file that was refreshed and not staged is taken as it is, if it is what the staged sources give.
    const written = due.scopes.filter(({ outcome }) => outcome === 'written');
    const outputsOf = ({ path }: Regeneration) => GENERATED_FILES.map((name) => childOf(parentOf(path), name));
    disk.load(written.flatMap(outputsOf));
    const unstaged = (scope: Regeneration) =>
      outputsOf(scope).flatMap((path) => {
        const { file } = disk.read(path);
        return file?.digest === index.read(path).file?.digest
          ? []
          : [{ path, bytes: file ? Buffer.from(file.text) : null }];
      });
    const unstagedIn = new Map(written.map((scope) => [parentOf(scope.path), unstaged(scope)]));
    const withUnstaged = planRefresh(index.with([...unstagedIn.values()].flat()), ROOT, 'commit', now);
    const fresh = new Set(
      withUnstaged.scopes.flatMap(({ scope, outcome }) => (outcome === 'unchanged' ? [scope] : [])),
    );
    const ready = new Set(written.flatMap(({ scope, path }) => (fresh.has(scope) ? [parentOf(path)] : [])));
    const derived = due.changes.filter(({ lock }) => !ready.has(lock));
    // Work that is not staged stays on disk as it is.
    const changes = derived
      .filter(({ lock }) => unstagedIn.get(lock)?.length === 0)
      .map((change) => ({ ...change, expected: planWrite(disk, change.path, change.lock, null).expected }));
    return {
      scopes: due.scopes,
      staged: [...[...ready].flatMap((folder) => unstagedIn.get(folder)!), ...derived],
      changes,
    };
  });
  stage(repository, staged);
  return scopes;
}
