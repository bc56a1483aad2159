import { nameOf } from '../../model/paths.js';
import { REFRESH_HELP, type Rule } from '../rule.js';

export const empty: Rule = {
  id: 'files/empty',
  summary: 'A required file is blank.',
  severity: 'error',
  why: 'A blank file satisfies a listing and tells the agent nothing. It is often what a failed write leaves.',
  example: '`.uai/progress.uai` holds only a line break.',
  fix: 'Restore the file from git, or write what it should say.',
  *run({ scopes, tree, memoryFiles }) {
    const required = new Set<string>();
    for (const { requirements } of scopes) requirements.forEach(({ path }) => path !== undefined && required.add(path));
    const resumePaths = new Set(scopes.map(({ memory }) => memory.resumePath));
    for (const path of [...required, ...resumePaths]) {
      if (!tree.text(path)?.isBlank) continue;
      const help = resumePaths.has(path) ? REFRESH_HELP : 'Restore it from git, or write what it should say.';
      yield { path, scope: memoryFiles.get(path), message: `${nameOf(path)} is blank`, help };
    }
  },
};
