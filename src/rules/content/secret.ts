import { RESUME_FILE } from '../../model/names.js';
import { nameOf } from '../../model/paths.js';
import type { TextFile } from '../../text/text-file.js';
import type { Rule } from '../rule.js';
import { behindFolderLinks } from '../walk.js';
import { guidesOf } from './documents.js';

export const secret: Rule = {
  id: 'content/secret',
  summary: 'A credential is in a file under `.uai/`, in an `AGENTS.md` or in another source.',
  severity: 'error',
  why: "Memory is committed, copied into every agent's context and sent to model providers. No output shows the credential, and no comment in the file switches the scan off. Private customer data is not detected.",
  example: 'A database URL with its password, an API token, or a private key.',
  fix: 'Revoke the credential, since git history keeps it. Then replace it with the name of the variable or vault entry that holds it.',
  *run(context) {
    const { memoryFiles, tree, store } = context;
    const guides = guidesOf(context);
    const leaks = new Map<string, { file: TextFile; scope: string | undefined }>();
    const examine = (path: string, scope: string | undefined) => {
      const { file } = tree.read(path);
      if (file && store.hazards.secretsIn(file).length > 0) leaks.set(path, { file, scope });
    };
    behindFolderLinks(context).forEach(([path, scope]) => examine(path, scope));
    memoryFiles.forEach((scope, path) => examine(path, scope));
    guides.forEach(({ file, scope }) => examine(file.path, scope?.path));
    for (const [path, { file, scope }] of leaks) {
      // A label and a value that stand apart in a source show as a credential only once they are joined.
      const help =
        nameOf(path) === RESUME_FILE
          ? 'Revoke it, take it out of the source that this item comes from, then run `uai-guard refresh`.'
          : 'Revoke it, then write only where it is kept.';
      for (const { kind, start, end } of store.hazards.secretsIn(file)) {
        yield {
          path,
          scope,
          ...file.spanAt(start, end),
          message: `found a secret: ${kind}`,
          help,
          key: file.text.slice(start, end).replaceAll('\0', ''),
        };
      }
    }
  },
};
