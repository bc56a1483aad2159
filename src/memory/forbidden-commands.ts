// Finds a step that runs what taboo or constraints forbid. A false alarm fails the gate, so only a plain order that
// meets an unconditional ban counts.
import { memoize } from '../model/collections.js';
import { bansIn } from './commands/bans.js';
import { type Run, runsIn } from './commands/runs.js';
import { commandWordsOf, isFlag } from './commands/words.js';
import type { Memory, MemoryStore } from './memory.js';
import type { Entry } from './reader/entries.js';
import { ACCUMULATED_ROLES } from './roles.js';

export interface Prohibition {
  command: string;
  rule: Entry;
  /** For "never run X on production": the target that a step must also name. */
  onlyFor: string | undefined;
}

export function prohibitionsOf(store: MemoryStore, memory: Memory): Prohibition[] {
  return memory.sources
    .filter(({ role }) => ACCUMULATED_ROLES.includes(role))
    .flatMap((source) => prohibitionsIn(store.entriesOf(source)));
}

export function prohibitionBrokenBy(
  instruction: string,
  prohibitions: readonly Prohibition[],
): Prohibition | undefined {
  const byLastWord = indexOf(prohibitions);
  for (const run of runsIn(instruction)) {
    const broken = run.words.flatMap((word) => byLastWord.get(word) ?? []).find((each) => breaks(run, each));
    if (broken) return broken;
  }
  return undefined;
}

const prohibitionsIn = memoize((entries: readonly Entry[]) =>
  entries.flatMap((rule) => (rule.concept === 'constraints' ? bansIn(rule.text).map((ban) => ({ ...ban, rule })) : [])),
);

const wordsOf = memoize(({ command }: Prohibition) => commandWordsOf(command));

const indexOf = memoize((all: readonly Prohibition[]) => Map.groupBy(all, (each) => wordsOf(each).at(-1)));

function breaks({ words, targets }: Run, prohibition: Prohibition): boolean {
  const banned = wordsOf(prohibition);
  const { onlyFor } = prohibition;
  // The program and its subcommand stand first. Flags may stand anywhere.
  const opening = banned.slice(0, isFlag(banned[0] ?? '') ? 0 : 2);
  if (opening.some((word, at) => !isFlag(word) && word !== words[at])) return false;
  if (words.includes('--dry-run') && !banned.includes('--dry-run')) return false;
  return (
    banned.every((word) => words.includes(word)) &&
    (onlyFor === undefined || words.includes(onlyFor) || targets.includes(onlyFor))
  );
}
