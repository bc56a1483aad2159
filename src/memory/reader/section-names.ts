// The words that name a section. docs/reading-memory.md lists the main ones.
import type { SectionName } from '../../config/schema.js';
import { setOf } from './words.js';

export type Concept =
  | SectionName
  | 'results'
  | 'skipped'
  | 'escalation'
  | 'read-order'
  | 'why'
  | 'priority'
  | 'decisions'
  /** Steps for another day. */
  | 'backlog'
  /** What `init` took from a hand-written resume file. */
  | 'carried-over'
  /** Recognised, and none of the resume file's business: notes, risks, links. */
  | 'aside';

/** `things` name nothing until a modifier says which: "remaining work", "finished items". */
export type Noun = Concept | 'things';

/** A label ends in one of these, or in its plural. */
export const NAMES: Partial<Record<Noun, string>> = {
  objective: 'objective, goal, mission, current task, current focus, work focus, suggested continuation, working on',
  state: `current state, current status, current context, current truth, current situation, current facts, working state,
    current progress, current position, progress state, where we are, where things stand, is true`,
  changes: `completed, complete, completion, finished, done, shipped, change, changed, changelog, change log, we did,
    changes made, steps taken, actions taken, accomplished, accomplishment, recent progress`,
  blockers: `blocker, blocked, blocked item, blocked task, blocked work, blocking, blocking issue, blocking item,
    blocking problem, blocking question, blocking bug, blocking dependency, blocking dependencies, impediment, obstacle,
    roadblock, showstopper, show stopper, stuck, on hold, in the way, current hard stop, waiting, awaiting,
    pending approval, approval pending, blocker state, blocker status`,
  steps: `next, next up, remaining, remains, left, todo, to do, in progress, action item, not started, not done,
    not yet done, not completed, not yet completed, not finished, things to do, to do next, to be done, pending,
    planned, upcoming, doing, incomplete, unfinished, resume here, ordered continuation`,
  checks: `check, gate, test, testing, verify, verification, validation, test plan, verification plan,
    verification step, how to test, how to verify, before merge, before merging, before commit, before committing`,
  acceptance: `acceptance, acceptance criteria, acceptance criterion, acceptance condition, success criteria,
    success criterion, success condition, done criteria, exit criteria, completion criteria, definition of done, done when`,
  results: `test result, check result, verification result, gate result, known result, test status, checks run,
    tests run, last run, last test run`,
  skipped: 'checks skipped, tests skipped, intentionally skipped, checks not run, tests not run',
  constraints: `constraint, boundary, boundaries, rule, taboo, guardrail, prohibition, invariant, hard stop, forbidden,
    prohibited, banned, blocked command, blocked action, blocked path, don ts, safety`,
  approvals: 'approvals, approval required, approval needed, approval rule, approval gate, ask first',
  escalation: `escalation, escalate, escalation trigger, escalation rule, escalation route, stop condition, if blocked,
    when blocked, if stuck, when stuck, if in doubt, when in doubt`,
  'read-order': `read order, reading order, load order, loading order, startup order, startup sequence, read first,
    read next, load first, required context, required reading`,
  why: 'why, why now',
  priority: 'priority',
  decisions: 'decision',
  backlog: 'backlog, later, someday, future, deferred, nice to have, icebox',
  'carried-over': 'carried over',
  aside: `note, idea, reference, link, risk, question, assumption, background, out of scope, steps to reproduce,
    repro steps, reproduction steps, won t do, wont do, rejected, abandoned, cancelled, lesson, lessons learned`,
  history: `history, archive, archived, resolved, cleared, unblocked, previous, previously, old, outdated, obsolete,
    superseded, deprecated, resolved issue, closed issue, fixed issue, example, template`,
  things: 'work, item, slice, move, session, milestone, activity, update, approval, sign off, continuation',
};

/** These could mean something else outside a state file. */
export const WEAK_NAMES: Partial<Record<Noun, string>> = {
  objective: 'prompt, instruction, target, focus, aim, task',
  state:
    'state, status, context, truth, progress, situation, summary, snapshot, facts, works, is working, current work',
  changes: 'log, journal, last session',
  steps: 'step, action, tasks, plan, follow up, now, priorities',
};

/** Headings that name a section only in a list of checks. */
export const NAMES_AMONG_CHECKS: Partial<Record<Concept, ReadonlySet<string>>> = {
  checks: setOf(`required, commands, run, always, unit, integration, e e, end to end, lint, linting, format, formatting,
    types, typecheck, type checking, static analysis, build, ci, automated`),
  skipped: setOf('optional, skipped, not run'),
  results: setOf('results, last results, latest results'),
};

/** Names that mean something else after another noun, or in the plural: a deploy target, request blocking. */
export const ONLY_ALONE = setOf(`prompt, instruction, target, focus, aim, task, priority, blocking, waiting, left, log,
  works, now, template, remaining, pending, planned, upcoming, doing, safety`);

export interface Modifier {
  words: ReadonlySet<string>;
  /** Undefined for every noun. */
  of?: readonly Noun[];
  gives: Concept;
  isWeak?: true;
}

/** Before or after "blockers", these say that they are gone. */
export const GONE = setOf('resolved, cleared, closed, fixed, removed, lifted, addressed, overcome, solved, unblocked');

/** A word before the name changes what it names. The first that applies wins. */
export const MODIFIERS: readonly Modifier[] = [
  { words: setOf('previous, old, older, former, earlier, past, archived, outdated, retired'), gives: 'history' },
  { words: GONE, of: ['blockers', 'things'], gives: 'history' },
  {
    words: setOf('non, not, longer, potential, possible, future, ad, popup, reporting, handling'),
    of: ['blockers', 'objective'],
    gives: 'aside',
  },
  { words: setOf('future, later, deferred'), of: ['steps', 'things', 'changes'], gives: 'backlog' },
  { words: setOf('future, planned, optional, skipped'), of: ['checks'], gives: 'skipped' },
  { words: setOf('completed, finished, passed, passing, failed, failing'), of: ['checks'], gives: 'results' },
  { words: setOf('completed, finished, done, shipped'), of: ['steps', 'things', 'objective'], gives: 'changes' },
  { words: setOf('recent, latest'), of: ['things'], gives: 'changes' },
  { words: setOf('require, requires, requiring, need, needs, needing'), of: ['things'], gives: 'approvals' },
  {
    words: setOf('next, remaining, pending, outstanding, upcoming, open, ordered'),
    of: ['steps', 'things'],
    gives: 'steps',
  },
  { words: setOf('remaining'), of: ['checks', 'changes'], gives: 'steps' },
  { words: setOf('required, planned, proposed, pending, next'), of: ['changes'], gives: 'steps', isWeak: true },
  { words: setOf('forbidden, prohibited, banned'), of: ['steps', 'things'], gives: 'constraints' },
];

export const PRESENT = setOf('open, active, current');

/** A label that opens with one of these is history, whatever follows. */
export const OPENS_HISTORY = setOf('historical, prior, superseded, obsolete');

/** Words that leave the meaning of a name as it is. */
export const QUALIFIERS = setOf(`the, our, my, a, an, all, of, what, is, are, was, has, been, we, still, up, current,
  currently, active, known, open, remaining, outstanding, primary, main, top, key, overall, immediate, ordered, required,
  mandatory, hard, recent, recently, latest, last, new, next, local, automated, manual, targeted, suggested, recommended,
  working, progress, project, session, task, work, taboo, totem, unresolved, critical, major, external, concrete, safe,
  human, agent, test, list, items, tasks, steps, show, details`);

/** Words after a name that add nothing to it: "Blocker summary", "Test commands". */
export const TRAILERS = setOf(
  'us, me, today, yet, utc, list, summary, reason, details, instructions, command, commands',
);

/** What follows one of these only narrows the subject: "Blockers for the release". */
export const NARROWERS = setOf(`for, on, by, before, after, until, from, as, in, at, to, with, since, that, which, not,
  this, so, right, if`);

/** Labels that every file of a package repeats, and time stamps. */
export const BOILERPLATE = setOf(`verification status, memory scope, public safe status, update route, source of truth,
  next action for agents, next action for agent, next actions for agents, must not expose, policy id`);

/** Labels that describe the file itself, unless they are nested in a section. */
export const METADATA = setOf(`purpose, profile, uai, uaix, version, uai version, uaix version, schema version, type,
  title, date, site, role`);
