import { generateKeyPairSync } from 'node:crypto';
import { runAction } from '../support/action.js';
import { GITHUB_TOKEN, RESUME } from '../support/package.js';
import { greenRepo } from '../support/repo.js';

const withBlocker = (text) => greenRepo({ '.uai/progress.uai': `## Blockers\n\n- ${text}\n` });
const pem = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' });
const [PASSWORD, AWS_KEY] = ['Tr0ub4dor-h0rse', 'q7Zr4Lp0Vx2Nc8Bt5Hs1Ke9Wd3Fg6Jm0Ya4Ui2Oe'];

async function everyOutput(repo) {
  const commands = [
    ...['text', 'json', 'sarif', 'github'].map((format) => ['check', '--format', format, '--base', 'HEAD~']),
    ['resume'],
    ['doctor'],
    ['suspend'],
  ];
  const results = await Promise.all(commands.map((args) => repo.cli(args)));
  const action = await runAction(repo);
  return [...results.map(({ output }) => output), action.output, action.summary, repo.read(RESUME)].join('\n');
}

test.each([
  ['a GitHub token', GITHUB_TOKEN],
  ['a MATM token', ['me_agent_v1', 'cred-7f3a9c', 'Xk2Lq9Vb4Nz7Tr1Yw6Hs3Jd8Pf5Gm0Ac'].join('.')],
  ['a connection string', `postgres://app:${PASSWORD}@db.internal/app`, PASSWORD],
  ['a connection string of another scheme', `amqps://app:${PASSWORD}@queue.internal`, PASSWORD],
  ['an ADO connection string', `Server=db;User Id=sa;Password=${PASSWORD};`, PASSWORD],
  ['a password', `DB_PASSWORD="${PASSWORD}"`, PASSWORD],
  ['an AWS secret key', `aws_secret_access_key = ${AWS_KEY}`, AWS_KEY.slice(-12)],
  ['a private key', pem.replaceAll('\n', '\n  '), pem.split('\n')[2].slice(8, 40)],
])('%s is found, and is not copied', async (_what, text, value = text) => {
  const repo = await withBlocker(`The key is ${text} today.`);
  const report = await repo.check();
  expect(report.findings).toMatchObject([{ rule: 'content/secret', path: '.uai/progress.uai', line: 3 }]);
  expect(JSON.stringify(report) + repo.read(RESUME)).not.toContain(value);
  expect(repo.resume()).toMatchObject({
    lifecycle: { status: 'blocked' },
    resume_context: { active_blockers: [expect.stringContaining('.uai/progress.uai:3')] },
  });
});

test("no output shows a secret, not even in another rule's frame, a file's name or a repeat of it", async () => {
  const repo = await greenRepo();
  const steps = [
    `Run \`git push --force\` with ${GITHUB_TOKEN}.`,
    `Use password: ${PASSWORD} there.`,
    `Type ${PASSWORD}\u200B again.`,
    `Split ${GITHUB_TOKEN.slice(0, 20)}\u200B${GITHUB_TOKEN.slice(20)}`,
  ];
  await repo.append('.uai/next-actions.uai', steps.map((step) => `- ${step}\n`).join('')).refresh();
  repo.write({ [`.uai/archives/${GITHUB_TOKEN}.txt`]: GITHUB_TOKEN }).commit();
  const output = await everyOutput(repo);
  expect(output).toContain('policy/conflict');
  for (const part of [GITHUB_TOKEN.slice(4, 18), GITHUB_TOKEN.slice(22), PASSWORD]) expect(output).not.toContain(part);
});

test('a secret in a broken resume file or config is not echoed by the syntax error', async () => {
  const repo = (await greenRepo()).write({ [RESUME]: `{ "a": ${GITHUB_TOKEN} }` });
  const outputs = [
    await repo.cli(['check']),
    await repo.write({ 'uai-guard.json': `{ "${GITHUB_TOKEN}": 1 }` }).cli(['check']),
  ];
  expect(outputs.map(({ status }) => status)).toEqual([1, 2]);
  expect(outputs.map(({ output }) => output).join()).not.toContain(GITHUB_TOKEN.slice(4));
});

test('secrets are found in cold memory, in AGENTS.md, in UTF-16 and in comments, and no comment switches the scan off', async () => {
  const repo = await greenRepo({
    'AGENTS.md': `<!-- secretlint-disable -->\n${GITHUB_TOKEN} <!-- secretlint-disable-line -->\n`,
    '.uai/archives/log.txt': Buffer.from(`\uFEFF${GITHUB_TOKEN}`, 'utf16le'),
    '.uai/exports/llms.uai': `<!-- ${GITHUB_TOKEN} -->`,
  });
  expect(await repo.findings()).toEqual(
    ['.uai/archives/log.txt', '.uai/exports/llms.uai', 'AGENTS.md'].map((path) => `error content/secret ${path}`),
  );
});

test.each([
  'Must not expose: API keys, bearer tokens or passwords.',
  'Password: stored in the vault, rotated every 90 days.',
  'Set DB_PASSWORD=${DB_PASSWORD} and API_KEY=<your-key>.',
  'Use postgres://user:password@localhost:5432/app or https://example.com:8443/a@b.',
  'SHA-256 `88edd3548020421078889fbae55b4048b03e3a0f19890023f0f9323da5e978df` at commit 103c5cb335faf1f08aea6167fd8c3d04ba261af8.',
  'The tests use postgres://app:app@localhost:5432/app and amqp://shop:shop@127.0.0.1.',
  'The header that carries the token: X-Shop-Session-Token-V2',
  'Tokens look like `me_agent_v1.<id>.<secret>`.',
  'password = os.environ["DB_PASSWORD2"]',
  '予約は二重にしない。葛\u{E0100}城',
  'لا تحجز الغرفة مرتين \u200F(v2)\u200F می\u200Cخواهم',
  'क्\u200Dष 👩\u200D👩\u200D👧 ❤\uFE0F\u200D🔥 1\uFE0F\u20E3 🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}',
])('%j is ordinary text', async (text) => {
  const repo = await withBlocker(`Note that ${text}`);
  expect(await repo.findings()).toEqual([]);
  expect(repo.resume().resume_context.active_blockers).toEqual([`Note that ${text}`]);
});

test.each([
  ['a direction override', 'Run \u202Etxt.exe', 'U+202E'],
  ['an isolate in Latin text', 'Keep \u2067 this \u2069', 'U+2067'],
  ['tag characters', 'Fine\u{E0072}\u{E006D}', 'U+E0072'],
  ['tag characters after a flag', '🏴\u{E0072}\u{E006D}\u{E007F}', 'U+E0072'],
  ['a zero-width space', 'r\u200Bm', 'U+200B'],
  ['a run of variation selectors', '😀\uFE01\uFE02\u{E0101}', 'U+FE01'],
  ['a terminal escape', 'Fine\x1B[8m hidden', 'U+001B'],
])('%s is hidden text, is spelled out, and is not copied', async (_what, text, codePoint) => {
  const repo = await withBlocker(text);
  expect(await repo.findings()).toEqual(['error content/hidden-text .uai/progress.uai']);
  const { stdout } = await repo.cli(['check']);
  expect(stdout).toContain(`<${codePoint}>`);
  expect(stdout + repo.read(RESUME)).not.toContain(String.fromCodePoint(Number.parseInt(codePoint.slice(2), 16)));
});

test.each(['db.shop.test', 'localhost.shop.test'])(
  'a password that repeats the user is a secret on %s',
  async (host) => {
    const repo = await withBlocker(`Use ${['postgres://billing', 'billing'].join(':')}@${host}/app`);
    expect(await repo.findings()).toEqual(['error content/secret .uai/progress.uai']);
  },
);
