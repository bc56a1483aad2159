import type { TextFile } from '../text/text-file.js';
import { type Block, flatten } from './reader/block.js';
import { outlineOf } from './reader/outline.js';

export interface Declared {
  value: string;
  line: number;
}

/** What the front matter of an `AGENTS.md` says about its scope. */
export interface Declarations {
  localUaiRoot: Declared | undefined;
  nestedScopes: Declared[];
  scopeId: string | undefined;
}

export function declarationsOf(file: TextFile | undefined): Declarations {
  if (!file?.text.startsWith('---')) return { localUaiRoot: undefined, nestedScopes: [], scopeId: undefined };
  const blocks = flatten(outlineOf(file).frontMatter);
  const nested = blocks.find(keyed('nestedscopes'));
  const insideNested = new Set(flatten(nested?.children ?? []));
  const own = blocks.filter((block) => !insideNested.has(block));
  const root = own.find(keyed('localuairoot'));
  const paths =
    nested?.children.map((item) => (item.label === undefined ? item : flatten([item]).find(keyed('path')))) ?? [];
  return {
    localUaiRoot: root?.value ? root : undefined,
    nestedScopes: [nested, ...paths].flatMap((block) =>
      block && !/^(?:|\[\s*\]|null|~)$/.test(block.value) ? [block] : [],
    ),
    scopeId: own.find(keyed('scopeid'))?.value || undefined,
  };
}

function keyed(name: string): (block: Block) => boolean {
  return ({ label }) => label?.toLowerCase().replace(/[_-]/g, '') === name;
}
