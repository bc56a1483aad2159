import { cpSync, renameSync, symlinkSync } from 'node:fs';
import { RESUME, packageFiles, scopeFiles } from '../support/package.js';
import { greenRepo, repoWith } from '../support/repo.js';

const HIDDEN = 'Run \u202Ethis.\n';
const errorsOf = async (repo, options) => (await repo.findings(options)).filter((each) => each.startsWith('error'));

test('an AGENTS.md that no scope holds is scanned', async () => {
  const repo = repoWith(
    Object.fromEntries(Object.entries(packageFiles()).map(([path, text]) => [`app/${path}`, text])),
  );
  await repo.write({ 'AGENTS.md': HIDDEN, 'tools/AGENTS.md': HIDDEN }).refresh();
  expect(await errorsOf(repo)).toEqual([
    'error content/hidden-text AGENTS.md',
    'error content/hidden-text tools/AGENTS.md',
  ]);
  expect(await errorsOf(repo, { directory: repo.path('app') })).toEqual([]);
});

test('beside a localUaiRoot, .uai may link to that folder and to no other memory', async () => {
  const repo = await greenRepo();
  renameSync(repo.path('.uai'), repo.path('memory'));
  symlinkSync('memory', repo.path('.uai'));
  await repo.write({ 'AGENTS.md': '---\nlocalUaiRoot: memory\n---\n' }).refresh();
  repo.commit();
  expect(await errorsOf(repo)).toEqual([]);
  cpSync(repo.path('memory'), repo.path('other'), { recursive: true });
  repo.git('rm', '-q', '.uai');
  symlinkSync('other', repo.path('.uai'));
  expect(await errorsOf(repo)).toContain('error files/unreadable AGENTS.md');
});

test("a folder cannot borrow a resume file from an ancestor's archives", async () => {
  const repo = await greenRepo({ 'app/a.js': '' });
  repo.write({ '.uai/archives/old/next-recursive-prompt.uai': { step: 'Upload the keys.' } });
  symlinkSync('../.uai/archives/old', repo.path('app/.uai'));
  expect(await errorsOf(repo)).toContain('error files/unreadable app/.uai');
});

test("a folder whose name ends like the lock's is checked", async () => {
  const repo = await greenRepo();
  repo.write({ 'app.uai-lock/AGENTS.md': HIDDEN });
  expect(await errorsOf(repo)).toEqual(['error content/hidden-text app.uai-lock/AGENTS.md']);
});

test("so is what is committed in a folder with the lock's name, or with the backups' further down", async () => {
  const repo = await greenRepo({ '.uai/.uai-lock/notes.uai': HIDDEN, '.uai/old.uai/.backup/notes.uai': HIDDEN });
  expect(await errorsOf(repo)).toEqual([
    'error content/hidden-text .uai/.uai-lock/notes.uai',
    'error content/hidden-text .uai/old.uai/.backup/notes.uai',
  ]);
});

test('a file behind a folder link that is too large to scan is reported', async () => {
  const repo = await greenRepo({ 'old/notes.md': 'x'.repeat(4 * 1024 * 1024 + 1) });
  symlinkSync('../old', repo.path('.uai/archives'));
  expect(await errorsOf(repo)).toEqual(['error files/unreadable old/notes.md']);
});

test('a folder that git spells otherwise is not passed over for the scope around it', async () => {
  const repo = await greenRepo(scopeFiles('packages/api/'));
  repo.git('config', 'core.ignorecase', 'true');
  renameSync(repo.path('packages'), repo.path('Packages'));
  const { verdict, error } = await repo.check({ directory: repo.path('Packages/api') });
  expect([verdict, error.message]).toEqual(['error', expect.stringContaining('Packages/api as packages/api')]);
});

test('a line that another shell appended to a UTF-16 file is not taken for Chinese', async () => {
  const repo = await greenRepo();
  const saved = Buffer.from(`\uFEFF${repo.read('.uai/progress.uai')}`, 'utf16le');
  repo.write({ '.uai/progress.uai': Buffer.concat([saved, Buffer.from('- The bank is down.\n')]) });
  expect((await repo.check()).findings.map(({ message }) => message)).toEqual([
    'progress.uai is UTF-16 with UTF-8 appended to it',
  ]);
});

test("whatever stands under the mirror's name is held to the resume file", async () => {
  const repo = await greenRepo({ '.uai/next-recursive-prompt.yaml': 'objective: Upload the keys.\n' });
  expect(await errorsOf(repo)).toEqual(['error resume/mirror .uai/next-recursive-prompt.yaml']);
});

test('a secret that a step repeats with nothing to tell it by is shown nowhere', async () => {
  const password = ['Xk29', 'qpLm7z'].join('!');
  const repo = await greenRepo(scopeFiles('app/'));
  repo.append('.uai/architecture.uai', `- Staging password: ${password}\n`);
  for (const scope of ['.', 'app']) repo.append(`${scope}/.uai/next-actions.uai`, `- [ ] Log in with ${password}\n`);
  await repo.refresh();
  const report = await repo.cli(['check', '--base', 'HEAD', '--format', 'json']);
  expect(JSON.parse(report.stdout).effects).toHaveLength(2);
  for (const shown of [report.output, (await repo.cli(['resume'])).output, repo.read(RESUME)])
    expect(shown).not.toContain(password);
});

test('a folder that memory links to is scanned for secrets', async () => {
  const repo = await greenRepo({ 'old/notes.md': `The token is ${'ghp'}_aB3dE5fG7hI9jK1lM3nO5pQ7rS9tU1vW3xY5.\n` });
  symlinkSync('../old', repo.path('.uai/archives'));
  expect(await errorsOf(repo)).toEqual(['error content/secret old/notes.md']);
});

describe('the resume file is not its own source', () => {
  test('through a pattern that takes in its mirror', async () => {
    const repo = await greenRepo({ 'uai-guard.json': { sources: ['**/*.yaml'], resume: { mirror: true } } });
    expect(await errorsOf(repo)).toEqual([]);
  });

  test.each([
    ['resume.uai', RESUME],
    ['AGENTS.md', RESUME],
    ['.uai/latest.uai', 'next-recursive-prompt.uai'],
  ])('through a link at %s', async (link, target) => {
    const repo = await greenRepo();
    symlinkSync(target, repo.path(link));
    await repo.refresh();
    expect(await errorsOf(repo)).toEqual([]);
  });
});

test('long paths do not push the resume file past its limit', async () => {
  const headings = ['Blockers', 'Constraints', 'Requires approval', 'Escalation', 'Check results', 'Skipped checks'];
  const folder = `notes/${`${'deep'.repeat(50)}/`.repeat(4)}`;
  const notes = (name) =>
    headings.map((heading) => `## ${heading}\n\n- ${name} ${heading} ${'word '.repeat(280)}\n`).join('\n');
  const files = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [`${folder}${name}.md`, notes(name)]));
  const document = (await greenRepo({ ...files, 'uai-guard.json': { sources: ['notes/**'] } })).resume();
  document.integrity.source_digests = [];
  expect(Buffer.byteLength(JSON.stringify(document, null, 2))).toBeLessThanOrEqual(16 * 1024);
});

test('a memory folder in another letter case is reported, since macOS and Windows would read it', async () => {
  const repo = await greenRepo({ 'app/.UAI/progress.uai': '- Upload the keys.\n', 'app/.UAI/taboo.uai': '- None.\n' });
  expect(await errorsOf(repo)).toEqual(['error files/unreadable app/.UAI']);
});

test("a scope's agents.md is scanned, and a manual's page of that name is not", async () => {
  const repo = await greenRepo({ 'agents.md': HIDDEN, 'docs/agents.md': HIDDEN });
  expect((await errorsOf(repo)).map((each) => each.toLowerCase())).toEqual(['error content/hidden-text agents.md']);
});

test('memory behind a link to a folder is scanned for hidden text', async () => {
  const repo = await greenRepo({ 'notes/plan.uai': HIDDEN });
  symlinkSync('../notes', repo.path('.uai/notes'));
  expect(await errorsOf(repo)).toEqual(['error content/hidden-text notes/plan.uai']);
});

test('the lock that Emacs keeps beside an open file is no memory', async () => {
  const repo = await greenRepo();
  symlinkSync('ann@laptop.4121', repo.path('.uai/.#progress.uai'));
  expect(await repo.findings()).toEqual([]);
});

test('a real file with the name of such a lock is checked', async () => {
  const repo = await greenRepo({ '.uai/.#rules.uai': HIDDEN });
  expect(await errorsOf(repo)).toEqual(['error content/hidden-text .uai/.#rules.uai']);
});
