import { derivationSettingsOf, policyFilesOf, policyOf } from '../../config/settings.js';
import { manifestProfiles } from '../../memory/requirements.js';
import { CONFIG_FILE, MANIFEST_FILE } from '../../model/names.js';
import { childOf } from '../../model/paths.js';
import { canonicalJson } from '../../text/canonical-json.js';
import { listSome } from '../../text/words.js';
import type { Rule } from '../rule.js';
import { isUntouched } from '../walk.js';

const LATER = 'Review it as a change to the gate. It takes effect after the merge.';
const CONFIG_KEY: Readonly<Record<string, string>> = {
  refreshOnMerge: 'resume.refresh',
  ttlSeconds: 'resume.ttl',
  mirror: 'resume.mirror',
  timestamps: 'resume.timestamps',
};

export const configChanged: Rule = {
  id: 'policy/config-changed',
  summary: 'A proposed change alters policy, which takes effect after the merge, or derivation settings.',
  severity: 'notice',
  why: "A change is judged by its base's policy, so it cannot switch off its own gate. Reviewers should know what the next one will be judged by.",
  example: 'A pull request sets `"phase": "warn"`, or takes a profile out of `exports/manifest.json`.',
  fix: 'Nothing, if the change is meant.',
  *run(context) {
    const { base, config, scopes, tree } = context;
    if (!base?.isProposed) return;
    const before = base.config ?? {};
    const policy = changedKeys(policyOf(before), policyOf(config));
    if (policy.length > 0)
      yield { path: CONFIG_FILE, message: `the change alters policy: ${listSome(policy, 8)}`, help: LATER };
    for (const path of policyFilesOf(config).filter((each) => each !== CONFIG_FILE && !isUntouched(context, each))) {
      yield { path, message: 'the change alters the trust root', help: LATER };
    }
    const settings = changedKeys(derivationSettingsOf(before), derivationSettingsOf(config));
    if (settings.length > 0) {
      yield {
        path: CONFIG_FILE,
        message: `the change alters how resume files are derived: ${listSome(settings, 8)}`,
        help: 'Review it with the resume files. It applies to this change already.',
      };
    }
    for (const { scope } of scopes) {
      const earlier = base.store.scopes.at(scope.path);
      const profilesIn = (found: { profiles: readonly string[] }) => found.profiles.toSorted().join();
      if (
        !earlier ||
        profilesIn(manifestProfiles(base.store.tree, earlier)) === profilesIn(manifestProfiles(tree, scope))
      )
        continue;
      yield {
        path: childOf(scope.folder, MANIFEST_FILE),
        scope: scope.path,
        message: "the change alters the package's profiles",
        help: LATER,
      };
    }
  },
};

function changedKeys(before: object, after: object): string[] {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const keys = [...new Set([...was.keys(), ...is.keys()])].filter(
    (key) => canonicalJson(was.get(key)) !== canonicalJson(is.get(key)),
  );
  return keys.map((key) => CONFIG_KEY[key] ?? key);
}
