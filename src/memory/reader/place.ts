import type { Block } from './block.js';
import type { Concept } from './vocabulary.js';

/** What the headings and labels above a block say about it. */
export interface Place {
  /** What the file as a whole is for. */
  subject: Concept | undefined;
  /** Those of the section, or else the file's subject. */
  concepts: readonly Concept[];
  section: Block | undefined;
  isWeak: boolean;
  /** A heading above says that all of this is done. */
  isDone: boolean;
  /** A heading above, such as "Important", names no section and says that what follows must be heeded. */
  isStressed: boolean;
  date: string | undefined;
  journalKey: string | undefined;
  lead: Lead | undefined;
}

/** A heading that its items cannot do without, such as "Never run:". */
export interface Lead {
  text: string;
  isNeededBy: (item: string) => boolean;
}

export function topOfFile(subject: Concept | undefined): Place {
  const concepts = subject ? [subject] : [];
  return {
    subject,
    concepts,
    section: undefined,
    isWeak: false,
    isDone: false,
    isStressed: false,
    date: undefined,
    journalKey: undefined,
    lead: undefined,
  };
}

/** Text that answers none of the resume file's questions. */
export function isAside(concept: Concept | undefined): boolean {
  return concept === undefined || concept === 'aside';
}

export function isTask(concept: Concept | undefined): boolean {
  return concept === 'steps' || concept === 'blockers';
}
