// What each kind of `record` does to memory.
import { GuardError } from '../../model/errors.js';
import type { RecordKind } from '../../model/record-kind.js';
import { headOf } from '../../text/words.js';
import type { Entry } from '../reader/entries.js';
import { mayHoldSeveralItems } from '../reader/wrapping.js';
import { STATE_ROLES } from '../roles.js';
import type { MemoryEditor } from './editor.js';
import { earlierResult, pick } from './matching.js';
import type { Reading } from './reading.js';
import { waysToFinish, waysToRemove, waysToReplace, waysToUnblock } from './revisions.js';

export interface Recorded {
  /** What was done, in a sentence. */
  summary: string;
  /** The item's whole text, where the user gave only a part of it. */
  text?: string;
}

const LONGEST_ECHO = 300;

/** Each edits the draft. */
export const RECORDERS: Readonly<Record<RecordKind, (editor: MemoryEditor, text: string) => Recorded>> = {
  step: (editor, text) => ({ summary: `The step is in ${editor.add('steps', text)}.` }),
  blocker: (editor, text) => ({ summary: `The blocker is in ${editor.add('blockers', text)}.` }),
  decision: (editor, text) => ({ summary: `The decision is in ${editor.add('decisions', text)}.` }),

  done(editor, text) {
    const step = pick(editor.reading.facts.steps, text, 'open step');
    if (!step)
      return {
        summary: `No open step matches, so none was ticked. The work is listed as completed in ${editor.add('changes', text)}.`,
      };
    const copy = copyableTextOf(editor, step);
    reviseAll(editor, step, ({ facts }) => facts.steps, waysToFinish);
    if (copy !== undefined && step.path !== editor.statePath) editor.add('changes', copy);
    return { summary: `Ticked the step at ${placeOf(step, copy)}`, text: copy };
  },

  unblock(editor, text) {
    const blocker = pick(editor.reading.facts.blockers, text, 'blocker');
    if (!blocker)
      throw new GuardError(
        'refused',
        'no open blocker matches that text',
        '`uai-guard resume` lists them. Give part of one, or its number.',
      );
    const copy = copyableTextOf(editor, blocker);
    reviseAll(editor, blocker, ({ facts }) => facts.blockers, waysToUnblock);
    return { summary: `Cleared the blocker at ${placeOf(blocker, copy)}`, text: copy };
  },

  check(editor, text) {
    const earlier = earlierResult(editor.reading.facts.results, text);
    const path = editor.add('results', text);
    // Only the newest result of a check is still true.
    if (earlier) reviseAll(editor, earlier, ({ facts }) => facts.results, waysToRemove);
    return { summary: `The result is in ${path}.` };
  },

  objective(editor, text) {
    const { facts, memory } = editor.reading;
    const old = facts.objective;
    const isReplaceable = memory.sources.some(({ path, role }) => path === old?.path && STATE_ROLES.includes(role));
    const isSet = (reading: Reading) => reading.facts.objective?.text === text;
    if (!old || !isReplaceable || isSet(editor.reading))
      return { summary: `The objective is in ${editor.add('objective', text)}.` };
    if (!editor.attempt(old.path, (file) => waysToReplace(file, old, text), isSet)) throw byHand(old);
    return { summary: `The objective is in ${old.path}.` };
  },
};

function copyableTextOf(
  { reading: { store } }: MemoryEditor,
  { path, line, lastLine, text }: Entry,
): string | undefined {
  return store.hazards.touchesLines(store.tree.text(path)!, line, lastLine) ? undefined : text;
}

/** With its text, since a number or a part may have picked another item than was meant. */
function placeOf({ path, line }: Entry, text: string | undefined): string {
  return text === undefined ? `${path}:${line}.` : `${path}:${line}: ${headOf(text, LONGEST_ECHO)}`;
}

/** The same text may stand in several places, and would otherwise still be open. */
function reviseAll(
  editor: MemoryEditor,
  { text }: Entry,
  listOf: (reading: Reading) => readonly Entry[],
  ways: typeof waysToRemove,
): void {
  const find = (reading: Reading) => listOf(reading).find((each) => each.text === text);
  for (let entry = find(editor.reading); entry; entry = find(editor.reading)) {
    const target = entry;
    if (mayHoldSeveralItems(target.block)) throw byHand(target);
    const others = new Set(listOf(editor.reading).map((each) => each.text));
    const length = editor.draft.tree.text(target.path)!.text.length;
    const news = newsBeside(editor.reading, target);
    const isGone = (reading: Reading) => {
      const left = find(reading);
      const isReworded = listOf(reading).some(
        (each) => !others.has(each.text) && each.path === target.path && each.line === target.line,
      );
      const wasRemoved = reading.store.tree.text(target.path)!.text.length < length;
      const remaining = new Set(newsBeside(reading, target));
      return (
        news.every((each) => remaining.has(each)) &&
        (!isReworded || wasRemoved) &&
        (!left || left.path !== target.path || left.line !== target.line || wasRemoved)
      );
    };
    if (!editor.attempt(target.path, (file) => ways(file, target), isGone, target)) throw byHand(target);
  }
}

/** What else the item's file reports. A blocker may be one sentence of a paragraph, which must not go with it. */
function newsBeside({ store, memory }: Reading, item: Entry): string[] {
  const source = memory.sources.find(({ path }) => path === item.path);
  const isNews = ({ concept, text, isNone }: Entry) => concept === 'state' && !isNone && text !== '';
  const saysMore = ({ text }: Entry) => !item.text.startsWith(text.replace(/\.$/, '')) || /[.!?] \S/.test(text);
  return (source ? store.entriesOf(source) : [])
    .filter((entry) => isNews(entry) && saysMore(entry))
    .map(({ text }) => text);
}

function byHand({ path, line }: Entry): GuardError {
  return new GuardError(
    'refused',
    `the item at ${path}:${line} cannot be changed without changing something else`,
    'Edit it by hand, then run `uai-guard refresh`.',
  );
}

/** Makes the text the first step, moving it up if it is listed further down. */
export function putFirst(editor: MemoryEditor, text: string): void {
  const listed = editor.reading.facts.steps.findIndex((step) => step.text === text);
  if (listed > 0) {
    const step = editor.reading.facts.steps[listed]!;
    // Moving it would leave its owner and acceptance behind.
    if (step.block.children.length > 0) throw byHand(step);
    reviseAll(editor, step, ({ facts }) => facts.steps, waysToRemove);
  }
  editor.add('steps', text, 'first');
}
