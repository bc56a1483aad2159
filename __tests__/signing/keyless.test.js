import { RESUME, scopeFiles } from '../support/package.js';
import { greenRepo } from '../support/repo.js';
import {
  BUNDLE,
  ROOT_FILE,
  addStep,
  editBundle,
  flipped,
  hardenedConfig,
  keyless,
  keylessRepo,
  newKey,
  unsignedRepo,
} from '../support/sigstore-repo.js';
import { importSource } from '../support/sigstore-source.js';
import { startTuf } from '../support/sigstore-tuf.js';
import { IDENTITY, ISSUER, WORKFLOW, startSigstore } from '../support/sigstore.js';

const error = (rule) => `error signature/${rule} ${RESUME}`;

let sigstore;
beforeEach(async () => (sigstore = await startSigstore()));
afterEach(() => sigstore.close());

async function signed(repo, options) {
  expect(await keyless(sigstore, repo, 'sign', options)).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('error'),
  });
  return repo;
}

const withTsa = () => ({ flags: ['--fulcio-url', sigstore.url, '--tsa-url', sigstore.url] });

test('through Fulcio and Rekor, every scope passes hardened', async () => {
  const repo = await signed(await keylessRepo(sigstore, scopeFiles('api/')));
  expect(await repo.findings()).toEqual([]);
  expect(sigstore.entries.size).toBe(2);
  expect(sigstore.sent('oidc')[0].query).toEqual({ 'api-version': '2.0', audience: 'sigstore' });
});

test('a timestamp authority stands in for Rekor', async () => {
  expect(await (await signed(await keylessRepo(sigstore), withTsa())).findings()).toEqual([]);
  expect(sigstore.sent('rekor')).toEqual([]);
});

test('a token may come from SIGSTORE_ID_TOKEN', async () => {
  await signed(await greenRepo());
  const env = { SIGSTORE_ID_TOKEN: sigstore.tokens[0], ACTIONS_ID_TOKEN_REQUEST_URL: '' };
  expect(await (await signed(await keylessRepo(sigstore), { env })).findings()).toEqual([]);
});

test("a key's signature can be logged and timestamped too", async () => {
  const key = newKey();
  const repo = await unsignedRepo({ keys: [key.publicKey], root: ROOT_FILE }, { [ROOT_FILE]: sigstore.root });
  await signed(repo, { flags: ['--key', key.path, '--rekor-url', sigstore.url, '--tsa-url', `${sigstore.url}/`] });
  expect(await repo.findings()).toEqual([]);
  editBundle(repo, ({ verificationMaterial }) => verificationMaterial.tlogEntries[0].integratedTime--);
  expect(await repo.findings()).toEqual([error('invalid')]);
});

describe('signing twice', () => {
  test('asks no service when the signature is trusted', async () => {
    const repo = await signed(await keylessRepo(sigstore));
    const before = [repo.read(BUNDLE), sigstore.requests.length];
    expect([(await signed(repo)).read(BUNDLE), sigstore.requests.length]).toEqual(before);
  });

  test('changes nothing with no trust either, until the signer changes', async () => {
    const repo = await signed(await greenRepo());
    const before = repo.read(BUNDLE);
    expect([(await signed(repo)).read(BUNDLE), sigstore.entries.size]).toEqual([before, 1]);
    sigstore.claims = { san: `${WORKFLOW}@refs/heads/next` };
    expect((await signed(repo)).read(BUNDLE)).not.toBe(before);
  });

  test('replaces a signature in the right name from the wrong authority', async () => {
    const [repo, rogue] = [await keylessRepo(sigstore), await startSigstore()];
    await keyless(rogue, repo);
    expect(await repo.findings()).toEqual([error('untrusted')]);
    expect(await (await signed(repo)).findings()).toEqual([]);
  });
});

describe('identities', () => {
  test.each([
    { san: `${IDENTITY.subject}-other` },
    { san: `https://evil.example/${IDENTITY.subject}` },
    { san: IDENTITY.subject.replace('memory.yml', 'memory-yml') },
    { san: IDENTITY.subject.replace('acme', 'ACME') },
    { san: `${WORKFLOW}@refs/pull/7/merge` },
    { iss: 'https://accounts.example' },
    { iss: `${ISSUER}.example` },
  ])('%j is untrusted', async (claims) => {
    sigstore.claims = claims;
    expect(await (await signed(await keylessRepo(sigstore))).findings()).toEqual([error('untrusted')]);
  });

  test('* is the only wildcard, and an issuer goes with its own subject', async () => {
    const repo = await signed(await keylessRepo(sigstore));
    const trusting = (...identities) => repo.write(hardenedConfig({ identities, root: ROOT_FILE })).findings();
    expect(await trusting({ issuer: ISSUER, subject: `${WORKFLOW}@refs/heads/*` })).toEqual([]);
    for (const ref of ['refs/tags/*', 'refs/heads/ma.n', 'refs/heads/mai?', 'refs/heads/(main)', 'refs/*/mai'])
      expect(await trusting({ issuer: ISSUER, subject: `${WORKFLOW}@${ref}` })).toEqual([error('untrusted')]);
    const halves = [
      { ...IDENTITY, issuer: 'https://accounts.example' },
      { ...IDENTITY, subject: 'me@example.invalid' },
    ];
    expect(await trusting(...halves)).toEqual([error('untrusted')]);
  });

  test('trust in a key does not extend to the authorities of the root', async () => {
    const repo = await signed(await keylessRepo(sigstore));
    repo.write(hardenedConfig({ keys: [newKey().publicKey], root: ROOT_FILE }));
    expect(await repo.findings()).toEqual([error('untrusted')]);
  });
});

test.each([
  ['no proof of when it was made', ({ verificationMaterial }) => (verificationMaterial.tlogEntries = [])],
  ['a changed time', ({ verificationMaterial }) => verificationMaterial.tlogEntries[0].integratedTime++],
  ['a changed signature', ({ messageSignature: part }) => (part.signature = flipped(part.signature))],
  [
    'the label 0.1 and no inclusion proof',
    (bundle) => {
      bundle.mediaType = 'application/vnd.dev.sigstore.bundle+json;version=0.1';
      delete bundle.verificationMaterial.tlogEntries[0].inclusionProof;
    },
  ],
  [
    'a root certificate in its chain',
    (bundle) => {
      const { certificate, ...material } = bundle.verificationMaterial;
      const certificates = [certificate, ...sigstore.root.certificateAuthorities[0].certChain.certificates];
      bundle.mediaType = 'application/vnd.dev.sigstore.bundle+json;version=0.2';
      bundle.verificationMaterial = { ...material, x509CertificateChain: { certificates } };
    },
  ],
  ['a certificate that is none', ({ verificationMaterial }) => (verificationMaterial.certificate.rawBytes = 'AAAA')],
])('a bundle with %s is invalid', async (_name, edit) => {
  expect(await editBundle(await signed(await keylessRepo(sigstore)), edit).findings()).toEqual([error('invalid')]);
});

describe('the trust root', () => {
  test('of a proposed change is not used', async () => {
    const [repo, rogue] = [await keylessRepo(sigstore), await startSigstore()];
    await addStep(repo.write({ [ROOT_FILE]: rogue.root }));
    await keyless(rogue, repo);
    expect(await repo.findings()).toEqual([]);
    expect(await repo.findings({ base: 'HEAD' })).toContain(error('untrusted'));
  });

  test.each([
    ['absent', () => null],
    ['not JSON', () => '{'],
    ['another kind of JSON', () => ({})],
    ['open about when its log began', (root) => JSON.stringify(root).replaceAll(/,"validFor":\{.*?\}/g, '')],
  ])('that is %s leaves a signature unverifiable', async (_name, spoil) => {
    const repo = await signed(await keylessRepo(sigstore));
    expect(await repo.write({ [ROOT_FILE]: spoil(sigstore.root) }).findings()).toEqual([error('unverifiable')]);
  });

  describe('that is public', () => {
    const publiclySigned = async () => signed(await unsignedRepo({ identities: [IDENTITY] }));
    const findingsWith = async (repo, env) =>
      JSON.parse((await repo.cli(['check', '--format=json'], { env })).stdout).findings;

    test('is refreshed through TUF, and a pinned one is not', async () => {
      const tuf = await startTuf(sigstore.root);
      expect(await findingsWith(await signed(await keylessRepo(sigstore)), tuf.env)).toEqual([]);
      expect(tuf.requests).toEqual([]);
      expect(await findingsWith(await publiclySigned(), tuf.env)).toEqual([]);
    });

    test('and refreshed makes an unknown authority untrusted', async () => {
      const tuf = await startTuf((await startSigstore()).root);
      expect(await findingsWith(await publiclySigned(), tuf.env)).toMatchObject([{ rule: 'signature/untrusted' }]);
    });

    test.each(
      [
        ['is switched off', (tuf) => (tuf.env.UAI_GUARD_TUF_MIRROR = 'off')],
        ['is down', (tuf) => tuf.close()],
        [
          'serves a changed root',
          ({ files }) => (files['/targets/trusted_root.json'] = JSON.stringify(sigstore.root).replace('2020', '2019')),
        ],
        ['is not the one that the shipped root names', (tuf) => delete tuf.env.UAI_GUARD_TUF_ROOT],
        ['has expired', () => {}, '2021-01-01T00:00:00Z'],
      ].map(([name, spoil, expires]) => ({ name, spoil, expires })),
    )('cannot be had when TUF $name', async ({ spoil, expires }) => {
      const tuf = await startTuf(sigstore.root, expires);
      spoil(tuf);
      expect(await findingsWith(await publiclySigned(), tuf.env)).toMatchObject([
        { rule: 'signature/unverifiable', severity: 'error' },
      ]);
    });
  });
});

describe('the public log', () => {
  const env = { UAI_GUARD_PUBLIC_HOSTS: '127.0.0.1' };

  test.each(['private', 'internal', undefined])('needs consent when the visibility is %s', async (visibility) => {
    sigstore.claims = { repository_visibility: visibility };
    const repo = await keylessRepo(sigstore);
    expect(await keyless(sigstore, repo, 'sign', { env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--public-log'),
    });
    expect([...sigstore.sent('fulcio'), ...sigstore.sent('rekor')]).toEqual([]);
    await signed(repo, { env, flags: [...sigstore.flags, '--public-log'] });
  });

  test('needs none for a public repository, nor do services of your own', async () => {
    await signed(await keylessRepo(sigstore), { env });
    sigstore.claims = { repository_visibility: 'private' };
    await signed(await keylessRepo(sigstore));
    expect(sigstore.entries.size).toBe(2);
  });

  test('is the default only for keyless signing that names no service, and is known by its host', async () => {
    const { servicesOf } = await importSource('signing/services.ts');
    const { isPublicService } = await importSource('signing/public-instance.ts');
    const publicOnes = (options) =>
      Object.entries(servicesOf(options)).flatMap(([name, url]) => (isPublicService(url) ? name : []));
    expect(publicOnes({})).toEqual(['fulcio', 'rekor']);
    expect(publicOnes({ tsaUrl: sigstore.url })).toEqual(['fulcio']);
    expect(publicOnes({ fulcioUrl: sigstore.url, tsaUrl: sigstore.url })).toEqual([]);
    expect(publicOnes({ key: 'key.pem' })).toEqual([]);
    expect(() => servicesOf({ fulcioUrl: sigstore.url })).toThrow('neither a Rekor nor');
    expect(() => servicesOf({ fulcioUrl: sigstore.url, rekorUrl: '' })).toThrow('not an http or https URL');
    expect(() => servicesOf({ fulcioUrl: 'http://fulcio.invalid', tsaUrl: sigstore.url })).toThrow('must use HTTPS');
    expect(() => servicesOf({ key: 'key.pem', fulcioUrl: sigstore.url })).toThrow('both given');
  });
});
