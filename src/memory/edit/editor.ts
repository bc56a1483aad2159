import { GuardError } from '../../model/errors.js';
import { MAX_FILE_BYTES } from '../../model/limits.js';
import { childOf, nameOf, relativeTo } from '../../model/paths.js';
import { parseJson } from '../../text/json.js';
import { type Splice, spliced } from '../../text/splice.js';
import { TextFile } from '../../text/text-file.js';
import { BASELINES, DEFAULT_BASELINE } from '../baselines.js';
import { listsNewestFirst } from '../facts.js';
import { conflictLineOf } from '../hazards.js';
import type { Source } from '../memory.js';
import { omittedFrom } from '../read-order.js';
import type { Entry } from '../reader/entries.js';
import { outlineOf, unpackedJsonOf } from '../reader/outline.js';
import { unpackToml } from '../reader/toml.js';
import { ANCHOR_ROLES, STATE_ROLES, roleOfName } from '../roles.js';
import { waysToAdd } from './additions.js';
import { documentOf } from './brackets.js';
import type { Draft } from './draft.js';
import { type Position, type Writable, sectionLines, titleLines } from './layout.js';
import { type Reading, essentialsOf, listOf, read } from './reading.js';

/**
 * Edits one scope's sources in their own dialect. Real files take too many shapes to predict, so each edit is read
 * back, and is kept only if it says what was meant and every other step, blocker, check and rule is still there.
 */
export class MemoryEditor {
  reading: Reading;

  /** `folder` is in the scope. */
  constructor(
    readonly draft: Draft,
    folder: string,
  ) {
    this.reading = read(draft.tree, folder);
  }

  /** Adds an item to the section for its concept, and returns the file's path. An item that is there stays as it is. */
  add(concept: Writable, text: string, position?: Position, path = this.#homeOf(concept)): string {
    const before = listOf(this.reading, concept, path);
    const present = before.find((entry) => entry.text === text);
    if (present) return present.path;
    if (this.draft.tree.read(path).kind === 'absent')
      this.create(path, sectionLines(this.#dialect, concept, []).join('\n'));
    const own = before.filter((entry) => entry.path === path).toSorted((a, b) => a.line - b.line);
    const at = position ?? (concept === 'changes' && listsNewestFirst(own[0]?.section?.label ?? '') ? 'first' : 'last');
    // Steps that are in progress come first, wherever they stand.
    const first = concept === 'steps' ? before.find((entry) => entry.path === path) : own[0];
    const isAdded = (reading: Reading) => {
      const known = new Set(before.map((entry) => entry.text));
      const after = listOf(reading, concept, path);
      const added = after.filter((entry) => !known.has(entry.text));
      const isText = (entry: Entry) =>
        entry.text.includes(text) || text.replaceAll('`', '').endsWith(entry.text.replaceAll('`', ''));
      return added.length === 1 && (after.length > before.length || concept === 'objective') && isText(added[0]!);
    };
    const ways = (file: TextFile) =>
      waysToAdd(
        file,
        { concept, text, position: at },
        at === 'first' ? first : own.at(-1),
        this.reading.store.vocabulary,
      );
    if (this.attempt(path, ways, concept === 'history' ? () => true : isAdded)) return path;
    throw new GuardError(
      'refused',
      `the text would not read back from ${path} as it was meant`,
      documentOf(this.#editable(path))
        ? 'Give each key of the JSON a line of its own, reword the text, or edit the file by hand.'
        : 'Reword it, or edit the file by hand.',
    );
  }

  /** Applies the first of the ways that `isRight` accepts. What stands on `mayLose`'s lines may go. */
  attempt(
    path: string,
    ways: (file: TextFile) => Iterable<Splice[]>,
    isRight: (reading: Reading) => boolean,
    mayLose?: Entry,
  ): boolean {
    const file = this.#editable(path);
    const { scope } = this.reading.memory;
    // A finished step takes its own blocker with it, but a cleared blocker must leave its step.
    const mayGo = ({ path: itsPath, line, concept }: Entry) =>
      itsPath === mayLose?.path &&
      line === mayLose.line &&
      (concept === mayLose.concept || mayLose.concept === 'steps');
    const essentials = essentialsOf(this.reading.facts).filter((entry) => !mayGo(entry));
    for (const splices of ways(file)) {
      const bytes = spliced(file, splices);
      if (bytes.length > MAX_FILE_BYTES)
        throw new GuardError('refused', `${path} would grow past the size limit`, 'Run `uai-guard slim` first.');
      if (splices.length === 0 || breaksSyntax(file, new TextFile(path, bytes))) continue;
      const reading = read(this.draft.tree.with([{ path: file.realPath, bytes }]), scope.path);
      const remaining = new Set(essentialsOf(reading.facts).map(({ concept, text }) => concept + text));
      if (!isRight(reading) || !essentials.every(({ concept, text }) => remaining.has(concept + text))) continue;
      this.draft.write(path, scope.folder, bytes);
      this.reading = reading;
      return true;
    }
    return false;
  }

  /** Creates a hot file, titled in the dialect of the others, and names it in the scope's own read order. */
  create(path: string, body: string): void {
    const title = titleLines(this.#dialect, roleOfName(nameOf(path)));
    this.write(path, `${[...title, body.trimEnd()].join('\n')}\n`);
    this.addToReadOrder(path);
  }

  write(path: string, content: string | Uint8Array): void {
    this.draft.write(path, this.reading.memory.scope.folder, content);
    this.reread();
  }

  /** Takes in what was written to the draft directly. */
  reread(): void {
    this.reading = read(this.draft.tree, this.reading.memory.scope.path);
  }

  addToReadOrder(path: string): void {
    const packet = this.#own('startup-packet');
    if (!packet?.file || conflictLineOf(packet.file) !== undefined || omittedFrom(packet, [path]).length === 0) return;
    try {
      this.add('read-order', relativeTo(this.reading.memory.scope.path, path), 'last', packet.path);
    } catch (error) {
      // The new file counts all the same, and `files/read-order` says that it is not named.
      if (!(error instanceof GuardError) || error.code !== 'refused') throw error;
    }
  }

  /** The file that holds the scope's own state, whether or not it exists yet. */
  get statePath(): string {
    const { config, memory } = this.reading;
    const { state } = BASELINES[config.baseline ?? DEFAULT_BASELINE];
    return (
      [state, 'progress', 'short-term-memory', 'current-state'].map((role) => this.#own(role)?.path).find(Boolean) ??
      childOf(memory.scope.folder, `${state}.uai`)
    );
  }

  /** The file that already answers the question, else the one made for it. */
  #homeOf(concept: Writable): string {
    const { facts, memory } = this.reading;
    if (concept === 'decisions') return this.#own('decisions')?.path ?? childOf(memory.scope.folder, 'decisions.uai');
    const answering =
      concept === 'steps'
        ? (facts.steps[0] ?? facts.doneSteps[0])
        : listOf(this.reading, concept, '').find(({ concept: own }) => own === concept);
    const source = memory.ownSources.find(({ path }) => path === answering?.path);
    if (source && concept !== 'blockers' && (concept !== 'objective' || STATE_ROLES.includes(source.role)))
      return source.path;
    const madeFor =
      concept === 'steps' || concept === 'objective' ? 'next-actions' : concept === 'blockers' ? 'blockers' : '';
    const statesBlockers =
      concept === 'blockers'
        ? memory.ownSources.find(
            ({ path, role }) => path === (answering ?? facts.noBlockers)?.path && STATE_ROLES.includes(role),
          )
        : undefined;
    return (this.#own(madeFor) ?? statesBlockers)?.path ?? this.statePath;
  }

  get #dialect() {
    const file = this.draft.tree.text(this.statePath);
    return file && !file.isBlank ? outlineOf(file).dialect : 'markdown';
  }

  #own(role: string): Source | undefined {
    return this.reading.memory.ownSources.find((source) => source.role === role);
  }

  #editable(path: string): TextFile {
    const content = this.draft.tree.read(path);
    if (content.kind !== 'text' || conflictLineOf(content.file) !== undefined) {
      const reason =
        content.kind === 'unreadable'
          ? content.reason
          : content.kind === 'text'
            ? 'has merge-conflict markers'
            : 'is not a file';
      throw new GuardError('refused', `${path} ${reason}`, 'Repair that file first.');
    }
    if (unpackedJsonOf(content.file)) {
      const help = 'Give each key of the JSON a line of its own, or edit the file by hand.';
      throw new GuardError('refused', `${path} is JSON with several keys on a line`, help);
    }
    if (unpackToml(content.file.text))
      throw new GuardError('refused', `${path} is TOML, which no command edits`, 'Edit the file by hand.');
    if (ANCHOR_ROLES.includes(roleOfName(nameOf(content.file.realPath)))) {
      throw new GuardError(
        'refused',
        `${content.file.realPath} is an anchor, which no command edits`,
        'A person edits it by hand.',
      );
    }
    return content.file;
  }
}

/** The reader forgives a stray comma or half a comment, and the file's other readers would not. */
function breaksSyntax(before: TextFile, after: TextFile): boolean {
  const openComments = ({ text }: TextFile) => text.split('<!--').length - text.split('-->').length;
  const isJson = (file: TextFile) => documentOf(file) !== undefined && !parseJson(file).fault;
  return (
    (before.text.includes('<!--') && openComments(before) !== openComments(after)) ||
    (documentOf(before) !== undefined && documentOf(after) === undefined) ||
    (isJson(before) && !isJson(after))
  );
}
