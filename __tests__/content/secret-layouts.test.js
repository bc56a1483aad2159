import { GITHUB_TOKEN, RESUME } from '../support/package.js';
import { greenRepo } from '../support/repo.js';
import { findingsOf, messagesOf, repoSaying } from './support.js';

const RANDOM = GITHUB_TOKEN.slice(4);
const mixed = (length) => RANDOM.repeat(5).slice(0, length);
const hex = (length) => '9f8e7d6c5b4a39281706'.repeat(7).slice(0, length);
const base64 = (text) => Buffer.from(text).toString('base64');
const PASSWORD = ['Xk9', 'mQ2vLp7w'].join('$');
const AWS_ID = `AKIA${mixed(16).toUpperCase()}`;
const TOKENS = [
  GITHUB_TOKEN,
  AWS_ID,
  `npm_${mixed(36)}`,
  `sk_live_${mixed(24)}`,
  `glpat-${mixed(20)}`,
  `xoxb-2417593068-${mixed(24)}`,
  `AIza${mixed(35)}`,
  `me_live_${mixed(24)}`,
  `ya29.a${mixed(90)}`,
  `pypi-${'AgEIcHlwaS5vcmc'}${mixed(70)}`,
  `eyJ${mixed(20)}.eyJ${mixed(30)}.${mixed(43)}`,
];

test.each([
  ['Japanese', (token) => `トークンは${token}です`],
  ['Chinese', (token) => `令牌是${token}。`],
  ['italics', (token) => `Use _${token}_ there`],
  ['bold', (token) => `Use __${token}__ there`],
  ['Markdown escapes', (token) => token.replace(/[_.-]/g, '\\$&')],
  ['an escaped line break', (token) => JSON.stringify(`deploy with\n${token}\nthen`)],
  ['a Unicode escape', (token) => `"\\u00e9\\u003d${token}"`],
  ['URL encoding', (token) => `next=a%3D${token}%26b`],
  ["a terminal's colours", (token) => JSON.stringify(`\x1B[32m${token}\x1B[0m`)],
  ['a soft hyphen', (token) => `${token.slice(0, 12)}\u00AD${token.slice(12)}`],
])('an issued token is found and masked amid %s', async (_what, write) => {
  const repo = await greenRepo({ '.uai/exports/notes.txt': TOKENS.map(write).join('\n') });
  const findings = await findingsOf(repo, 'content/secret');
  expect(findings.map(({ line, frame }) => [line, frame.marked])).toEqual(
    TOKENS.map((_token, index) => [index + 1, '[redacted]']),
  );
  expect(JSON.stringify(findings)).not.toMatch(new RegExp(`${mixed(6)}|${AWS_ID.slice(-6)}`, 'i'));
});

test.each([
  ['API_KEY           = @', mixed(32)],
  ['password:\n    @', PASSWORD],
  ['password: >-\n  @', PASSWORD],
  ['Password:\n\n```\n@\n```', PASSWORD],
  ['DB_PASSWORD=\nADMIN_PASSWORD=@', PASSWORD],
  ['DISCORD_TOKEN=@', `M${mixed(23)}.G${mixed(5)}.${mixed(38)}`],
  ['password: @', `${mixed(6)}.vLp7w`],
  ['SECRET_KEY_BASE=@', hex(128)],
  ['PRIVATE_KEY=@', `0x${hex(64)}`],
  ['ENCRYPTION_KEY=@', hex(64)],
  ['API_KEY_2=@', mixed(32)],
  ['APP_KEY=base64:@', `${mixed(43)}=`],
  ['Authorization: Basic @', base64(`admin:${PASSWORD}`)],
  ['Authorization: Basic @', base64(`${mixed(32)}:`)],
  ['Authorization: Token @', hex(40)],
  ['curl -u admin:@ https://api.test', mixed(16)],
  ["curl -X POST \\\n  --user 'admin:@'", mixed(24).replace(/\d/g, '')],
  ['password：@です', PASSWORD],
  ['password: “@”', PASSWORD],
  ['password: @', ['Päss', 'w0rd!2024x'].join('')],
  ['| password | @ |', PASSWORD],
  ['| API key | `@` | staging |', mixed(32)],
  ['password: @', ['Summer', '2024'].join('-')],
  ['password: @', ['Summer', '2024'].join('.')],
  ['DB_PASSWORD=@', ['ADMIN', '1234'].join('-')],
])('the value in %j is found, and all of it is masked', async (layout, value) => {
  const [before, after] = layout.split('@');
  const lines = `# Guide\n\n${before}`.split('\n');
  const column = lines.at(-1).length + 1;
  expect(await findingsOf(await repoSaying(before + value + after), 'content/secret')).toMatchObject([
    { line: lines.length, column, endColumn: column + value.length, frame: { marked: '[redacted]' } },
  ]);
});

test.each([
  ['a wrapped header', `- Call the API with the header Authorization: Bearer\n  ${RANDOM}`],
  ['a wrapped label', `- Use the API\n  key: ${RANDOM}`],
  ['a wrapped sentence', `- The password\n  is "${PASSWORD}"`],
  ['a wrapped command', `- Run curl -u\n  admin:${RANDOM}`],
  ['a wrapped quotation', `> Send the header Bearer\n> ${RANDOM}`],
  ['an aligned value', `- Set API_KEY${' '.repeat(300)}= ${RANDOM}`],
  ['a no-break space', `- Sign in with password:\u00A0${PASSWORD}`],
  ['a nested item', `- Sign in with password:\n  - ${PASSWORD}`],
  ['a comment', `- Sign in with password: <!-- staging --> ${PASSWORD}`],
])('a secret with %s is found in its source, and is not copied', async (_what, step) => {
  const repo = await greenRepo({ '.uai/next-actions.uai': `# Next actions\n\n${step}\n` });
  expect(await repo.findings()).toEqual(['error content/secret .uai/next-actions.uai']);
  for (const value of [RANDOM, PASSWORD]) expect(repo.read(RESUME)).not.toContain(value);
});

test.each([
  'token: src/auth/TokenProvider2.ts',
  'Verify token: backend/src/Auth/JwtV2.cs',
  'secret: prod/payments/Stripe2024Key',
  'password: config.oauth2Password',
  'password: form2?.values.password',
  'Reset password: PROJ-1234',
  'Reset password: #1234-done',
  'Reset password: alice@corp.test',
  'Password: min-8-chars',
  'Password: 12+chars',
  'Password: 2FA-only',
  'Password: **required**',
  'Password: PasswordFieldWithOpenAPISchema',
  'Forgot password: POST/v1/reset',
  'https://host:8080?u=a@b.com',
  'https://host?at=10:30am@b.com',
  'postgres://db:5432?user=a@b.com',
  '["http://localhost:3000","a@b.com"]',
  'DB_PASSWORD=\n  S3_BUCKET=uploads',
  'password:\n    oauth2_client: web',
  'Enter the password:\n\n![form](step1.png)',
  '| password | varchar255 |',
  '|password|string|8+|',
  '| admin | password |\n| Q3!ops | none |',
  'Private key: deploy_key_ed25519_2024',
  `signingkey = ${hex(40)}`,
  `SECRET_KEY_ID=${hex(32)}`,
  `Authorization: Basic ${base64('username:password')}`,
  'Basic authentication/authorization',
  'curl -u admin:$ADMIN_PASSWORD https://api.test',
  'docker run -u user1:group1 app',
  'Use curl to test, then docker run --user app:app1000 img',
  'To reset the admin password:\n\n```sh\npython3 manage.py changepassword admin\n```',
  'This sets the password:\n\n```\n#!/bin/bash\nset -e\n```',
  'Reset the password: `python3 manage.py changepassword`',
  '| Reset password | 3f9a2c1 |',
  '| Reset password | E2E-042 |',
  'SMTP_PASS=\nE2E_URL=http://localhost:3000',
  'DB_PASSWORD=\nK8S_NS=prod',
  'APNs auth key: `AuthKey_9K2L7QX4BD.p8`',
  'Migration for the API key:\n- 20260103120000_AddApiKey',
])('%j holds no credential', async (text) => {
  expect(await messagesOf(await repoSaying(`- ${text}`), 'content/secret')).toEqual([]);
});

test.each([
  ...[
    ['Admin', '#2026'],
    ['Max', '2026'],
    ['Phase2', 'Launch'],
    ['Str0ng', '=Pass'],
  ].map((parts) => `password: ${parts.join('')}`),
  `secret: ${['RFDY2fwidiw', '13rvdvlccDg'].join('')}== on staging`,
  `password:\n\`\`\`\n${['hunter', '22'].join('')}\n\`\`\``,
])('%j is a credential, though it resembles a note', async (text) => {
  expect(await messagesOf(await repoSaying(`- ${text}`), 'content/secret')).toHaveLength(1);
});

test('a file with a plain part and a part in UTF-16 has the secrets of both', async () => {
  const parts = [Buffer.from(`${GITHUB_TOKEN}\n`), Buffer.from(`Use ${AWS_ID}\n`, 'utf16le')];
  const repo = await greenRepo({ '.uai/archives/a.md': Buffer.concat(parts) });
  expect(await findingsOf(repo, 'content/secret')).toMatchObject([
    { line: 1, message: 'found a secret: github credential' },
    { line: 2, message: 'found a secret: AWS access key id' },
  ]);
});

test('a private key in a JSON string is masked to its last line', async () => {
  const pem = `-----BEGIN${' '}PRIVATE KEY-----\n${mixed(64)}\n${mixed(64)}\nQw3Er5==\n-----END PRIVATE KEY-----\n`;
  const repo = await greenRepo({ '.uai/exports/a.json': JSON.stringify({ pem }) });
  expect(await findingsOf(repo, 'content/secret')).toMatchObject([
    { frame: { marked: '[redacted]', after: expect.stringMatching(/^\\n-----END/) } },
  ]);
});

test.each([' ', '* ', 'password: ', 'token:<!--', 'curl ', '_eyJ.eyJ', '\\n'])(
  'a line of 4 MB of %j after a label is scanned to its end',
  async (filler) => {
    const line = `password:${filler.repeat(4_000_000 / filler.length)}, ${GITHUB_TOKEN}`;
    const repo = await greenRepo({ '.uai/archives/a.txt': line });
    expect(await messagesOf(repo, 'content/secret')).toEqual(['found a secret: github credential']);
  },
);
