import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, run } from '../support/process.js';
import { importSource } from '../support/sigstore-source.js';
import { ISSUER } from '../support/sigstore.js';

const [SIGSTORE, JCS] = ['sigstore', 'jcs'].map((name) => join(process.env.SHARED, 'vectors', name));
const BEACON =
  'https://github.com/sigstore-conformance/extremely-dangerous-public-oidc-beacon/.github/workflows/extremely-dangerous-oidc-beacon.yml@refs/heads/main';
const CASES = readdirSync(SIGSTORE).filter((name) => existsSync(join(SIGSTORE, name, 'bundle.sigstore.json')));

test('all 70 conformance cases are there', () => expect(CASES).toHaveLength(70));

test.concurrent.each(CASES)('verify: %s', async (name) => {
  const optional = (file) => [join(SIGSTORE, name, file)].find((path) => existsSync(path));
  const text = (file) => optional(file) && readFileSync(optional(file), 'utf8').trim();
  const flags = {
    bundle: optional('bundle.sigstore.json'),
    'trusted-root': optional('trusted_root.json'),
    ...(optional('key.pub')
      ? { key: optional('key.pub') }
      : { identity: text('identity') ?? BEACON, issuer: text('issuer') ?? ISSUER }),
  };
  const args = Object.entries(flags).flatMap(([flag, value]) => (value ? [`--${flag}`, value] : []));
  const { status, output } = await run(process.execPath, [
    CLI,
    'verify',
    optional('artifact') ?? join(SIGSTORE, 'a.txt'),
    ...args,
  ]);
  expect({ status, output }).toEqual(expectedOf(name));
});

function expectedOf(name) {
  const ending = (status, pattern) => ({ status, output: expect.stringMatching(pattern) });
  // Its key is no point on the curve, so it is refused before any bundle is judged.
  if (name === 'managed-key-wrong-key_fail') return ending(2, /not a PEM public key/);
  return name.endsWith('_fail') ? ending(1, /^(?:invalid|untrusted|unverifiable): /) : ending(0, /^Verified /);
}

test.each(readdirSync(join(JCS, 'input')))('the canonical form: %s', async (name) => {
  const { canonicalJson } = await importSource('text/canonical-json.ts');
  const [input, output] = ['input', 'output'].map((side) => readFileSync(join(JCS, side, name), 'utf8'));
  expect(canonicalJson(JSON.parse(input))).toBe(output);
});
