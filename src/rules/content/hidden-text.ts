import { uniqueBy } from '../../model/collections.js';
import { codePointName } from '../../text/hidden-text.js';
import type { Rule } from '../rule.js';
import { behindFolderLinks, filesAgentsRead } from '../walk.js';
import { guidesOf } from './documents.js';

export const hiddenText: Rule = {
  id: 'content/hidden-text',
  summary: 'A source, an `AGENTS.md` or the resume file holds characters that hide or reorder text.',
  severity: 'error',
  why: 'An agent reads what a reviewer cannot see. Emoji joiners, and the marks that right-to-left and Indic scripts need, are not reported.',
  example: 'An instruction spelled in Unicode tag characters, or a U+202E that reverses a command.',
  fix: 'Delete the characters. The finding spells them out.',
  *run(context) {
    const guides = guidesOf(context).map(({ file, scope }) => ({ file, scope: scope?.path }));
    const linked = behindFolderLinks(context).flatMap(([path, scope]) => {
      const file = /\.uai$/i.test(path) ? context.tree.text(path) : undefined;
      return file ? [{ file, scope }] : [];
    });
    const { hazards } = context.store;
    const hiding = [...filesAgentsRead(context), ...guides, ...linked].filter(
      ({ file }) => hazards.hiddenTextIn(file).length > 0,
    );
    for (const { file, scope } of uniqueBy(hiding, (each) => each.file)) {
      const found = hazards
        .hiddenTextIn(file)
        .map((hidden) => ({ ...hidden, span: file.spanAt(hidden.start, hidden.end) }));
      for (const { kind, start, span } of uniqueBy(found, (each) => each.span.line)) {
        const message = `this line holds ${kind} (${codePointName(file.text.slice(start, start + 2))})`;
        yield {
          path: file.path,
          scope,
          ...span,
          message,
          help: 'Delete the hidden characters.',
          key: file.lines[span.line - 1],
        };
      }
    }
  },
};
