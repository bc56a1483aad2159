import { eastAsianWidth } from 'get-east-asian-width';
import type { Finding, Frame, Severity } from '../model/finding.js';
import type { Report } from '../model/report.js';
import { inertInLog, oneLine } from './printable.js';
import { closingLine } from './wording.js';

export type Paint = (style: 'red' | 'yellow' | 'cyan' | 'blue' | 'bold', text: string) => string;

const COLOUR = { error: 'red', warning: 'yellow', notice: 'cyan' } as const satisfies Record<Severity, string>;

/** After this many findings of one rule with one fix, each further one gets a single line. */
const SHOWN_IN_FULL = 3;

export const plain: Paint = (_style, text) => text;

/** Compiler-style diagnostics. Every finding is listed. */
export function formatText(report: Report, paint: Paint = plain): string {
  const [introduced, earlier] = [true, false].map((isNew) =>
    report.findings.filter((finding) => (finding.introduced ?? true) === isNew),
  ) as [Finding[], Finding[]];
  const blocks = [
    ...(report.error ? [formatError(report.error, paint)] : []),
    ...grouped(introduced, paint),
    ...(earlier.length > 0 ? [paint('bold', 'The base already had these:'), ...grouped(earlier, paint)] : []),
    ...(report.approvals ?? []).map(({ path, by }) => oneLine(`The change to ${path} is approved by ${by}.`)),
    closingLine(report),
  ];
  return inertInLog(`${blocks.join('\n\n')}\n`);
}

export function formatError({ message, help }: { message: string; help: string }, paint: Paint = plain): string {
  return `${paint('red', 'error')}: ${oneLine(message)}\n  = help: ${oneLine(help)}`;
}

export function locationOf({ path, line, column }: Finding): string {
  return `${oneLine(path)}:${line}:${column}`;
}

function grouped(findings: readonly Finding[], paint: Paint): string[] {
  const byFix = Map.groupBy(findings, ({ rule, severity, help }) => `${rule}${severity}${help}`);
  return [...byFix.values()].flatMap((same) => {
    const rest = same.length > SHOWN_IN_FULL ? same.slice(1) : [];
    const inFull = same.slice(0, same.length - rest.length).map((finding) => diagnostic(finding, paint));
    if (rest.length === 0) return inFull;
    const lines = rest.map(
      (finding) =>
        `  ${paint('blue', '-->')} ${locationOf(finding)}: ${oneLine(finding.message)}${mayBeAllowed(finding) ? ` [${finding.fingerprint}]` : ''}`,
    );
    return [...inFull, [`${label(same[0]!, paint)}: ${rest.length} more, with the same fix`, ...lines].join('\n')];
  });
}

/** Any finding can be allowed, but only these judge prose, where a finding can be wrong or meant. */
function mayBeAllowed({ rule }: Finding): boolean {
  return /^(?:content|ledger)\//.test(rule);
}

function label({ severity, rule }: Finding, paint: Paint): string {
  return paint(COLOUR[severity], `${severity}[${rule}]`);
}

function diagnostic(finding: Finding, paint: Paint): string {
  const gutter = ' '.repeat(Math.max(2, String(finding.line).length));
  const bar = paint('blue', `${gutter} |`);
  const { frame } = finding;
  const source = frame
    ? [
        bar,
        `${paint('blue', `${String(finding.line).padStart(2)} |`)} ${oneLine(frame.before + frame.marked + frame.after)}`,
        `${bar} ${paint(COLOUR[finding.severity], carets(frame))}`,
      ]
    : [];
  return [
    `${label(finding, paint)}: ${paint('bold', oneLine(finding.message))}`,
    `${gutter}${paint('blue', '-->')} ${locationOf(finding)}`,
    ...source,
    `${gutter} = help: ${oneLine(finding.help)}`,
    ...(mayBeAllowed(finding)
      ? [`${gutter} = note: if it is meant, add the fingerprint ${finding.fingerprint} to \`allow\` in the config`]
      : []),
  ].join('\n');
}

function carets({ before, marked }: Frame): string {
  return ' '.repeat(widthOf(before)) + '^'.repeat(Math.max(1, widthOf(marked)));
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of inertInLog(`.${text}`)
    .slice(1)
    .replace(/[\u0300-\u036F\u064B-\u065F\u200C-\u200F\uFE0F]/g, ''))
    width += eastAsianWidth(character.codePointAt(0)!);
  return width;
}
