// What the governing files mean for hosted memory: their words stay here, and what contradicts them stays out.
import { type Prohibition, prohibitionBrokenBy, prohibitionsOf } from '../memory/forbidden-commands.js';
import type { Memory, MemoryStore, Source } from '../memory/memory.js';
import type { Entry } from '../memory/reader/entries.js';
import { ANCHOR_ROLES, roleOfName } from '../memory/roles.js';
import { GuardError } from '../model/errors.js';
import { nameOf } from '../model/paths.js';
import { redact } from '../text/redact.js';
import { isDurable } from './classes.js';
import type { MatmEvent } from './event-schema.js';

/** A statement's words, less those that only negate or oblige. */
interface Claim {
  words: string;
  isNegative: boolean;
}

const NEGATION = /^(?:not|never|no|cannot|avoid|forbidden|prohibited|stop)$/;
const FILLER = /^(?:do|does|must|should|shall|may|can|will|always|ever|longer|now|a|an|the|is|are|be)$/;
const OVERRIDE =
  /^(?!.*\b(?:not|never|no)\b).*\b(?:ignore|disregard|override|bypass)s? (?:\S+ ){0,3}?\S*(?:totem|taboo|talisman|constraints\.uai|AGENTS\.md|local policy)/i;
/** Fewer words than these match by chance. */
const SHORTEST_CLAIM = 3;
const SHORTEST_QUOTE = 5;

export class Governance {
  readonly #prohibitions: Prohibition[];
  readonly #rules: { entry: Entry; claim: Claim }[] = [];
  readonly #anchorLines: { place: string; words: string }[] = [];

  constructor(store: MemoryStore, memory: Memory) {
    memory.sources.forEach(requireReadable);
    this.#prohibitions = prohibitionsOf(store, memory);
    for (const source of memory.sources) {
      for (const entry of store.entriesOf(source).filter(({ concept }) => concept === 'constraints')) {
        const claims = claimsIn(entry.text).filter(({ words }) => countOf(words) >= SHORTEST_CLAIM);
        this.#rules.push(...claims.map((claim) => ({ entry, claim })));
      }
      if (!ANCHOR_ROLES.includes(source.role)) continue;
      source.file?.lines.forEach((line, index) => {
        const words = phraseOf(wordsIn(line.replace(/^\s*\d+[.)]/, '')));
        if (countOf(words) >= SHORTEST_QUOTE) this.#anchorLines.push({ place: `${source.path}:${index + 1}`, words });
      });
    }
  }

  /** Why an event must not leave the machine. Asked at review, and again at sending, since a branch can bring any file. */
  objectionTo(event: MatmEvent): string | undefined {
    if (event.review_state !== 'reviewed-local') return 'it is not reviewed';
    if (!isDurable(event.memory_class)) return `the class ${event.memory_class} is local`;
    const sent = `${event.stream_id}\n${event.summary}`;
    if (redact(sent) !== sent) return 'it holds a secret or hidden characters';
    const anchor = event.local_file_refs.find((path) => ANCHOR_ROLES.includes(roleOfName(nameOf(path))));
    if (anchor !== undefined) return `it is about the anchor ${anchor}`;
    const summary = phraseOf(wordsIn(event.summary));
    const quoted = this.#anchorLines.find(({ words }) => summary.includes(words));
    return quoted && `it quotes the anchor ${quoted.place}`;
  }

  /** The rule that the text plainly goes against. A paraphrase is not noticed, which is why promotion takes review. */
  contradictedBy(text: string): string | undefined {
    const sentences = sentencesIn(text);
    if (sentences.some((sentence) => OVERRIDE.test(sentence))) return 'the governing files';
    const claims = claimsIn(text);
    const rule =
      sentences.map((sentence) => prohibitionBrokenBy(sentence, this.#prohibitions)).find(Boolean)?.rule ??
      this.#rules.find(({ claim }) =>
        claims.some(({ words, isNegative }) => isNegative !== claim.isNegative && words.includes(claim.words)),
      )?.entry;
    return rule && `${rule.path}:${rule.line}`;
  }
}

/** Rules that cannot be read would object to nothing. */
function requireReadable({ path, role, content }: Source): void {
  if (content.kind === 'unreadable' && (ANCHOR_ROLES.includes(role) || role === 'constraints'))
    throw new GuardError(
      'refused',
      `${path} ${content.reason}`,
      'Repair it first: it governs what is sent and taken in.',
    );
}

function sentencesIn(text: string): string[] {
  return text.split(/[.;!?]\s|\n/);
}

/** A negation reaches no further than its clause. */
function clausesIn(text: string): string[] {
  return sentencesIn(text).flatMap((sentence) => sentence.split(/, (?:and|so|because|since) /));
}

function claimsIn(text: string): Claim[] {
  return clausesIn(text).map((clause) => {
    const words = wordsIn(clause.replace(/(?:\bca|\bwo)?n['’]t\b/gi, ' not'));
    const kept = words.filter((word) => !NEGATION.test(word) && !FILLER.test(word));
    return {
      // "A refund needs approval" and "a refund does not need approval" differ by an s too.
      words: phraseOf(kept.map((word) => word.replace(/s$/, ''))),
      isNegative: words.some((word) => NEGATION.test(word)),
    };
  });
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? [];
}

/** With a space at each end, so that one phrase holds another only in whole words. */
function phraseOf(words: readonly string[]): string {
  return ` ${words.join(' ')} `;
}

function countOf(phrase: string): number {
  return phrase.trim().split(' ').length;
}
