import { type FSWatcher, existsSync, watch as watchFolder } from 'node:fs';
import { join } from 'node:path';
import { README_ROLE } from '../memory/roles.js';
import { type GuardError, toGuardError } from '../model/errors.js';
import { AGENTS_FILE, CONFIG_FILE } from '../model/names.js';
import { lineage, nameOf, parentOf } from '../model/paths.js';
import { type Workspace, findWorkspace, openWorkTree } from '../tree/workspace.js';
import { openScopes } from './open-scopes.js';
import { type RefreshResult, refresh } from './refresh.js';

export interface WatchOptions {
  directory?: string;
  /** How long the files must stay unchanged before a refresh. Default: 500. */
  debounceMs?: number;
  onRefresh?: (result: RefreshResult) => void;
  /** A refresh failed, as it does on a half-typed config. Watching goes on. */
  onError?: (error: GuardError) => void;
}

export interface Watcher {
  /** Stops watching, and resolves once a refresh that is under way has ended. */
  close(): Promise<void>;
}

/** Refreshes now, and again whenever a source has changed and settled. */
export async function watch({ directory, debounceMs = 500, onRefresh, onError }: WatchOptions = {}): Promise<Watcher> {
  const workspace = findWorkspace(directory);
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  const report = (error: unknown) => onError?.(toGuardError(error));
  const schedule = () => {
    clearTimeout(timer);
    timer = setTimeout(() => void (running = running.then(cycle).catch(report)), debounceMs);
  };
  const closeWatchers = () => watchers.splice(0).forEach((watcher) => watcher.close());

  // Folders are watched and not files, since editors save by renaming. They are watched anew each time, since a
  // checkout may have replaced them, and before the refresh, so that no change falls between the two.
  async function cycle(): Promise<void> {
    const { folders, names } = watchedBy(workspace);
    const isRelevant = (name: string | null) => name === null || names.has(name) || name.endsWith('.uai');
    const fresh = folders.map((folder) =>
      watchFolder(folder, (_event, name) => isRelevant(name) && schedule()).on('error', report),
    );
    closeWatchers();
    watchers = fresh;
    onRefresh?.(await refresh({ directory, trigger: 'file-change' }));
  }

  await cycle().catch((error: unknown) => {
    closeWatchers();
    throw error;
  });
  return {
    async close() {
      clearTimeout(timer);
      await running;
      clearTimeout(timer);
      closeWatchers();
    },
  };
}

function watchedBy(workspace: Workspace): { folders: string[]; names: Set<string> } {
  const { store, scopes } = openScopes(openWorkTree(workspace), workspace.folder);
  const files = store
    .load(scopes, 'sources')
    .flatMap(({ sources, resumePath }) => [resumePath, ...sources.map(({ path, file }) => file?.realPath ?? path)]);
  const folders = [...new Set(files.flatMap((path) => lineage(parentOf(path))))].map((folder) =>
    join(workspace.root, folder),
  );
  return {
    folders: folders.filter((folder) => existsSync(folder)),
    names: new Set([CONFIG_FILE, AGENTS_FILE, README_ROLE, ...files.map(nameOf)]),
  };
}
