import { SEVERITY_RANK, type Severity } from '../model/finding.js';
import { RULES } from '../rules/registry.js';
import type { Observation, Rule, RuleContext } from '../rules/rule.js';
import { sha256 } from '../text/digest.js';
import type { Severities } from './severity.js';

export interface Judged {
  rule: Rule;
  observation: Observation;
  severity: Severity;
  fingerprint: string;
}

/** Runs every rule that is on, and drops each observation that the config allows or another one explains. */
export async function runRules(context: RuleContext, severities: Severities): Promise<Judged[]> {
  // While one rule waits for git, the others run.
  const observed = await Promise.all(
    RULES.filter((rule) => severities.isOn(rule)).map(async (rule) => ({
      rule,
      observations: [...(await rule.run(context))],
    })),
  );
  const judged: Judged[] = [];
  const allowed = new Set(context.policy.allow?.map(({ fingerprint }) => fingerprint));
  const repeats = new Map<string, number>();
  for (const { rule, observations } of observed) {
    for (const observation of observations) {
      const severity = severities.of(rule, observation);
      if (severity === 'off') continue;
      const identity = sha256(`${rule.id}\0${observation.path}\0${observation.key ?? observation.message}`);
      const repeat = repeats.get(identity) ?? 0;
      repeats.set(identity, repeat + 1);
      const fingerprint = (repeat === 0 ? identity : sha256(`${identity}${repeat}`)).slice(0, 16);
      if (!allowed.has(fingerprint)) judged.push({ rule, observation, severity, fingerprint });
    }
  }
  return withoutExplained(judged);
}

function withoutExplained(judged: readonly Judged[]): Judged[] {
  const worst = new Map<string, number>();
  for (const { rule, observation, severity } of judged) {
    const key = `${rule.id}\0${observation.path}`;
    worst.set(key, Math.max(worst.get(key) ?? 0, SEVERITY_RANK[severity]));
  }
  // A milder finding hides nothing, so that lowering one rule cannot silence another.
  return judged.filter(({ rule, observation: { path, causes = [] }, severity }) =>
    (rule.suppressedBy ?? []).every((id) =>
      [path, ...causes].every((each) => (worst.get(`${id}\0${each}`) ?? -1) < SEVERITY_RANK[severity]),
    ),
  );
}
