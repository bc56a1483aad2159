// Whether the words around a mention claim that the thing is there now. English only.
import { memoize } from '../../model/collections.js';
import type { Block } from '../reader/block.js';
import { isHistory, isMarkedDone } from '../reader/phrases.js';
import type { Vocabulary } from '../reader/vocabulary.js';
import { type Setting, introductionsOf } from './setting.js';

/**
 * - `planned`: an open step creates it.
 * - `absent`: the text itself says that it is gone, forbidden, optional or yet to be made, or it is in sample code.
 * - `foreseen`: an open step may create it, as in "add a test to X".
 * - `doubtful`: it may be an example, a plan or another project's.
 * - `output`: if it is a file, it may be one that something writes, or that shows how to name files.
 *
 * Proof that it was once here outweighs the last three.
 */
export type Claim = 'planned' | 'absent' | 'foreseen' | 'doubtful' | 'output' | 'present';

const NEGATED = String.raw`\b(?:not|never|no|without|avoid|don['’]t)\b`;
const GONE = 'removed|deleted|dropped|retired|renamed|moved|replaced|superseded|archived|purged|merged|folded|split';
/** The other names of a list that the mention stands in. */
const LIST = String.raw`(?:[^\w@]{0,6}(?:@|and\b|n?or\b)){0,24}[^\w@]{0,6}`;
/** Up to three words between a verb and its object, none of which begins another phrase. */
const MODIFIERS = String.raw`(?: (?!(?:to|in|into|from|by|with|for|of|on|at|as|via|under|inside|before|after|see|use|using|run|then|and|but)\b)[\w-]+){0,3}`;

const MAKES = new RegExp(
  String.raw`\b(?:(?:(?:re-?)?(?:create|add|introduce|write)|restore|draft|scaffold|touch|mkdir|new)${MODIFIERS}|(?:move|rename|split|extract|copy)\b.{0,120} (?:to|into|as))${LIST}$`,
  'i',
);
const ABSENT_BEFORE = new RegExp(
  [
    String.raw`${NEGATED}.{0,40}\b(?:(?:re-?)?(?:create|add|introduce)|restore|commit|bring back|have|ship)\b[^;:—]{0,160}$`,
    String.raw`\b(?:no|not|no longer (?:an?|the|in|uses?|has|have)|instead of|rather than|was|former|old|legacy|dead|missing|absent|nonexistent|(?:exports|writes|saves|emits|outputs) to)${LIST}$`,
    String.raw`${NEGATED} (?:run|use|call)${LIST}$`,
    String.raw`\b(?:formerly|previously|used to|forbid\w*|ban(?:s|ned)|prohibit\w*)\b[^;—]{0,120}$`,
    String.raw`\b(?:${GONE}|remov(?:e|es|ing|al of)|delet(?:e|es|ing|ion of)|replaces|supersedes|migrated|ported|rm|mv)${MODIFIERS}${LIST}$`,
    String.raw`\b(?:moved|renamed|migrated|extracted|ported)\b.{0,80}\b(?:from|out of)${LIST}$`,
  ].join('|'),
  'i',
);
const ABSENT_AFTER = new RegExp(
  [
    String.raw`^${LIST}(?:[\w-]+,? ){0,4}(?:was|were|is|are|been|be|got|now)(?: \w+)? (?:${GONE}|gone|forbidden|banned|prohibited|missing|absent|obsolete|optional)\b`,
    String.raw`^\W{0,6}(?:${GONE}|gone|forbidden|optional|planned|new\)|to be created)|^[^\w@]{0,3}(?:→|-?->) \W?@`,
    String.raw`^.{0,80}(?:\bno longer|\bnot(?: yet)?|\bnever|\bneither is|n['’]t) (?:exists?|present|created|written|there|used|committed|tracked|checked in)\b`,
    String.raw`^.{0,80}\b(?:if|when|where) (?:\w+ ){0,2}(?:present|exists?|available)\b`,
  ].join('|'),
  'i',
);
const ABSENT_INTRODUCTION = new RegExp(
  String.raw`^\W*(?:never|do not|don['’]?ts?|avoid|bad|wrong)(?: (?:use|run|do)(?: this| these)?)?\W*$|\b(?:removed|deleted|retired|renamed|forbidden|banned|prohibited|obsolete|former|(?:old|previous) (?:path|name|location|file|command)s?)\b|${NEGATED}.{0,40}\b(?:(?:re-?)?create|add|commit|exist)\b`,
  'i',
);

const CREATES =
  /\b(?:(?:re-?)?creat(?:e|es|ing)|add(?:s|ing)?|writ(?:e|es|ing)|draft|introduce|scaffold|implement|generat(?:e|es|ing)|new|put|place|save|store|record|define|set up|(?:mov|renam|split|extract|copy|convert|port|export)\w* .*(?:to|into|as))\b/is;
const DOUBTFUL =
  /\b(?:e\.g|examples?|for instance|such as|say|planned|future|proposed|todo|upstream|sibling|(?:other|another|separate|private|their|target|generated|consumer|downstream|user['’]?s?) (?:\S+ )?(?:repo|repository|project|workspace|app)s?)\b|例/i;
const OUTPUT =
  /\b(?:templates?|naming|named|pattern|convention|optional(?:ly)?|will|would|could|might|generated|written|created|saved|stored|outputs?|produce[ds]?|emit(?:s|ted)?|runtime|virtual|(?:git-?)?ignored|untracked|imports?|branch(?:es)?|external)\b|→/i;
const CONDITIONAL = /\b(?:if|unless|once|like)\b[^,:]{0,60}$|\bas\W{1,3}$/i;
const ELSEWHERE =
  /\b[A-Z]:[\\/]|(?:^|[\s`])(?:~|\.\.)[\\/]|github\.com\/|\bgit clone\b|\b[Ii]n (?:the )?(?!(?:this|the|our|same|main|current) )\S+ repo(?:sitory)?\b/;

/** One block may hold any number of mentions. */
const tellsHistory = memoize(({ text }: Block) => isHistory(text));

export function claimOf(setting: Setting, vocabulary: Vocabulary): Claim {
  const { block, leadIns } = setting;
  const [before, after] = [wordsIn(setting.before), wordsIn(setting.after)];
  const introductions = introductionsOf(setting).map(wordsIn);
  const concepts = [block, ...leadIns].flatMap(({ label }) => (label && vocabulary(label)?.concepts) || []);
  if (
    setting.isSample ||
    concepts.includes('history') ||
    tellsHistory(block) ||
    (setting.before.includes('~~') && setting.after.includes('~~')) ||
    ABSENT_AFTER.test(after) ||
    introductions.some((text) => ABSENT_INTRODUCTION.test(text))
  )
    return 'absent';
  const isOpenStep =
    (block.checked === false || concepts.includes('steps')) &&
    !block.checked &&
    !isMarkedDone(block.text.slice(0, 400));
  if (MAKES.test(before)) return isOpenStep ? 'planned' : 'absent';
  if (
    ABSENT_BEFORE.test(before) ||
    (/\b(?:if|unless|when)\W{1,3}$/i.test(before) && /^\W{1,3}(?:exists|is)\b/.test(after))
  )
    return 'absent';
  const creates = CREATES.test(before) || CREATES.test(introductions[0] ?? '');
  if (isOpenStep && (creates || /\b(?:build|start|make)\b/i.test(before))) return 'foreseen';
  const comments = block.kind === 'code' ? (setting.nearby.match(/#.*/g) ?? []) : [];
  const around = [before, after, ...introductions.slice(0, 2), ...comments].join('\n');
  const isElsewhere = [setting.nearby, ...introductionsOf(setting)].some((text) => ELSEWHERE.test(text));
  if (isElsewhere || DOUBTFUL.test(around) || CONDITIONAL.test(before)) return 'doubtful';
  return creates || OUTPUT.test(around) ? 'output' : 'present';
}

const ANOTHER_LANGUAGE =
  /[\u00C0-\u00D6\u00D8-\u1FFF\u3040-\uD7FF]| (?:el|los|las|para|que|und|der|das|nicht|les|pour|dans|uma|het|yang) /;

/** In another language, nothing tells "see this file" from "never create this file". */
export function isEnglish(setting: Setting): boolean {
  return ![setting.before, setting.after, ...introductionsOf(setting).slice(0, 2)].some((text) =>
    ANOTHER_LANGUAGE.test(text),
  );
}

/** After such words, a bare name is a file of some other folder. */
export function speaksOfFolders({ before, leadIns: [leadIn] }: Setting): boolean {
  const introduction = leadIn && leadIn.kind !== 'heading' ? leadIn.text.slice(-200) : '';
  return /\b(?:director(?:y|ies)|folders?|workspace|each|every|per|any|own)\b/i.test(
    `${introduction} ${before.slice(before.lastIndexOf(';') + 1)}`,
  );
}

/** A name such as `src/removed/new.ts` says nothing about its neighbours, so each becomes `@`. */
function wordsIn(text: string): string {
  return text
    .replace(/\S+/g, (word) => (/\w[/\\]|\w\w[.:]\w|^`\S+`/.test(word) ? `@${/[,;:]$/.exec(word)?.[0] ?? ''}` : word))
    .replaceAll('\n', ' ');
}
