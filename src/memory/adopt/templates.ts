// The first content of each required file: what the repository shows, and a placeholder for what only a person knows.
import { listSome } from '../../text/words.js';
import { titleLines } from '../edit/layout.js';
import { PLACEHOLDER_MARK } from '../reader/phrases.js';
import type { Survey } from './survey.js';

const QUESTIONS: Readonly<Record<string, string>> = {
  'world-context': 'who uses this, and what does it depend on outside the repository?',
  totem: 'what must always stay true?',
  taboo: 'what is off limits here, and what takes a sign-off?',
  talisman: 'what should an agent do when the rules disagree, or none applies?',
  'system-profile': 'what runs where, and with which tools?',
  'receiver-brief': 'what does whoever takes over need to know first?',
  'file-handoff': 'where do files for agents arrive, and what becomes of them?',
  'intake-outcome-ledger': 'which handed-over files were processed, with what outcome?',
  'long-term-memory': 'where is durable memory kept?',
  'agent-instructions': 'how do agents share the work here?',
  owners: 'who decides what?',
  'open-questions': 'what is still undecided?',
  'risk-register': 'what could go wrong, and what guards against it?',
};

function ask(question: string): string {
  return `- ${PLACEHOLDER_MARK}: ${question}`;
}

function section(title: string, ...items: string[]): string[] {
  return [`## ${title}`, '', ...items, ''];
}

function found(items: readonly string[], question: string): string[] {
  return items.length > 0 ? items.map((item) => `- ${item}`) : [ask(question)];
}

const PLAN = [
  ...section('Objective', ask('what is the work meant to achieve?')),
  ...section('Next actions', ask('what comes first?')),
];

/** `hasPlanFile` when `next-actions.uai` holds the objective and the steps. */
export function templateFor(role: string, facts: Survey, hasPlanFile: boolean): string {
  const lines = bodyOf(role, facts, hasPlanFile);
  return `${[...titleLines('markdown', role), ...lines].join('\n').trimEnd()}\n`;
}

function bodyOf(
  role: string,
  { name, description, languages, layout, styleFiles, checks }: Survey,
  hasPlanFile: boolean,
): string[] {
  switch (role) {
    case 'startup-packet':
      return section('Read order', '1. .uai/startup-packet.uai');
    case 'memory-maintenance':
      return [
        '- Hot files say what is true now. Replace a stale fact, and leave the history to git.',
        '- Write a change to its own file first. The resume file is generated, with `uai-guard refresh`.',
        '- Keep secrets, customer data and logs out of every memory file.',
      ];
    case 'identity':
      return [
        ...found(name === undefined ? [] : [`Name: ${name}`], 'what is this project called?'),
        ...found(description === undefined ? [] : [description], 'what is it for?'),
      ];
    case 'progress':
    case 'short-term-memory':
      return [
        ...(hasPlanFile ? [] : PLAN),
        ...section('Current state', ask('where does the work stand?')),
        ...section('Blockers', ask('what is in the way? If nothing is, say so.')),
      ];
    case 'next-actions':
      return PLAN;
    case 'coding-standards':
      return found(
        [
          ...(languages.length > 0 ? [`The code is written in ${listSome(languages, 5)}.`] : []),
          ...(styleFiles.length > 0
            ? [
                `Style is set by ${listSome(
                  styleFiles.map((file) => `\`${file}\``),
                  6,
                )}.`,
              ]
            : []),
        ],
        'which languages and conventions does the code follow?',
      );
    case 'architecture':
      return [
        ...layout.map(([folder]) => `- \`${folder}/\` is a top-level folder.`),
        ask('what are the parts, and how do they fit together?'),
      ];
    case 'test-plan':
      return section(
        'Required checks',
        ...found(
          checks.map((command) => `\`${command}\``),
          'which commands show that a change works?',
        ),
      );
    default:
      return [ask(QUESTIONS[role] ?? 'what belongs here?')];
  }
}

/** What `AGENTS.md` says, so that an agent with no hooks still finds the memory. */
export const AGENTS_POINTER: readonly string[] = [
  '## Memory',
  '',
  "This project's working memory is in `.uai/`. `uai-guard resume` prints where the work stands, and `uai-guard record` writes progress back.",
  'Without the tool, read `.uai/next-recursive-prompt.uai`. That file is generated: edit its sources, then run `uai-guard refresh`.',
];
