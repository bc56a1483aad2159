import { GuardError } from '../../model/errors.js';
import { ARCHIVE_FOLDER } from '../../model/names.js';
import { childOf, nameOf, relativeTo } from '../../model/paths.js';
import { withJsonValue } from '../../text/json-edit.js';
import { isRecord, parseJson, prettyJson } from '../../text/json.js';
import type { TextFile } from '../../text/text-file.js';
import type { MemoryEditor } from './editor.js';

export interface Provenance {
  actor: string;
  archivedAt: string;
  summary: string;
  disposition: 'slimmed' | 'replaced';
}

/** Copies a file into the scope's archives byte for byte, with a manifest entry, and returns a pointer to the copy. */
export function archive(
  editor: MemoryEditor,
  file: TextFile,
  { actor, archivedAt, summary, disposition }: Provenance,
): { path: string; pointer: string } {
  const { store, memory } = editor.reading;
  const { scope } = memory;
  const [secret] = store.hazards.secretsIn(file);
  if (secret) {
    throw new GuardError(
      'refused',
      `${file.path}:${file.spanAt(secret.start).line} holds a secret, and no archive may`,
      'Revoke it and take it out, then run the command again.',
    );
  }
  const folder = childOf(scope.folder, ARCHIVE_FOLDER);
  // Named by its content, so that a second attempt after an interruption makes no second copy.
  const path = childOf(
    folder,
    `${nameOf(file.path)
      .replace(/\.uai$/i, '')
      .replace(/[^\w.-]+/g, '-')}-${file.digest.slice(0, 12)}.txt`,
  );
  editor.write(path, file.bytes);
  const [source, final] = [file.path, path].map((each) => relativeTo(scope.path, each)) as [string, string];
  const checksum = `sha256:${file.digest}`;
  addToManifest(editor, childOf(folder, 'manifest.json'), {
    source_path: source,
    final_path: final,
    checksum,
    actor,
    archived_at_utc: archivedAt,
    summary,
    disposition,
  });
  return { path, pointer: `\`${final}\` (${checksum})` };
}

function addToManifest(
  editor: MemoryEditor,
  path: string,
  entry: Record<string, string> & { final_path: string },
): void {
  const content = editor.draft.tree.read(path);
  if (content.kind === 'absent' || content.file?.isBlank)
    return editor.write(path, prettyJson({ version: 1, entries: [entry] }));
  const parsed = content.kind === 'text' ? parseJson(content.file, 'jsonc') : undefined;
  const value = parsed && !parsed.fault ? parsed.value : undefined;
  if (!content.file || !(Array.isArray(value) || (isRecord(value) && Array.isArray(value.entries ?? [])))) {
    throw new GuardError(
      'refused',
      `${path} is not a JSON manifest with a list of entries`,
      'Repair it, or move it away.',
    );
  }
  if (content.file.text.includes(JSON.stringify(entry.final_path))) return;
  editor.write(
    path,
    content.file.encode(withJsonValue(content.file.savedText, Array.isArray(value) ? [-1] : ['entries', -1], entry)),
  );
}
