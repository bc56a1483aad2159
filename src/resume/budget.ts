// Shares a byte budget among sections, so that one long list cannot crowd out the others.
import type { Entry } from '../memory/reader/entries.js';
import type { Quoter } from './quoter.js';

/** One entry as it will be shown, or a count of those left out. */
export interface Line {
  text: string;
  entry: Entry | undefined;
}

export interface Section {
  entries: readonly Entry[];
  /** The section's reserved part of the budget, relative to the others. */
  share: number;
  /** Never show more entries than this. */
  most?: number;
  size(line: Line): number;
}

const LONGEST_ENTRY = 1200;
const SHORTEST_CUT = 300;
const MOST_FILES_NAMED = 2;

/** More lines than this fit no budget. */
const MOST_LINES = 1000;

/** All that each section would show if there were room, unmeasured. */
export function wholeSections<Name extends string>(
  sections: Record<Name, Section>,
  quoter: Quoter,
): Record<Name, Line[]> | undefined {
  const whole = {} as Record<Name, Line[]>;
  const lineOf = (entry: Entry): Line => ({ text: quoter.quote(entry, LONGEST_ENTRY), entry });
  for (const name in sections) {
    const { entries, most = entries.length } = sections[name];
    if (most > MOST_LINES) return undefined;
    whole[name] =
      most < entries.length
        ? entries
            .slice(0, most)
            .map(lineOf)
            .concat(pointersTo(entries.slice(most), quoter))
        : entries.map(lineOf);
  }
  return whole;
}

/** What a section does not need goes to the others, in the order in which they are given. */
export function fitSections<Name extends string>(
  sections: Record<Name, Section>,
  budget: number,
  quoter: Quoter,
): Record<Name, Line[]> {
  const all = Object.entries<Section>(sections).map(([name, section]) => ({
    name,
    section,
    ...take(section, LONGEST_ENTRY, budget, quoter),
  }));
  if (all.some(({ isWhole }) => !isWhole) || sum(all.map(({ size }) => size)) > budget) {
    const totalShares = sum(all.map(({ section }) => section.share));
    const reserved = all.map(({ section, size, isWhole }) =>
      Math.min(isWhole ? size : budget, Math.floor((budget * section.share) / totalShares)),
    );
    let spare = budget - sum(reserved);
    all.forEach((fitted, index) => {
      // Each takes at most half of what is spare, so that some reaches the sections after it.
      const allowance =
        reserved[index]! + (fitted.isWhole && fitted.size <= reserved[index]! + spare ? spare : Math.floor(spare / 2));
      if (!fitted.isWhole || fitted.size > allowance) {
        const evenCut = Math.floor(
          allowance / Math.min(fitted.section.entries.length, fitted.section.most ?? Infinity),
        );
        Object.assign(
          fitted,
          take(fitted.section, Math.min(LONGEST_ENTRY, Math.max(SHORTEST_CUT, evenCut - 80)), allowance, quoter),
        );
      }
      spare += reserved[index]! - fitted.size;
    });
  }
  return Object.fromEntries(all.map(({ name, lines }) => [name, lines])) as Record<Name, Line[]>;
}

function take(
  section: Section,
  maxEntryBytes: number,
  allowance: number,
  quoter: Quoter,
): { lines: Line[]; size: number; isWhole: boolean } {
  const wanted = Math.min(section.entries.length, section.most ?? Infinity);
  const lines: Line[] = [];
  let size = 0;
  while (lines.length < wanted && size <= allowance) {
    const entry = section.entries[lines.length]!;
    lines.push({ text: quoter.quote(entry, maxEntryBytes), entry });
    size += section.size(lines.at(-1)!);
  }
  for (;;) {
    const rest = pointersTo(section.entries.slice(lines.length), quoter);
    const total = size + sum(rest.map((line) => section.size(line)));
    if (total <= allowance || lines.length === 0)
      return { lines: [...lines, ...rest], size: total, isWhole: lines.length === wanted };
    size -= section.size(lines.pop()!);
  }
}

function pointersTo(omitted: readonly Entry[], quoter: Quoter): Line[] {
  if (omitted.length === 0) return [];
  const files = [...Map.groupBy(omitted, ({ path }) => path).values()];
  const parts = files
    .slice(0, MOST_FILES_NAMED)
    .map((entries) => `${entries.length} more at ${quoter.pointer(entries[0]!)}`);
  const others = files.slice(MOST_FILES_NAMED).flat();
  if (others.length > 0)
    parts.push(
      `${others.length} more at ${quoter.pointer(others[0]!)}${files.length > MOST_FILES_NAMED + 1 ? ' and in other files' : ''}`,
    );
  return [{ text: `Not shown: ${parts.join(', ')}.`, entry: undefined }];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
