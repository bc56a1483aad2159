import type { Facts } from '../memory/facts.js';
import type { MemoryStore } from '../memory/memory.js';
import { type Cited, MAX_BRIEFING_BYTES, type Suspension } from '../model/briefing.js';
import { cutToFit } from '../text/words.js';
import { type Heading, cite, citedSection } from './briefing.js';
import { fitSections } from './budget.js';
import { Quoter, jsonSize } from './quoter.js';

export type Cause = Pick<Suspension, 'nextSafeStep' | 'retryPolicy' | 'escalationReason'> & {
  obstacles: readonly Cited[];
};

const MOST_OBSTACLES = 5;
const LONGEST_SENTENCE = 400;

/** `obstacles` are what stops the tool from briefing, and come before the blockers that memory lists. */
export function suspensionOf(
  store: MemoryStore,
  facts: Facts,
  folder: string,
  heading: Heading,
  { obstacles, ...cause }: Cause,
): Suspension {
  const quoter = new Quoter(store, folder, facts);
  const shown = obstacles
    .slice(0, MOST_OBSTACLES)
    .map(({ text, source }): Cited => ({ text: cutToFit(text, LONGEST_SENTENCE, jsonSize), source }));
  if (obstacles.length > shown.length)
    shown.push({ text: `Not shown: ${obstacles.length - shown.length} more, which \`uai-guard check\` lists.` });
  const withResult = facts.results
    .slice(0, 50)
    .map(({ text }) => text.replaceAll('`', ''))
    .join('\n');
  const lines = fitSections(
    {
      blockers: citedSection(facts.blockers, 2, quoter),
      run: citedSection(facts.results, 1, quoter),
      skipped: citedSection(
        facts.checks.filter(({ text }) => !withResult.includes(text)),
        1,
        quoter,
      ),
    },
    MAX_BRIEFING_BYTES - 600 - jsonSize(JSON.stringify([heading, shown, cause])),
    quoter,
  );
  const [blockers, checksRun, checksSkipped] = [lines.blockers, lines.run, lines.skipped].map((section) =>
    section.map((line) => cite(line, quoter)),
  ) as [Cited[], Cited[], Cited[]];
  return { kind: 'suspension', ...heading, ...cause, checksRun, checksSkipped, blockers: [...shown, ...blockers] };
}
