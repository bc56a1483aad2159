import type { Finding } from '../model/finding.js';
import type { Effect, ListChange, Report, ScopeSummary } from '../model/report.js';
import { plural } from '../text/words.js';
import { code, fenced, prose, tableRow, takeWithin } from './markdown.js';
import { closingLine, describeOutcome } from './wording.js';

const ICON = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const MOST_ITEMS_PER_LIST = 8;
const MOST_OPEN_ROWS = 12;

/** The job summary, comment and check-run text, within `maxBytes`. Each part says what it left out. */
export function formatSummary(report: Report, maxBytes: number): string {
  const icon =
    report.verdict === 'pass' ? '✅' : describeOutcome(report).includes('not enforced') ? ICON.warning : ICON.error;
  const head = [
    `## ${icon} uai-guard: ${describeOutcome(report)}`,
    report.error ? `${prose(report.error.message)}\n\n**Fix:** ${prose(report.error.help)}` : closingLine(report),
  ];
  const effects = effectsPart(report, maxBytes * 0.3);
  const scopes = scopesPart(report, maxBytes * 0.15);
  const spare = maxBytes - Buffer.byteLength([...head, ...effects, ...scopes].join('\n\n')) - 400;
  return `${[...head, ...scopes, ...findingsPart(report.findings, spare), ...effects].join('\n\n')}\n`;
}

function scopesPart({ scopes, findings }: Report, budget: number): string[] {
  if (scopes.length === 0) return [];
  const byScope = Map.groupBy(findings, ({ scope }) => scope);
  const count = ({ path }: ScopeSummary, severity: string) =>
    byScope.get(path)?.filter((finding) => finding.severity === severity).length ?? 0;
  const worstFirst = scopes.toSorted(
    (a, b) =>
      Math.sign(count(b, 'error')) - Math.sign(count(a, 'error')) ||
      Math.sign(count(b, 'warning')) - Math.sign(count(a, 'warning')),
  );
  const row = (scope: ScopeSummary) =>
    tableRow([
      code(scope.path),
      scope.resume.replace('-', ' '),
      String(count(scope, 'error')),
      String(count(scope, 'warning')),
    ]);
  const rows = takeWithin(worstFirst, budget, row, (rest) =>
    tableRow([`${plural(rest, 'more scope')} not shown`, '', '', '']),
  );
  const table = ['| Scope | Resume file | Errors | Warnings |', '|---|---|--:|--:|', ...rows].join('\n');
  return [
    scopes.length > MOST_OPEN_ROWS
      ? `<details><summary>${scopes.length} scopes</summary>\n\n${table}\n\n</details>`
      : table,
  ];
}

function findingsPart(findings: readonly Finding[], budget: number): string[] {
  const render = ([index, finding]: [number, Finding]) => {
    const { severity, rule, path, line, message, help, introduced } = finding;
    const title =
      introduced === undefined
        ? 'Findings'
        : introduced
          ? 'Findings from this change'
          : 'Findings that the base already had';
    const heading = index === 0 || findings[index - 1]?.introduced !== introduced ? `\n### ${title}\n\n` : '';
    return `${heading}- ${ICON[severity]} **${rule}** at ${code(`${path}:${line}`)}: ${prose(message)}\\\n  Fix: ${prose(help)}`;
  };
  const parts = takeWithin(
    [...findings.entries()],
    budget,
    render,
    (rest) => `\n${plural(rest, 'more finding')} did not fit here. The log lists them all.`,
  );
  return parts.length > 0 ? [parts.join('\n').trimStart()] : [];
}

function effectsPart({ effects, approvals = [] }: Report, budget: number): string[] {
  if (!effects) return [];
  const approved = takeWithin(
    approvals,
    budget * 0.2,
    ({ path, by }) => `The change to ${code(path)} is approved by ${code(by)}.`,
    (rest) => `${plural(rest, 'more approval')} not shown.`,
  );
  const described = takeWithin(
    effects,
    budget * 0.8,
    describeEffect,
    (rest) => `${plural(rest, 'more change')} did not fit here. The JSON report has them all.`,
  );
  const nothing = 'Nothing: the objective, steps, blockers, rules and checks stay as they were.';
  return ['### What changes for the next agent', ...(effects.length > 0 ? described : [nothing]), ...approved];
}

function describeEffect({ scopes, status, stepsReordered, ...lists }: Effect): string {
  const others = scopes.length > 3 ? ` and ${plural(scopes.length - 3, 'more scope')}` : '';
  const news = [
    ...(status ? [`was **${status.before}**, is now **${status.after}**`] : []),
    ...(stepsReordered ? ['the steps are in a new order'] : []),
  ];
  const lines = [
    ...diffLines(lists.objective, 'Objective was', 'Objective is now'),
    ...diffLines(lists.steps, 'Step done or dropped', 'New step'),
    ...diffLines(lists.blockers, 'Blocker cleared', 'New blocker'),
    ...diffLines(lists.approvals, 'Approval rule dropped', 'New approval rule'),
    ...diffLines(lists.constraints, 'Constraint dropped', 'New constraint'),
    ...diffLines(lists.checks, 'Check dropped', 'New check'),
  ];
  const title = `In ${scopes.slice(0, 3).map(code).join(', ')}${others}${news.length > 0 ? `: ${news.join(', and ')}.` : ':'}`;
  return lines.length > 0 ? `${title}\n\n${fenced(lines, 'diff')}` : title;
}

function diffLines({ removed, added }: ListChange, before: string, after: string): string[] {
  const side = (sign: string, label: string, items: readonly string[]) => [
    ...items
      .slice(0, MOST_ITEMS_PER_LIST)
      .flatMap((item) => wrap(`${label}: ${item}`).map((line, index) => `${sign} ${index > 0 ? '  ' : ''}${line}`)),
    ...(items.length > MOST_ITEMS_PER_LIST
      ? [`${sign} ${label}: ${items.length - MOST_ITEMS_PER_LIST} more, in the JSON report`]
      : []),
  ];
  return [...side('-', before, removed), ...side('+', after, added)];
}

/** A code block does not wrap, and what runs off its edge goes unread. */
function wrap(text: string): string[] {
  return text.match(/\S.{0,99}(?= |$)|\S.{0,99}/gsu) ?? [];
}
