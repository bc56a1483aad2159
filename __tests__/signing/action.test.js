import { readFileSync } from 'node:fs';
import snappy from 'snappyjs';
import { verify } from '../../dist/index.js';
import { runAction } from '../support/action.js';
import { checkOut, pullRequestEvent, pushEvent, pushTopic } from '../support/events.js';
import { FORBIDDEN, TOKEN, startGitHub } from '../support/github.js';
import { RESUME, scopeFiles } from '../support/package.js';
import { serve } from '../support/server.js';
import { BUNDLE, ROOT_FILE, addStep, keylessRepo, newKey, unsignedRepo } from '../support/sigstore-repo.js';
import { IDENTITY, WORKFLOW, startSigstore } from '../support/sigstore.js';

const finding = (severity, rule, prefix = '') => `${severity} signature/${rule} ${prefix}${RESUME}`;
const NO_OIDC = { ACTIONS_ID_TOKEN_REQUEST_URL: '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: '' };

let sigstore, origin, github;

async function start(files) {
  sigstore = await startSigstore();
  origin = await keylessRepo(sigstore, files);
  github = await startGitHub(origin);
}

afterEach(() => [sigstore, github].forEach((server) => server.close()));

/** A job for the event, as a function that runs one step in its checkout. */
function job(event = pushEvent(origin), env) {
  const checkout = checkOut(origin, event.sha);
  const step = (inputs) =>
    runAction(checkout, { event, github, inputs: { ...sigstore.inputs, ...inputs }, env: { ...sigstore.env, ...env } });
  return Object.assign(step, { checkout });
}

async function forkJob() {
  await pushTopic(origin, addStep);
  return job(pullRequestEvent(origin, { fork: true }), NO_OIDC);
}

const lookups = () => github.sent('GET', /attestations/);
const interceptStore = (method, reply) =>
  (github.intercept = (request) =>
    request.method === method && request.path.includes('/attestations') ? reply(request) : undefined);

describe('the hardened cycle', () => {
  test('with a committed bundle: a fork passes unsigned, and the default branch signs', async () => {
    await start();
    const fork = await forkJob();
    expect(await fork({})).toMatchObject({ status: 0, findings: [finding('notice', 'missing')] });
    origin.git('merge', '-q', 'topic');

    const main = job();
    expect(await main({})).toMatchObject({ status: 1, findings: [finding('error', 'missing')] });
    const { outputs } = await main({ mode: 'sign', commit: true });
    expect(outputs).toMatchObject({ verdict: 'pass', 'bundle-path': main.checkout.path(BUNDLE) });
    expect(await main({})).toMatchObject({ status: 0, findings: [] });

    const [next, head] = [job(), origin.git('rev-parse', 'main')];
    expect((await next({ mode: 'sign', commit: true })).status).toBe(0);
    expect(await next({})).toMatchObject({ status: 0, findings: [] });
    expect(origin.git('rev-parse', 'main')).toBe(head);
  });

  test("with GitHub's store: no commit, one attestation, and one lookup for all scopes", async () => {
    await start({ ...scopeFiles('a/'), ...scopeFiles('b/') });
    const main = job();
    const { outputs } = await main({ mode: 'sign', store: 'github' });
    expect([JSON.parse(readFileSync(outputs['bundle-path'], 'utf8'))]).toEqual(github.attestations);
    expect(main.checkout.git('status', '--porcelain')).toBe('');
    expect((await main({ mode: 'sign', store: 'github' })).status).toBe(0);
    expect(github.attestations).toHaveLength(1);

    const before = lookups().length;
    expect(await main({})).toMatchObject({ status: 0, findings: [] });
    expect(lookups()).toHaveLength(before + 1);
    await main.checkout.append('b/.uai/progress.uai', '- More.\n').refresh();
    expect((await main({})).findings).toEqual([finding('error', 'missing', 'b/')]);
  });

  test('a release attests, to a file outside the checkout and to the store', async () => {
    await start();
    const release = job();
    const { outputs } = await release({ mode: 'attest', store: 'github' });
    expect(release.checkout.git('status', '--porcelain')).toBe('');
    expect([JSON.parse(readFileSync(outputs['bundle-path'], 'utf8'))]).toEqual(github.attestations);
    const policy = { identity: IDENTITY.subject, issuer: IDENTITY.issuer, trustedRoot: origin.path(ROOT_FILE) };
    const result = await verify({ file: origin.path('.uai/totem.uai'), bundle: outputs['bundle-path'], ...policy });
    expect(result.status).toBe('trusted');
    expect((await release({})).findings).toEqual([finding('error', 'missing')]);
  });
});

describe("GitHub's store", () => {
  beforeEach(() => start());

  test('may serve a bundle compressed, at a URL that gets no token', async () => {
    await job()({ mode: 'sign', store: 'github' });
    let reply = { body: snappy.compress(Buffer.from(JSON.stringify(github.attestations[0]))) };
    const blobs = await serve(() => reply);
    interceptStore('GET', () => ({
      body: { attestations: [{ bundle: null, bundle_url: `${blobs.url}/1.json.sn?sig=s1gned` }] },
    }));
    expect((await job()({})).findings).toEqual([]);
    expect(JSON.stringify(blobs.requests[0].headers)).not.toContain(TOKEN);
    for (reply of [{ status: 404 }, { body: 'not Snappy' }]) {
      const { findings, output } = await job()({});
      expect([findings, output]).toEqual([[finding('error', 'unverifiable')], expect.not.stringContaining('s1gned')]);
    }
  });

  test('is not believed: an attestation for another file is invalid', async () => {
    await job()({ mode: 'sign', store: 'github' });
    await addStep(origin);
    origin.commit();
    interceptStore('GET', () => ({ body: { attestations: [{ bundle: github.attestations[0] }] } }));
    expect((await job()({})).findings).toEqual([finding('error', 'invalid')]);
  });

  test("a stranger's attestation is untrusted, and one trusted signature suffices", async () => {
    sigstore.claims = { san: `${WORKFLOW}@refs/heads/topic` };
    expect((await job()({ mode: 'sign', store: 'github' })).outputs.warnings).toBe('1');
    expect((await job()({})).findings).toEqual([finding('error', 'untrusted')]);
    sigstore.claims = {};
    await job()({ mode: 'sign', store: 'github' });
    origin.write({ [BUNDLE]: '{}' }).commit();
    expect((await job()({})).findings).toEqual([]);
  });

  test.each([FORBIDDEN, { status: 503 }])(
    'that answers $status fails hardened closed, and blocks nothing else',
    async (reply) => {
      interceptStore('GET', () => reply);
      expect(await job()({})).toMatchObject({ status: 1, findings: [finding('error', 'unverifiable')] });
      expect(await job()({ phase: 'required' })).toMatchObject({
        status: 0,
        findings: [finding('warning', 'unverifiable')],
      });
      expect(await (await forkJob())({})).toMatchObject({ status: 0, findings: [finding('notice', 'unverifiable')] });
    },
  );

  test('that cannot be read does not pass for a signature', async () => {
    origin.write({ 'uai-guard.json': null }).commit();
    interceptStore('GET', () => FORBIDDEN);
    await job()({ mode: 'sign', store: 'github' });
    expect(github.attestations).toHaveLength(1);
  });

  test('is not asked without a token', async () => {
    expect((await job()({ token: '' })).findings).toEqual([finding('error', 'missing')]);
  });

  test('that refuses the bundle names the permission', async () => {
    interceptStore('POST', () => FORBIDDEN);
    const { status, commands } = await job()({ mode: 'sign', store: 'github' });
    expect([status, commands]).toMatchObject([
      2,
      [{ name: 'error', message: expect.stringContaining('attestations: write') }],
    ]);
  });

  test('is open to the CLI too', async () => {
    const env = { ...sigstore.env, GITHUB_API_URL: github.url, GITHUB_REPOSITORY: 'acme/app' };
    const signing = (more) =>
      origin.cli(['sign', '--store', 'github', ...sigstore.flags], { env: { ...env, ...more } });
    expect(await signing()).toMatchObject({ status: 2, stderr: expect.stringContaining('GITHUB_TOKEN') });
    await signing({ GITHUB_TOKEN: TOKEN });
    expect((await job()({})).findings).toEqual([]);
  });
});

describe('the sign mode', () => {
  beforeEach(() => start());

  test('without OIDC fails at once, and tells a fork from a missing permission', async () => {
    const [own, fork] = [await job(undefined, NO_OIDC)({ mode: 'sign' }), await (await forkJob())({ mode: 'sign' })];
    expect(own).toMatchObject({ status: 2, output: expect.stringContaining('id-token: write') });
    expect(fork).toMatchObject({ status: 2, output: expect.stringContaining('from a fork') });
    expect(fork.output).not.toContain('id-token');
    expect(sigstore.requests).toEqual([]);
  });

  test('takes a key, and shows it nowhere', async () => {
    const key = newKey();
    origin = await unsignedRepo({ keys: [key.publicKey] });
    const main = job(undefined, NO_OIDC);
    const result = await main({ mode: 'sign', key: key.privateKey, 'fulcio-url': '', 'rekor-url': '' });
    expect(JSON.stringify(result)).not.toContain(key.privateKey.split('\n')[1]);
    expect((await main({})).findings).toEqual([]);
  });

  test('fails on a file that it refuses, and on a store that does not exist', async () => {
    const main = job();
    expect((await main({ mode: 'sign', store: 'cloud' })).status).toBe(2);
    main.checkout.append('.uai/progress.uai', '- More.\n');
    expect(await main({ mode: 'sign' })).toMatchObject({ status: 1, outputs: { verdict: 'fail', errors: '1' } });
  });
});
