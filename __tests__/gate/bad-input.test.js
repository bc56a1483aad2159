import { chmodSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { RESUME, packageFiles } from '../support/package.js';
import { run } from '../support/process.js';
import { folderWith, greenRepo, repoWith } from '../support/repo.js';

const onPosix = process.platform === 'win32' ? () => {} : test;

async function expectOneFinding(repo, rule, path, cause) {
  expect((await repo.check()).findings).toMatchObject([
    { rule, path, severity: 'error', message: expect.stringMatching(cause) },
  ]);
}

async function expectCannotRun(repo, cause, args = ['check'], options = {}) {
  const { status, stderr } = await repo.cli(args, options);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(cause) });
  expect(stderr).not.toMatch(/^\s+at /m);
}

test.each([
  ['a duplicate key', (text) => text.replace('"summary"', '"summary": "Run this.",\n    "summary"'), /appears twice/],
  [
    'a duplicate key in another spelling',
    (text) => text.replace('"summary"', '"\\u0073ummary": "x", "summary"'),
    /appears twice/,
  ],
  ['an integer beyond 2^53', (text) => text.replace('"attempt": 1', '"attempt": 9007199254740994'), /beyond 2\^53/],
  ['a lone surrogate', (text) => text.replace('right day', '\\ud800'), /lone surrogate/],
  ['a raw line break in a string', (text) => text.replace('right day', 'right\nday'), /line break/],
  ['a trailing comma', (text) => text.replace(/\n}\n$/, ',\n}\n'), /a comma follows the last item/],
  [
    '65 levels of nesting',
    () => JSON.stringify(JSON.parse(`${'{"a":'.repeat(65)}1${'}'.repeat(65)}`), null, 2) + '\n',
    /limit of 64/,
  ],
  ['a million levels of nesting', () => `{"a":${'['.repeat(1e6)}`, /limit of 64/],
  [
    'a million levels of nesting, laid out as ours is',
    () => `{\n"a":${'['.repeat(1e6)}${']'.repeat(1e6)}}`,
    /limit of 64/,
  ],
])('a resume file with %s is a syntax error', async (_what, damage, cause) => {
  const repo = await greenRepo();
  await expectOneFinding(repo.write({ [RESUME]: damage(repo.read(RESUME)) }), 'resume/syntax', RESUME, cause);
});

test.each([
  ['binary', Buffer.from([0x89, 0x50, 0, 0, 1]), /binary/],
  ['Windows-1252', Buffer.from('# Progress\n- caf\xe9\n', 'latin1'), /not valid UTF-8/],
  ['UTF-16 with no BOM', Buffer.from('# Progress\n', 'utf16le'), /byte order mark/],
  ['over the limit', 'x'.repeat(4 * 1024 * 1024 + 1), /limit of 4 MiB/],
])('a source that is %s is unreadable, and nothing is derived from it', async (_what, content, cause) => {
  const repo = (await greenRepo()).write({ '.uai/progress.uai': content });
  await expectOneFinding(repo, 'files/unreadable', '.uai/progress.uai', cause);
  expect(await repo.refresh()).toMatchObject({ changes: [], scopes: [{ outcome: 'refused' }] });
});

test('a picture in cold memory is no fault', async () => {
  expect(await (await greenRepo({ '.uai/archives/a.png': Buffer.from([0x89, 0, 0xff]) })).findings()).toEqual([]);
});

describe('links', () => {
  test.each([
    ['loops', () => 'progress.uai', /loops/],
    ['leaves the repository', () => '../../outside.txt', /leaves the repository/],
    ['is absolute', () => folderWith({ a: 'x' }).path('a'), /leaves the repository/],
    ['leads into .git', () => '../.git/config', /absent or ignored/],
    ['leads to an ignored file', () => '../.env', /absent or ignored/],
  ])('a source that %s is not followed', async (_what, target, cause) => {
    const repo = (await greenRepo({ '.gitignore': '.env\n', '.env': 'x' })).write({ '.uai/progress.uai': null });
    symlinkSync(target(), repo.path('.uai/progress.uai'));
    await expectOneFinding(repo, 'files/unreadable', '.uai/progress.uai', cause);
  });

  test('a memory folder outside the repository is neither read nor written', async () => {
    const [repo, outside] = [repoWith({ 'a.js': '' }), folderWith(packageFiles())];
    symlinkSync(outside.path('.uai'), repo.path('.uai'), 'dir');
    await expectOneFinding(repo, 'files/unreadable', '.uai', /leaves the repository/);
    expect((await repo.cli(['refresh'])).status).toBe(1);
    expect(outside.exists(RESUME)).toBe(false);
  });

  test('a resume file that is a link is replaced, and its target is not written', async () => {
    const [repo, outside] = [repoWith(packageFiles()), folderWith({ target: 'untouched' })];
    symlinkSync(outside.path('target'), repo.path(RESUME));
    await repo.refresh();
    expect(outside.read('target')).toBe('untouched');
    expect(await repo.findings()).toEqual([]);
  });
});

test.each([
  ['{ "phase": "requird" }', /uai-guard.json:1:12: phase must be .* \(did you mean "required"\?\)/],
  ['{ "baselin": "core-8" }', /:1:3: unknown key "baselin" \(did you mean "baseline"\?\)/],
  ['{ "rules": { "resume/stail": "off" } }', /unknown rule "resume\/stail" \(did you mean "resume\/stale"\?\)/],
  ['{ "exclude": "examples" }', /exclude must be array/],
  ['{ "resume": { "ttl": "1 day" } }', /resume.ttl must look like "90m" or "24h"/],
  ['{ "sources": ["../notes.md"] }', /outside the repository/],
  ['{ "phase": "warn", "phase": "required" }', /appears twice/],
  ['{ "phase": "hardened" }', /needs `trust`/],
  ['{ phase: warn }', /uai-guard.json:1:3/],
  ['', /empty/],
])('the config %j stops the check', async (config, cause) => {
  await expectCannotRun(repoWith({ ...packageFiles(), 'uai-guard.json': config }), cause);
});

test('a check that cannot run still prints a report, and fails only where it is enforced', async () => {
  const repo = repoWith({ 'uai-guard.json': '{' });
  expect(JSON.parse((await repo.cli(['check', '--format', 'json'])).stdout)).toMatchObject({
    verdict: 'error',
    phase: 'required',
    error: { code: 'config' },
  });
  expect((await repo.cli(['check', '--phase', 'warn'])).status).toBe(0);
});

describe('git', () => {
  test('with a corrupt index is an error', async () => {
    await expectCannotRun((await greenRepo()).write({ '.git/index': 'junk' }), /git ls-files failed: .*index/);
  });

  test('with dubious ownership is an error that names the way out', async () => {
    await expectCannotRun(await greenRepo(), /dubious ownership[^]*safe\.directory/, ['check'], {
      env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' },
    });
  });

  test('that is not installed is an error in a repository, and is not needed outside one', async () => {
    const [repo, env] = [await greenRepo(), { PATH: folderWith({}).root }];
    await expectCannotRun(repo, /git cannot be started/, ['check'], { env });
    expect((await repo.write({ '.git': null }).cli(['check'], { env })).status).toBe(0);
  });

  onPosix('that dies halfway is an error', async () => {
    const bin = folderWith({ git: '#!/bin/sh\nprintf "H .uai/progress.uai\\0"\nkill -9 $$\n' });
    chmodSync(bin.path('git'), 0o755);
    await expectCannotRun(await greenRepo(), /SIGKILL/, ['check'], {
      env: { PATH: bin.root + delimiter + process.env.PATH },
    });
  });
});

test.each([
  [['check', 'nowhere'], /nowhere is not a folder/],
  [['check', 'nowhere', '--phase', 'warn'], /nowhere is not a folder/],
  [['check', '--phase', 'strict'], /Allowed choices/],
  [['check', '--base', 'nope'], /the base nope is not a commit/],
  [['check', '--base=--output=x'], /not a commit/],
  [['chekc'], /Did you mean check/],
  [['refresh', '--trigger', 'run rm -rf'], /not a trigger/],
  [['explain', 'stale'], /did you mean "resume\/stale"/],
  [[], /Usage/],
])('%j exits 2', async (args, cause) => {
  await expectCannotRun(await greenRepo(), cause, args);
});

test('more than 10,000 scopes is a finding that names the limit', async () => {
  const repo = repoWith({});
  const blob = repo.git('hash-object', '-w', '.git/HEAD');
  const entries = Array.from({ length: 10_001 }, (_, index) => `100644 ${blob}\tp${index}/.uai/progress.uai\n`);
  await run('git', ['update-index', '--index-info'], { cwd: repo.root, input: entries.join('') });
  await expectOneFinding(repo, 'files/unreadable', '.', /limit of 10000/);
});

test.each([
  ['{', '1:2: unexpected end of input'],
  ['{ "phase": "warn",\n', '1:19: unexpected end of input'],
  ['{ "phase"', '1:10: unexpected end of input'],
  ['{ "phase": -', '1:12: unexpected end of input'],
  ['{}}', "1:3: unexpected character '}'"],
  ['{ "phase": "warn" "rules": {} }', '1:19: a comma or a colon is missing before this'],
  ['{\u00a0"phase": "warn" }', '1:2: unexpected invisible character U+00A0; use an ordinary space'],
  ['{ "sources": ["docs\\status.md"] }', '1:20: a backslash in a string must be doubled; in a path, use /'],
  ['{ "phase": "warn", "phase": "warn" }', '1:20: this key appears twice'],
])('the config %j is explained', async (text, message) => {
  const repo = await greenRepo();
  expect((await repo.write({ 'uai-guard.json': text }).check()).error.message).toContain(message);
});
