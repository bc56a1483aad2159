import { historyOf } from '../git/renames.js';
import type { Finding } from '../model/finding.js';
import type { Phase } from '../model/phase.js';
import type { RuleId } from '../model/rule-id.js';
import { RULES } from '../rules/registry.js';
import type { Examined } from './examine.js';
import { toFindings } from './findings.js';
import { runRules } from './run-rules.js';
import { Severities } from './severity.js';

/** The errors that a few rules find, under the config's severities and allowances. Nothing outside the tree is asked. */
export async function errorsFrom(
  ids: readonly RuleId[],
  examined: Examined,
  phase: Phase,
  now: Date,
): Promise<Finding[]> {
  const others = Object.fromEntries(RULES.flatMap(({ id }) => (ids.includes(id) ? [] : [[id, 'off' as const]])));
  const severities = new Severities({ ...examined.policy, rules: { ...examined.policy.rules, ...others } }, phase);
  const judged = await runRules(
    { ...examined, base: undefined, evidence: { now }, history: historyOf(undefined) },
    severities,
  );
  return toFindings(
    judged.filter(({ rule, severity }) => severity === 'error' && ids.includes(rule.id)),
    examined,
    undefined,
  );
}
