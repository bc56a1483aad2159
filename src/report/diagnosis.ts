import type { Diagnosis } from '../model/diagnosis.js';
import type { Finding } from '../model/finding.js';
import { RULES } from '../rules/registry.js';
import { oneLine } from './printable.js';
import { formatError, locationOf } from './text.js';
import { closingLine } from './wording.js';

const MOST_PLACES = 10;

/** One paragraph for each kind of problem: where it is, why it matters and what fixes it. */
export function formatDiagnosis({ report, causes, next }: Diagnosis): string {
  const describe = (same: readonly Finding[]) => {
    const { rule, severity, help } = same[0]!;
    const places = same.slice(0, MOST_PLACES).flatMap((finding) => {
      const cause = causes[finding.fingerprint];
      return [
        `  ${locationOf(finding)}: ${oneLine(finding.message)}`,
        ...(cause === undefined ? [] : [`    ${oneLine(cause)}`]),
      ];
    });
    const rest =
      same.length > MOST_PLACES ? [`  and ${same.length - MOST_PLACES} more, which \`uai-guard check\` lists`] : [];
    return [
      `${severity}[${rule}]`,
      ...places,
      ...rest,
      `  Why it matters: ${RULES.find(({ id }) => id === rule)?.why}`,
      `  Fix: ${oneLine(help)}`,
    ].join('\n');
  };
  const problems = [...Map.groupBy(report.findings, ({ rule, severity, help }) => rule + severity + help).values()].map(
    describe,
  );
  const ahead = !next
    ? []
    : next.obstacles.length === 0
      ? [`Nothing here stands before the next phase. Set "phase": "${next.phase}" in uai-guard.json.`]
      : [
          [`Before the next phase, ${next.phase}:`, ...next.obstacles.map((obstacle) => `- ${oneLine(obstacle)}`)].join(
            '\n',
          ),
        ];
  return `${[...(report.error ? [formatError(report.error)] : problems), closingLine(report), ...ahead].join('\n\n')}\n`;
}
