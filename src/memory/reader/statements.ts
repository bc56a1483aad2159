// Files one statement under its concept, with any step or blocker that it implies.
import { headOf } from '../../text/words.js';
import { type Block, ROW, lastLineOf } from './block.js';
import type { Entry } from './entries.js';
import { type Item, type Statement, asCodeSpans, readItem } from './item.js';
import * as phrases from './phrases.js';
import { type Place, isAside, isTask } from './place.js';
import type { Concept, Vocabulary } from './vocabulary.js';
import { tidy } from './words.js';

const MAX_LEAD_LENGTH = 200;
/** Of a longer statement, only the sentence that reports a blocker is quoted. */
const MAX_BLOCKER_LENGTH = 300;
const LISTS_COMMANDS: readonly (Concept | undefined)[] = ['checks', 'skipped', 'read-order', 'constraints'];

export class Statements {
  readonly entries: Entry[] = [];

  constructor(
    private readonly path: string,
    private readonly vocabulary: Vocabulary,
  ) {}

  add(statement: Statement, place: Place): void {
    const { block } = statement;
    const named = conceptOf(statement, place);
    if (isAside(named) && isStressedBan(statement, place)) return this.#addBan(statement, place);
    if (named === undefined && isBare(block) && !phrases.mayBeBlocked(statement.text)) return;
    const item = readItem(statement, this.vocabulary, named);
    if (phrases.isPlaceholder(item.text)) return;
    if (place.isDone && block.checked === undefined) item.isDone = true;

    const isStatusLine = named !== 'constraints' && onlyGivesStatus(block) && !saysNoneOf(named, item.text, block);
    if (isStrayTask(block, item, named, place)) this.#infer('steps', item.text, block, place, item);
    else if (named !== undefined && !isStatusLine) {
      // With no heading above it, only a bullet in a file of tasks is surely what the file is for.
      const isMadeForIt = named === 'constraints' || (block.kind === 'item' && isTask(named));
      const isSure = place.section ? named !== 'steps' || place.concepts.includes(named) : isMadeForIt;
      const text = named === 'checks' || named === 'skipped' ? withoutBackticks(item.text) : item.text;
      this.#push(named, text, block, isSure ? place : { ...place, isWeak: true }, item);
    }

    if (isStatusLine && phrases.isBlockedStatus(block.value)) this.#infer('blockers', block.text, block, place);
    else if (!item.isDone && (named === undefined || named === 'state' || isTask(named)))
      this.#addImplied(block, item, named, place);
  }

  addEmptySection(section: Block, place: Place): void {
    this.#infer(place.concepts[0]!, '', section, place);
  }

  addCode(block: Block, place: Place): void {
    const [concept] = place.concepts;
    if (concept !== undefined && LISTS_COMMANDS.includes(concept)) {
      for (const command of commandsIn(block))
        this.#push(concept, concept === 'constraints' ? asCodeSpans(command.text) : command.text, command, place);
    } else if (concept !== undefined && isTask(concept) && block.text.trim() !== '') {
      const code = asCodeSpans(block.text);
      // Code in a list of tasks belongs to the statement before it, if there is one.
      const previous = this.entries.at(-1);
      if (previous?.concept !== concept || previous.section !== place.section) this.#push(concept, code, block, place);
      else Object.assign(previous, { text: `${previous.text} ${code}`, lastLine: block.endLine });
    }
  }

  #addBan(statement: Statement, place: Place): void {
    const item = readItem(statement, this.vocabulary, 'constraints');
    this.#push('constraints', item.text, statement.block, { ...place, isWeak: false }, item);
    if (place.section === undefined) this.#addImplied(statement.block, item, undefined, place);
  }

  #addImplied(block: Block, item: Item, named: Concept | undefined, place: Place): void {
    const { text, status, blockedBy, nextActions } = item;
    for (const action of nextActions) this.#infer('steps', about(block, item, action), block, place);
    for (const blocker of blockedBy) this.#infer('blockers', about(block, item, blocker), block, place);
    if (named === 'blockers' || blockedBy.length > 0) return;
    if (status !== undefined && phrases.isBlockedStatus(status))
      return this.#infer('blockers', about(block, item, status), block, place);
    const sentence = phrases.blockedSentenceIn(text);
    if (sentence !== undefined)
      this.#infer('blockers', text.length > MAX_BLOCKER_LENGTH ? sentence : text, block, place);
  }

  #infer(concept: Concept, text: string, block: Block, place: Place, item?: Item): void {
    this.#push(
      concept,
      text,
      block,
      { ...place, isWeak: true, lead: concept === 'steps' && block.indent > 0 ? place.lead : undefined },
      item,
    );
  }

  #push(concept: Concept, text: string, block: Block, place: Place, item?: Item): void {
    const { section, isWeak, journalKey, lead } = place;
    const isNone = saysNoneOf(concept, text, block);
    const needsLead = lead !== undefined && !isNone && lead.isNeededBy(text);
    this.entries.push({
      concept,
      text: needsLead ? `${tidy(headOf(lead.text, MAX_LEAD_LENGTH)).replace(/[.:]$/, '')}: ${text}` : text,
      path: this.path,
      line: block.line,
      lastLine: lastLineOf(block),
      isWeak,
      isNone,
      // A date that opens a step says when it is due.
      date: place.date ?? (concept === 'steps' ? undefined : phrases.dateIn((item?.text ?? block.text).slice(0, 14))),
      journalKey,
      section,
      block,
      item,
    });
  }
}

/** The section's concept, unless the sentence itself says otherwise. */
function conceptOf({ block, text }: Statement, { concepts, subject, section, isWeak }: Place): Concept | undefined {
  const concept = concepts.length < 2 ? concepts[0] : chooseAmong(concepts, text);
  if (concept === 'blockers' && phrases.instructsAboutBlockers(text)) return 'aside';
  if (concept !== 'checks') return concept;
  const mayBeStep = subject === 'steps' || (subject !== 'checks' && block.checked === false);
  if (mayBeStep && phrases.verbTypeOf(text) === 'edit' && !phrases.looksLikeCommand(text)) return 'steps';
  const isRequired = subject === 'checks' ? !isWeak : /required|gate|before/i.test(section?.text ?? '');
  return !isRequired && phrases.reportsResult(text) ? 'results' : concept;
}

/** For a section such as "Blockers and next steps". */
function chooseAmong(concepts: readonly Concept[], text: string): Concept | undefined {
  if (concepts.includes('steps') && phrases.verbTypeOf(text)) return 'steps';
  const news = concepts.find((concept) => concept === 'state' || concept === 'changes');
  if (concepts.includes('blockers') && (!news || phrases.soundsLikeTrouble(text) || phrases.saysNone(text)))
    return 'blockers';
  return news ?? concepts.find((concept) => concept !== 'aside');
}

/** "NEVER push to main" under "Important", or after "IMPORTANT:". */
function isStressedBan({ block, text }: Statement, { isStressed }: Place): boolean {
  if (isStressed && phrases.opensWithBan(text)) return true;
  return block.label !== undefined && phrases.stresses(block.label) && phrases.opensWithBan(block.value);
}

/** Text alone. Outside every section it can tell of nothing but a blocker. */
function isBare({ label, checked, children }: Block): boolean {
  return label === undefined && checked === undefined && children.length === 0;
}

/** A checkbox, or a table row with a status, outside any list of steps. */
function isStrayTask(block: Block, item: Item, named: Concept | undefined, place: Place): boolean {
  if (named !== undefined && named !== 'state' && named !== 'changes') return false;
  if (block.marker === ROW) return item.isDone ? named !== 'changes' : phrases.isOpenStatus(item.status ?? '');
  return block.checked === false || (block.checked === true && place.section === undefined);
}

/** "Status: in_progress". */
function onlyGivesStatus({ label, value, children }: Block): boolean {
  return (
    label !== undefined &&
    children.length === 0 &&
    /(?:^|[\s_*])status$|^state$/i.test(label) &&
    phrases.isBareStatus(value)
  );
}

function saysNoneOf(concept: Concept | undefined, text: string, block: Block): boolean {
  // "No changes." is a rule, and "No known issues." is news.
  if ((concept === 'constraints' || concept === 'state') && /^no(?:thing is)? /i.test(text)) return false;
  if (phrases.saysNone(text)) return true;
  // "Frontend: none" is no blocker, and "Bank reachable: no" is one.
  const answersForAPart =
    concept === 'blockers' && block.label !== undefined && block.value !== '' && text === block.text;
  return answersForAPart && /none|nothing|block|\[\]|^(?:count|total):/i.test(text) && phrases.saysNone(block.value);
}

/** "Ship payouts: the bank", for a field that makes no sense without its item. */
function about(block: Block, { text }: Item, field: string): string {
  if (text === '') return field;
  return `${block.marker === ROW ? text.split(': ', 1)[0] : headOf(text, MAX_LEAD_LENGTH).replace(/\.$/, '')}: ${field}`;
}

function withoutBackticks(text: string): string {
  return /^`([^`]+)`\.?$/.exec(text)?.[1] ?? text;
}

/** Each command of a code block, less its prompt, with continued lines joined. */
function commandsIn(code: Block): Block[] {
  const commands: Block[] = [];
  const firstLine = code.line + code.marker.length;
  let parts: string[] = [];
  code.text.split('\n').forEach((line, at, lines) => {
    const continues = (line.endsWith(' \\') || line.endsWith(' `')) && at < lines.length - 1;
    parts.push((continues ? line.slice(0, -1) : line).replace(/^[$>] /, ''));
    if (continues) return;
    const text = tidy(parts.join(''));
    const endLine = firstLine + at;
    if (text !== '' && !text.startsWith('#'))
      commands.push({ ...code, text, line: endLine + 1 - parts.length, endLine });
    parts = [];
  });
  return commands;
}
