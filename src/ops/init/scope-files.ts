import { policyOf } from '../../config/settings.js';
import { survey } from '../../memory/adopt/survey.js';
import { templateFor } from '../../memory/adopt/templates.js';
import { FRONT_DOOR_ROLE, MANIFEST_ROLE } from '../../memory/baselines.js';
import { type Provenance, archive } from '../../memory/edit/archive.js';
import type { MemoryEditor } from '../../memory/edit/editor.js';
import { hotSources } from '../../memory/memory.js';
import { Needs, expectedPathOf } from '../../memory/requirements.js';
import { GuardError } from '../../model/errors.js';
import { childOf } from '../../model/paths.js';
import { PROFILE } from '../../resume/document.js';
import { inspectStored } from '../../resume/stored.js';
import { prettyJson } from '../../text/json.js';
import type { TextFile } from '../../text/text-file.js';
import type { Content } from '../../tree/tree.js';
import { planWrite } from '../../write/changes.js';
import { addAgentsPointer } from './repository-files.js';

const CARRIED_OVER_ROLE = 'carried-over';

/** Writes each required file that is absent or blank, and names the new ones in the read order. */
export function fillRequiredFiles(editor: MemoryEditor): void {
  const { store, config, memory } = editor.reading;
  const { scope } = memory;
  const { requirements, profiles } = new Needs(store, scope, policyOf(config));
  const lacking = requirements.filter(({ path }) => path === undefined || store.tree.text(path)?.isBlank);
  if (lacking.length === 0) return;
  const facts = survey(store.tree, scope.path);
  const hasPlanFile = [...memory.sources, ...lacking].some(({ role }) => role === 'next-actions');
  for (const { role, path = expectedPathOf(scope, role) } of lacking) {
    if (role === FRONT_DOOR_ROLE) addAgentsPointer(editor.draft, scope);
    else
      editor.draft.write(
        path,
        scope.folder,
        role === MANIFEST_ROLE ? prettyJson({ packageProfile: profiles }) : templateFor(role, facts, hasPlanFile),
      );
  }
  editor.reread();
  const isNewPacket = lacking.some(({ role }) => role === 'startup-packet');
  const hot = hotSources(editor.reading.memory);
  const inOrder = [...requirements.flatMap(({ role }) => hot.filter((source) => source.role === role)), ...hot];
  const isNew = (path: string) => lacking.some(({ role }) => expectedPathOf(scope, role) === path);
  for (const { path } of new Set(inOrder)) if (isNewPacket || isNew(path)) editor.addToReadOrder(path);
}

/** The resume file, if a person wrote it: prose, or JSON of their own design. */
export function handWrittenIn(content: Content): TextFile | undefined {
  const stored = inspectStored(content);
  if (stored.kind !== 'syntax' && stored.kind !== 'schema')
    return stored.kind === 'hand-written' ? stored.file : undefined;
  const { text } = stored.file;
  const isGenerated = text.includes(PROFILE) || text.includes('"source_digests"');
  return !isGenerated && /": *[[{\s]*"[^"\n]+"/.test(text) ? stored.file : undefined;
}

/** Archives a hand-written resume file, and keeps every word of it in a source. Returns that source's path. */
export function carryOver(
  editor: MemoryEditor,
  file: TextFile,
  provenance: Pick<Provenance, 'actor' | 'archivedAt'>,
): string {
  if (file.flaw)
    throw new GuardError(
      'refused',
      `${file.path} ${file.flaw.reason}`,
      'Save it as UTF-8, then run `uai-guard init` again.',
    );
  const { folder } = editor.reading.memory.scope;
  const copy = archive(editor, file, {
    ...provenance,
    summary: 'The hand-written resume file, which a generated one replaced.',
    disposition: 'replaced',
  });
  const isFree = (path: string) =>
    editor.draft.tree.read(path).kind === 'absent' || editor.draft.tree.text(path)?.text.startsWith(file.text);
  const path = [CARRIED_OVER_ROLE, `${CARRIED_OVER_ROLE}-${file.digest.slice(0, 12)}`]
    .map((name) => childOf(folder, `${name}.uai`))
    .find(isFree)!;
  if (editor.draft.tree.read(path).kind === 'absent') editor.write(path, file.bytes);
  if (!editor.draft.tree.text(path)?.text.includes(copy.pointer))
    editor.add('history', `This was the hand-written resume file. The original is ${copy.pointer}.`, 'last', path);
  editor.addToReadOrder(path);
  editor.draft.include([planWrite(editor.draft.tree, file.path, folder, null)]);
  editor.reread();
  return path;
}
