import { loadConfig } from '../config/load.js';
import type { Config } from '../config/schema.js';
import { derivationSettingsOf } from '../config/settings.js';
import { GuardError } from '../model/errors.js';
import { ROOT, lineage } from '../model/paths.js';
import type { Tree } from '../tree/tree.js';
import { type Memory, MemoryStore, besideCandidates } from './memory.js';
import { READ_BY_AGENTS, Scopes } from './scopes.js';

export interface OpenedMemory {
  store: MemoryStore;
  config: Config;
}

/** Lists, with one call to git, what working at the folder needs: the scopes above it, and with `below` all under it. */
export function openMemory(tree: Tree, folder: string, reach: 'around' | 'below'): OpenedMemory {
  const scopes = new Scopes(tree);
  scopes.loadAround(
    folder,
    reach === 'below' ? [folder] : lineage(folder).flatMap((each) => besideCandidates(tree, each)),
  );
  const config = loadConfig(tree);
  return { store: new MemoryStore(tree, derivationSettingsOf(config), scopes), config };
}

/** Where all of a work tree is to be opened, reads its memory files while git is still listing it. */
export async function readAhead(tree: Tree, folder: string): Promise<Tree> {
  if (folder === ROOT) await tree.loadAhead(READ_BY_AGENTS);
  return tree;
}

/** The memory of the nearest scope around the folder. */
export function openNearest(tree: Tree, folder: string): OpenedMemory & { memory: Memory } {
  const opened = openMemory(tree, folder, 'around');
  const scope = opened.store.scopes.around(folder);
  if (!scope) throw noMemory();
  return { ...opened, memory: opened.store.load([scope], 'sources')[0]! };
}

export function noMemory(): GuardError {
  return new GuardError('no-memory', 'there is no .uai folder here or above', 'Run `uai-guard init` to create one.');
}
