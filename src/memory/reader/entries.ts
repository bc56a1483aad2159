// Walks an outline and files each statement under the concept that its surroundings name.
import { nameOf } from '../../model/paths.js';
import type { TextFile } from '../../text/text-file.js';
import { roleOfName } from '../roles.js';
import type { Block } from './block.js';
import { statusUnder } from './fields.js';
import { isGroup, leadOfAll, placeInGroup, placeInSection, placeUnderTitle } from './groups.js';
import { type Item, statementOf } from './item.js';
import { outlineOf, yamlIn } from './outline.js';
import { isPastStatus, saysNone } from './phrases.js';
import { type Place, topOfFile } from './place.js';
import {
  TAKES_A_LIST,
  asLabelled,
  isCaption,
  isCountOrFlag,
  isDetailOf,
  isOneRecord,
  isOneRule,
  namesOneTask,
  needsItsLabel,
} from './section-shapes.js';
import { isAboutTheFile, sectionOpenedBy } from './sections.js';
import { eachSibling, listedLinesOf } from './siblings.js';
import { Statements } from './statements.js';
import { type Concept, type Meaning, type Vocabulary, wordsOf } from './vocabulary.js';

export interface Entry {
  concept: Concept;
  /** Empty for a section with nothing in it. */
  text: string;
  path: string;
  line: number;
  lastLine: number;
  /** Inferred from little. A file's weak entries count only where it has no others. */
  isWeak: boolean;
  /** The entry says that there is nothing: "None at present." */
  isNone: boolean;
  /** The date of the section that it stands in, or its own opening date. */
  date: string | undefined;
  /** Under a heading such as "Session 3" or a bare date, a key that sorts by time. */
  journalKey: string | undefined;
  /** The heading or label that names the concept. */
  section: Block | undefined;
  block: Block;
  item: Item | undefined;
}

/** `subject` is what the file as a whole is for, which covers lists that have no heading. */
export function readEntries(file: TextFile, subject: Concept | undefined, vocabulary: Vocabulary): Entry[] {
  const { frontMatter, blocks } = outlineOf(file);
  const statements = new Statements(file.path, vocabulary);
  const walk = new Walk(file, statements, vocabulary, titleAmong(blocks));
  walk.readAll(frontMatter, topOfFile(undefined));
  walk.readAll(blocks, topOfFile(subject));
  return statements.entries;
}

function titleAmong([first]: readonly Block[]): Block | undefined {
  return first?.marker === '#' || (first?.kind === 'label' && first.text === first.label) ? first : undefined;
}

class Walk {
  constructor(
    private readonly file: TextFile,
    private readonly statements: Statements,
    private readonly vocabulary: Vocabulary,
    private readonly title: Block | undefined,
  ) {}

  readAll(blocks: readonly Block[], place: Place): void {
    if (blocks.length > 0) eachSibling(blocks, place, this.#read);
  }

  readonly #read = (block: Block, place: Place): void => {
    if (block.kind === 'code') return this.#readCode(block, place);
    if (block.label === undefined && block.children.length === 0) return this.statements.add(statementOf(block), place);
    if (block === this.title) return this.#readTitle(block, place);
    if (isAboutTheFile(block, place, this.vocabulary))
      return this.readAll(block.children, { ...place, concepts: [], section: undefined });

    const labelled = asLabelled(block);
    const meaning = sectionOpenedBy(labelled, place, this.vocabulary);
    if (meaning) this.#readSection(labelled, meaning, place);
    else if (isPastStatus(statusUnder(block) ?? '')) return;
    else if (isGroup(block, place, this.vocabulary)) this.#readGroup(block, place);
    else this.statements.add(statementOf(block), place);
  };

  /** YAML that opens a section on the current state is that state. Anywhere else it may be an example. */
  #readCode(code: Block, place: Place): void {
    if (place.concepts[0] === 'state' && place.section?.children[0] === code)
      this.readAll(yamlIn(this.file, code), place);
    else this.statements.addCode(code, place);
  }

  /** A title opens a section only where it says more than the file's name does. */
  #readTitle(title: Block, place: Place): void {
    const named = this.vocabulary(title.label ?? '');
    const namesProject = named?.concepts[0] === 'history' && this.#mayNameProject(title, place);
    const meaning = named?.unknownWords === 0 && !namesProject ? named : undefined;
    const concept = meaning?.concepts[0];
    // "Goal: fast orders" gives an answer, and "Next steps: shop" names the project.
    const isAnswered = title.value !== '' && (concept === 'objective' || namesOneTask(title));
    if (meaning && !meaning.isWeak && (isAnswered || concept !== place.subject)) {
      this.#readSection(isAnswered ? title : { ...title, value: '' }, meaning, place);
    } else this.readAll(title.children, placeUnderTitle(title, place.subject ?? concept));
  }

  /** "Project Archive" and "Prior Art" may be what the project is called. "Resolved blockers" is not. */
  #mayNameProject({ label = '' }: Block, { subject }: Place): boolean {
    const words = wordsOf(label);
    if (!/\b(?:archive|history|template|example)s?\b|^(?:historical|prior) /.test(words) || words.includes('blocker'))
      return false;
    const isOneSectionOfSeveral = outlineOf(this.file).blocks.length > 1;
    if (!words.includes(' ')) return subject !== undefined && !isOneSectionOfSeveral;
    if (subject !== undefined) return true;
    // "Session History" in sessions.uai says what the file is.
    const role = roleOfName(nameOf(this.file.path));
    return this.vocabulary(role)?.concepts[0] !== 'history' && !role.startsWith(words.split(' ', 1)[0]!);
  }

  #readGroup(group: Block, place: Place): void {
    if (group.kind === 'label' && group.value !== '')
      this.statements.add({ ...statementOf(group), details: [] }, place);
    this.readAll(group.children, placeInGroup(group, place));
  }

  #readSection(section: Block, meaning: Meaning, outer: Place): void {
    if (meaning.concepts.includes('history')) return;
    const place = placeInSection(section, meaning, outer);
    const { label, value, children } = section;
    if (label !== undefined && value !== '') this.#readAnswered(section, place, outer);
    else if (isOneRule(section, place)) this.statements.add(statementOf(section), place);
    else if (children.length === 0) this.statements.addEmptySection(section, place);
    else if (isOneRecord(section, place)) this.statements.add({ block: section, text: '', details: children }, place);
    else this.readAll(children, place);
  }

  /** A section with its answer on its own line: "Blocker: the bank". */
  #readAnswered(section: Block, place: Place, outer: Place): void {
    const { kind, value, children } = section;
    const concept = place.concepts[0]!;
    const listedLines = concept === 'checks' || concept === 'steps' ? listedLinesOf(section) : undefined;
    if (listedLines) return this.readAll(listedLines.concat(children), place);
    if (children.length > 0 && (isCountOrFlag(value) || value.endsWith(':'))) return this.readAll(children, place);
    if (isCaption(section, concept))
      return this.readAll(children, concept === 'blockers' ? { ...place, lead: leadOfAll(value) } : place);

    const details = children.filter((child) => isDetailOf(section, child));
    if (concept === 'blockers' && needsItsLabel(section))
      this.statements.add({ ...statementOf(section), details }, { ...place, lead: undefined });
    else this.statements.add({ block: section, text: value, details }, place);
    const goesOn = (TAKES_A_LIST.includes(concept) && !saysNone(value)) || (kind === 'heading' && concept === 'state');
    this.readAll(
      children.filter((child) => !isDetailOf(section, child)),
      goesOn ? place : outer,
    );
  }
}
