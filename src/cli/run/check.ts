import { exitStatusOf } from '../../gate/verdict.js';
import type { Phase } from '../../model/phase.js';
import { check } from '../../ops/check.js';
import { annotationsOf, formatAnnotation, withinStepLimits } from '../../report/annotations.js';
import { formatSarif } from '../../report/sarif.js';
import { formatText } from '../../report/text.js';
import { RULES_URL } from '../package.js';
import { paint, print, printAside, printJson, printVerbatim } from '../terminal.js';

interface Flags {
  phase?: Phase;
  base?: string;
  approve?: string[];
  format?: 'text' | 'json' | 'sarif' | 'github';
}

export async function runCheck(directory: string | undefined, { format, ...flags }: Flags = {}): Promise<void> {
  const report = await check({ directory, ...flags });
  process.exitCode = exitStatusOf(report);
  if (format === 'json') printJson(report);
  else if (format === 'sarif') printVerbatim(formatSarif(report, RULES_URL));
  else if (report.error && format !== 'github') printAside(formatText(report));
  else print(formatText(report, paint));
  if (format === 'github') printVerbatim(withinStepLimits(annotationsOf(report)).map(formatAnnotation).join(''));
}
