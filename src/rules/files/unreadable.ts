import { isEditorLock } from '../../memory/memory.js';
import { manifestProfiles } from '../../memory/requirements.js';
import { READ_BY_AGENTS } from '../../memory/scopes.js';
import { MANIFEST_FILE, MEMORY_FOLDER } from '../../model/names.js';
import { childOf, nameOf } from '../../model/paths.js';
import { guidePathsOf } from '../content/documents.js';
import { type Observation, REFRESH_HELP, type Rule, type RuleContext } from '../rule.js';
import { allSources, behindFolderLinks } from '../walk.js';

export const unreadable: Rule = {
  id: 'files/unreadable',
  summary:
    'A memory file is not valid text, is over a limit, is a link that loops or leaves the repository, or is in a folder such as `.UAI`.',
  severity: 'error',
  why: 'What cannot be read cannot be checked or scanned for secrets, and a link must not bring in text that no reviewer saw.',
  example: '`.uai/progress.uai` was saved as Windows-1252, or is a link to `/etc/hosts`.',
  fix: 'Save the file as UTF-8, keep it under 4 MiB, and replace a link that leads outside with the file itself.',
  *run(context) {
    const { scopes, tree, memoryFiles } = context;
    const resumePaths = new Set(scopes.map(({ memory }) => memory.resumePath));
    const mustBeText = new Set([...allSources(context).map(({ path }) => path), ...resumePaths]);
    for (const { scope, stored, memory } of scopes) {
      const manifest = childOf(scope.folder, MANIFEST_FILE);
      mustBeText.add(manifest);
      if (stored.kind === 'hand-written') mustBeText.delete(memory.resumePath);
      if (scope.fault) {
        const { path, line, reason } = scope.fault;
        yield {
          path,
          line,
          scope: scope.path,
          message: `${nameOf(path)} ${reason}`,
          help: 'Keep the memory in a folder of its own inside the repository.',
        };
      }
      if (tree.read(memory.resumePath).kind === 'folder') {
        yield {
          path: memory.resumePath,
          scope: scope.path,
          message: 'the resume file is a folder',
          help: 'Move the folder away, then run `uai-guard refresh`.',
        };
      }
      const { fault } = manifestProfiles(tree, scope);
      if (fault)
        yield {
          path: manifest,
          scope: scope.path,
          ...fault,
          message: `the manifest is not valid JSON: ${fault.reason}`,
          help: 'Correct it, so that its profiles can be read.',
        };
    }
    // A guide that is merely in another encoding is scanned as it is.
    const guides = guidePathsOf(context).map(({ path, scope }) => [path, scope?.path] as const);
    for (const [path, scope] of new Map([...behindFolderLinks(context), ...memoryFiles, ...guides])) {
      const content = tree.read(path);
      // Cold memory may hold pictures and packages. Their bytes are still scanned for secrets.
      if (content.kind !== 'unreadable' || (content.file && !mustBeText.has(path))) continue;
      if (isEditorLock(path, content)) continue;
      const help = resumePaths.has(path) ? REFRESH_HELP : helpFor(content.reason);
      yield { path, scope, line: content.line, message: `${nameOf(path)} ${content.reason}`, help, key: '' };
    }
    yield* miscasedFolders(context);
  },
};

/** Nothing in such a folder is checked, and on macOS and Windows it is the memory folder. */
function miscasedFolders({ tree, area, memoryFiles, isExcluded }: RuleContext): Observation[] {
  const folders = tree
    .filesMatching(READ_BY_AGENTS, area)
    .filter((path) => !memoryFiles.has(path) && !isExcluded(path) && tree.hasFile(path))
    .flatMap((path) => /^(?:.*?\/)??\.uai(?=\/|$)/is.exec(path)?.[0] ?? [])
    .filter((folder) => nameOf(folder) !== MEMORY_FOLDER);
  return [...new Set(folders)].map((path) => ({
    path,
    message: `${nameOf(path)} is not checked, since the memory folder is ${MEMORY_FOLDER} in lower case`,
    help: `Move its files to ${MEMORY_FOLDER} with \`git mv\`.`,
  }));
}

function helpFor(reason: string): string {
  if (reason.includes('link')) return 'Replace the link with the file itself.';
  if (reason.includes('limit')) return 'Split the file, or keep it outside the memory folder.';
  return reason.includes('UTF') ? 'Save it as UTF-8 text.' : 'Make it a regular file that can be read.';
}
