// Which of a scope's files are asked each question, best first.
import type { Memory, Source } from '../memory.js';
import { setOf } from '../reader/words.js';
import { AGENTS_ROLE, EXTRA_ROLE, NESTED_ROLE, README_ROLE } from '../roles.js';

const WORK = ['next-actions', 'short-term-memory', 'current-state', 'progress', 'blockers', EXTRA_ROLE];
const NEWS = ['current-state', 'progress', 'short-term-memory', 'next-actions', EXTRA_ROLE, 'context'];
const HANDOFF = ['startup-packet', 'handoff-brief', 'receiver-brief', 'context', 'open-questions'];
const OBJECTIVE = [
  'objective',
  'next-actions',
  'short-term-memory',
  'current-state',
  'progress',
  ...HANDOFF,
  EXTRA_ROLE,
];
const RULES = ['taboo', 'constraints', 'totem', 'talisman'];

/** A "Goals" or "Status" in one of these is about its own topic, and not about the work in hand. */
const REFERENCE = setOf(`totem, taboo, talisman, constraints, identity, world-context, memory, memory-maintenance,
  coding-standards, architecture, test-plan, stack, style, operations, owners, risk-register, system-profile,
  agent-instructions, file-handoff, index, ${NESTED_ROLE}, ${README_ROLE}`);

export interface Files {
  work: Source[];
  news: Source[];
  handoff: Source[];
  objective: Source[];
  checks: Source[];
  results: Source[];
  rules: Source[];
  /** Files in which a section of rules counts, though they are made for something else. */
  withRules: Source[];
  /** Every file of the scope's own that is neither a reference nor a log. */
  general: Source[];
  reference: Source[];
}

export function filesOf({ sources, ownSources, scope }: Memory): Files {
  const own = ownSources.filter(({ role }) => !isLog(role));
  const work = withRoles(own, WORK);
  const news = withRoles(own, NEWS);
  const handoff = withRoles(own, HANDOFF);
  const testPlan = withRoles(sources, ['test-plan']);
  const agents = withRoles(own, [AGENTS_ROLE]);
  // What `init` kept of a hand-written resume file may hold any kind of fact.
  const carriedOver = own.filter(({ role }) => role.startsWith('carried-over'));
  return {
    work,
    news,
    handoff,
    objective: withRoles(own, OBJECTIVE).concat(carriedOver),
    checks: testPlan.concat(work, agents),
    results: news.concat(testPlan.filter(({ owner }) => owner === scope)),
    rules: withRoles(sources, RULES),
    withRules: work.concat(agents, handoff, carriedOver),
    general: own.filter(({ role }) => !REFERENCE.has(role)),
    reference: own.filter(({ role }) => REFERENCE.has(role)),
  };
}

/** In the order of the roles. */
function withRoles(sources: readonly Source[], roles: readonly string[]): Source[] {
  const found = sources.filter(({ role }) => roles.includes(role));
  return found.length < 2 ? found : found.sort((a, b) => roles.indexOf(a.role) - roles.indexOf(b.role));
}

function isLog(role: string): boolean {
  return role === 'decisions' || role === 'changelog' || role.startsWith('long-term-') || role.endsWith('-ledger');
}
