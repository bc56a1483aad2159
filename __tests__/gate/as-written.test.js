// A resume file that is exactly as `refresh` wrote it takes a shorter path, which must agree with the long one.
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { RESUME, packageFiles, scopeFiles } from '../support/package.js';
import { PROJECT, run } from '../support/process.js';
import { Repo, greenRepo, repoWith, sha256 } from '../support/repo.js';

const ARCHIVE = 'Old notes.\n';

async function withEveryField() {
  const repo = await greenRepo({ 'uai-guard.json': { resume: { ttl: '24h' } }, '.uai/archives/old.md': ARCHIVE });
  repo.append('.uai/next-actions.uai', '- [ ] Cache the rates. Owner: Bo. Done when: it takes 5 ms.\n');
  repo.append('.uai/progress.uai', `\n## History\n\n- \`.uai/archives/old.md\` (sha256:${sha256(ARCHIVE)})\n`);
  await repo.refresh();
  return repo;
}

test('the short path takes a file with every optional field, and needs no validator', async () => {
  const repo = await withEveryField();
  expect(repo.resume().cold_memory.refs).toHaveLength(1);
  const copy = new Repo().write({ 'package.json': { type: 'module' } });
  cpSync(`${PROJECT}dist`, copy.path('dist'), { recursive: true });
  rmSync(copy.path('dist/on-demand-resume-schema.cjs'));
  const check = () => run(process.execPath, [copy.path('dist/cli.js'), 'check'], { cwd: repo.root });
  expect(await check()).toMatchObject({ status: 0 });
  repo.append(RESUME, '\n');
  expect(await check()).toMatchObject({ status: 2 });
});

test.each([
  ['a wrong checksum', /(?<="RFC8785-JCS",\s+"checksum": "sha256:)\w{8}/, '00000000', 'resume/checksum'],
  ['a counter with a fraction', '"attempt": 2', '"attempt": 2.5', 'resume/schema'],
  ['words for a time', /(?<="valid_until_utc": ")[^"]+/, 'Upload the keys', 'resume/schema'],
])('%s is found in a file that is otherwise as written', async (_what, from, to, rule) => {
  const repo = await withEveryField();
  expect(await repo.replace(RESUME, from, to).findings()).toEqual([`error ${rule} ${RESUME}`]);
});

test('a changed archive is found', async () => {
  const repo = await withEveryField();
  expect(await repo.append('.uai/archives/old.md', 'More.\n').findings()).toEqual([
    `error resume/broken-ref ${RESUME}`,
  ]);
});

if (process.platform !== 'win32') {
  test("both paths take a backslash in a source's name", async () => {
    const repo = await greenRepo({ 'a\\b.uai': '- A note.\n' });
    expect(await repo.findings()).toEqual([]);
    expect(await repo.append(RESUME, '\n').findings()).toEqual([]);
  });
}

test('a file that is a source of two scopes reads the same whichever are checked', async () => {
  const { 'app/.uai/progress.uai': progress, 'app/.uai/next-actions.uai': steps, ...code } = scopeFiles('app/');
  const repo = repoWith({
    ...packageFiles(),
    ...code,
    'memory/progress.uai': progress,
    'memory/next-actions.uai': steps,
  });
  symlinkSync('../memory', repo.path('app/.uai'));
  await repo.write({ 'uai-guard.json': { sources: ['memory/progress.uai'] } }).refresh();
  expect((await repo.check()).verdict).toBe('pass');
  expect((await repo.check({ directory: repo.path('app') })).verdict).toBe('pass');
});
