// Blocks that gather statements, and what they pass on to them.
import { type Block, ROW } from './block.js';
import { fieldOf, statusUnder } from './fields.js';
import * as phrases from './phrases.js';
import { type Lead, type Place, isAside, isTask, topOfFile } from './place.js';
import { isBoldAnswer, isHeadingLike } from './sections.js';
import { type Concept, type Meaning, type Vocabulary, isBland } from './vocabulary.js';

/** Extra words in the heading of these only narrow it. "Build status" is not the current state. */
const STAYS_SURE: readonly Concept[] = ['steps', 'blockers', 'constraints', 'checks'];

/** Whether a block only gathers the statements below it, as "Backend" does and "Step 1: Widen the field" does not. */
export function isGroup(block: Block, place: Place, vocabulary: Vocabulary): boolean {
  const { kind, children } = block;
  const concept = place.concepts[0];
  const isField = (child: Block) => fieldOf(child, vocabulary, concept) !== undefined;
  if (isHeadingLike(block)) return !isBoldAnswer(block, place) && headingGroups(block, place, isField);
  if (kind === 'label') return children.some((child) => child.kind === 'item' && child.indent <= block.indent);
  if (kind !== 'item' || block.marker === ROW || children.length === 0 || children.some(isField)) return false;
  const introducesList = block.text.endsWith(':') && (concept === 'checks' || concept === 'constraints');
  return introducesList || children.some(({ checked }) => checked === false);
}

/** A heading may itself be the rule, step or blocker, with its details below it. */
function headingGroups(
  heading: Block,
  { concepts: [concept], section }: Place,
  isField: (child: Block) => boolean,
): boolean {
  const { children, text } = heading;
  if (children.some(({ checked, kind }) => checked !== undefined || kind === 'heading')) return true;
  const holdsList = children.some((child) => (child.kind === 'item' || child.children.length > 0) && !isField(child));
  switch (concept) {
    case 'constraints':
      return holdsList || children.some(({ kind }) => kind === 'code') || !phrases.isProhibition(text);
    case 'objective':
      return heading.kind === 'heading';
    case 'steps':
      return !phrases.isStepHeading(text) && (holdsList || section === undefined);
    case 'blockers':
      return statusUnder(heading) === undefined && (holdsList || section === undefined);
    default:
      return true;
  }
}

export function placeInSection(section: Block, meaning: Meaning, outer: Place): Place {
  const { concepts } = meaning;
  const concept = concepts[0]!;
  const label = section.label ?? section.text;
  // "Tasks" in next-actions.uai, or "Step 1" under "Next steps", can mean only one thing.
  const isExpected = concept === outer.subject || (outer.concepts.includes(concept) && !outer.isWeak);
  const isSure = isExpected && (concept === 'steps' || concept === 'checks');
  const needsLabel = concept === 'blockers' && phrases.waitsForApproval(label);
  const { subject, date, journalKey } = placeInTime(section, outer);
  return {
    subject,
    concepts,
    section,
    isWeak: !isSure && (meaning.isWeak || (meaning.unknownWords > 0 && !STAYS_SURE.includes(concept))),
    isDone: isTask(concept) && phrases.isMarkedDone(label),
    isStressed: concept === 'aside' && phrases.stresses(label),
    date,
    journalKey,
    lead: concept === 'constraints' ? leadOfRules(label) : needsLabel ? leadOfAll(label) : undefined,
  };
}

export function placeInGroup(group: Block, outer: Place): Place {
  const status = statusUnder(group);
  const isMarkedDone = phrases.isMarkedDone(group.text) || (status !== undefined && phrases.isDoneStatus(status));
  const isTopic = outer.section === undefined && group.kind !== 'item' && outer.concepts[0] !== 'constraints';
  const isStressed = isAside(outer.concepts[0]) && (outer.isStressed || phrases.stresses(group.text));
  return {
    // In a list of tasks, "Day 2" is a plan and replaces nothing.
    ...(isTask(outer.concepts[0]) ? outer : placeInTime(group, outer)),
    isWeak: outer.isWeak || isTopic,
    isDone: outer.isDone || (isMarkedDone && isTask(outer.concepts[0])),
    isStressed,
    lead: (isStressed ? leadOfRules(group.text) : undefined) ?? leadOfGroup(group, outer),
  };
}

export function placeUnderTitle(title: Block, subject: Concept | undefined): Place {
  return subject === 'constraints' ? { ...topOfFile(subject), lead: leadOfRules(title.text) } : topOfFile(subject);
}

function placeInTime({ label, text, kind }: Block, outer: Place): Place {
  const name = kind === 'heading' ? text : (label ?? text);
  if (!/\d/.test(name)) return outer;
  return {
    ...outer,
    date: phrases.dateIn(name) ?? outer.date,
    journalKey: phrases.journalKeyOf(name) ?? outer.journalKey,
  };
}

function leadOfGroup({ kind, text, value }: Block, { concepts: [concept], lead }: Place): Lead | undefined {
  // "Never" holds for the topics below it. The file's title "Taboo" does not, since a topic may list what to do instead.
  const isFromTitle = lead?.isNeededBy === phrases.onlyNamesAnAct;
  if (concept === 'constraints') return leadOfRules(text) ?? (isFromTitle ? undefined : lead);
  if (phrases.isProhibition(text)) return leadOfRules(text);
  if (isBland(text) || phrases.journalKeyOf(text) !== undefined || (kind === 'label' && value !== '')) return lead;
  if (concept === 'blockers' || (kind === 'item' && concept !== 'checks'))
    return leadOfAll(lead ? `${lead.text}: ${text}` : text);
  // "Refunds" alone does not say that they are not working.
  return concept === 'state' ? { text, isNeededBy: (item) => item.length < 40 && !/[.:]/.test(item) } : lead;
}

export function leadOfRules(text: string): Lead | undefined {
  if (phrases.setsACondition(text)) return leadOfAll(text);
  if (phrases.setsTheSense(text)) return { text, isNeededBy: (rule) => !phrases.isProhibition(rule) };
  return /^\W{0,4}taboo/i.test(text) ? { text, isNeededBy: phrases.onlyNamesAnAct } : undefined;
}

export function leadOfAll(text: string): Lead {
  return { text, isNeededBy: () => true };
}
