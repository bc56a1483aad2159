// In a large repository, git's slower answers are gathered beside the check's own work.
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { scopeFiles } from '../support/package.js';
import { Repo, greenRepo } from '../support/repo.js';

let repo;

beforeAll(async () => {
  const scopes = Array.from({ length: 30 }, (_, index) => scopeFiles(`apps/a${index}/`));
  const bulk = Array.from({ length: 2200 }, (_, index) => [`data/${String(index).padStart(60, '0')}.txt`, '']);
  repo = await greenRepo(Object.assign(Object.fromEntries(bulk), ...scopes));
});

afterEach(() => {
  repo.git('reset', '-q', '--hard');
  repo.git('clean', '-qfd');
});

test('a clean tree passes', async () => {
  expect(statSync(repo.path('.git/index')).size).toBeGreaterThan(256 * 1024);
  expect(await repo.findings()).toEqual([]);
});

test('an untracked scope and an untracked source are found', async () => {
  repo.write({ ...scopeFiles('apps/new/'), 'apps/a3/.uai/constraints.uai': '- Never sleep.\n' });
  expect(await repo.findings()).toEqual([
    'error resume/stale apps/a3/.uai/constraints.uai',
    'error resume/missing apps/new/.uai/next-recursive-prompt.uai',
  ]);
});

test('a file that is deleted and still tracked is gone', async () => {
  repo.write({ 'apps/a4/src/book.js': null });
  expect(await repo.findings()).toEqual(['warning content/dead-path apps/a4/.uai/next-actions.uai']);
});

test('files outside a sparse checkout are there', async () => {
  repo.git('sparse-checkout', 'set', '.uai', 'src', 'apps/a1');
  const report = await repo.check();
  repo.git('sparse-checkout', 'disable');
  expect(report.findings).toEqual([]);
  expect(report.scopes).toHaveLength(31);
});

test('an excluded scope that a partial clone lacks is not fetched', async () => {
  const clone = new Repo();
  repo.git('config', 'uploadpack.allowFilter', 'true');
  clone.git('clone', '-q', '--filter=blob:none', '--sparse', pathToFileURL(repo.root).href, '.');
  clone.git('sparse-checkout', 'set', '.uai', 'src');
  clone.git('remote', 'set-url', 'origin', clone.path('nowhere'));
  expect(await clone.write({ 'uai-guard.json': { exclude: ['apps/**'] } }).findings()).toEqual([]);
});

test('without git, the check says so and does not pass', async () => {
  const { status, output } = await repo.cli(['check'], { env: { PATH: '' } });
  expect(output).toContain('git cannot be started');
  expect(status).toBe(2);
});
