import { symlinkSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packageFiles, scopeFiles } from '../support/package.js';
import { Repo, folderWith, greenRepo, repoWith, sha256 } from '../support/repo.js';
import { findingsOf, messagesOf, repoSaying } from './support.js';

const RULE = 'content/dead-path';
const FILES = { 'docs/guide.md': 'Guide\n', 'scripts/run.py': 'pass\n', '.github/CODEOWNERS': '* @a\n' };
const PRICE = 'export const price = (nights) => nights * 80;\n';

describe('with no word from git', () => {
  test.each([
    ['Prices are in `src/price.js`.', 'src/price.js'],
    ['Prices are in src/price.js.', 'src/price.js'],
    ['Prices are in **src/price.js**.', 'src/price.js'],
    ['Prices are in `src/price.js:12`.', 'src/price.js'],
    ['Old code lives in `./src/legacy/gone.ts`.', 'src/legacy/gone.ts'],
    ['Rates are in `./lib/rates.ts`.', 'lib/rates.ts'],
    ['## Build\n\nThe entry point is `src/price.js`.', 'src/price.js'],
    ['Billing is in `src/billing/`.', 'src/billing'],
    ['Do not edit `src/price.js` by hand.', 'src/price.js'],
    ['See [the design](docs/Room%20design.md#rooms).', 'docs/Room design.md'],
    ['```powershell\npython scripts\\verify.py --all\n```', 'scripts/verify.py'],
    ['| Part | File |\n|---|---|\n| Prices | `src/price.js` |', 'src/price.js'],
    ['Bookings are in `src/Book.js`.', 'src/Book.js'],
  ])('reports %j', async (text, path) => {
    expect(await messagesOf(await repoSaying(text, FILES), RULE)).toEqual([`${path} does not exist`]);
  });

  test.each([
    'Call `/api/rooms/list.json` or https://example.com/src/price.js.',
    'Use read/write locks, CSV/JSON, Node.js, `tools/list` and `@acme/rooms`.',
    'It is in `C:\\work\\src\\price.js`, `~/src/price.js` and `../billing/src/price.js`.',
    'Match `src/*.test.js`, `src/<name>.js` and `src/{a,b}.js`.',
    'Reports are `docs/report-YYYY-MM-DD.md` and `src/my-rule.js`.',
    'Never create `src/price.js` or `src/rate.js`.',
    '`src/price.js` and `src/rate.js` are forbidden.',
    'We removed `src/price.js`.',
    '`src/price.js` was deleted last week.',
    'There is no `src/price.js`.',
    'Read `docs/local.md` if it exists.',
    'Keep modules small, e.g. `src/price.js`.',
    'In the billing repository, see `src/price.js`.',
    'Removed files:\n\n- `src/price.js`',
    '## History\n\n- Prices are in `src/price.js`.',
    '<!-- See `src/price.js`. -->',
    'Text <!-- see src/price.js -->',
    '- ~~Prices are in `src/price.js`.~~',
    'See [`src/price.js`](https://example.com/other).',
    'Run `node src/book.js --out docs/rooms.json`.',
    "```js\nimport price from './src/price.js';\n```",
    'The context is at `.github/copilot-instructions.md`.',
    '不要创建 `src/price.js`。',
    'Write links as \\[text\\](./config.md).',
    'Fixtures are in `docs/fixtures/vN/`.',
    'Refer to a guide as `docs/rooms/guide.md`.',
    'Work on `docs/update-readme`.',
  ])('is silent on %j', async (text) => {
    expect(await messagesOf(await repoSaying(text, FILES), RULE)).toEqual([]);
  });

  test('marks the path, and keeps its fingerprint when the line moves', async () => {
    const repo = await repoSaying('See `src/price.js`.');
    const [finding] = await findingsOf(repo, RULE);
    expect(finding).toMatchObject({ severity: 'warning', path: 'AGENTS.md', line: 3, column: 6, endColumn: 18 });
    repo.replace('AGENTS.md', 'See', 'Hello.\n\nSee');
    expect(await findingsOf(repo, RULE)).toMatchObject([{ line: 5, fingerprint: finding.fingerprint }]);
  });

  test('a file that an open step creates is not dead anywhere in the scope, until the step is done', async () => {
    const repo = await repoSaying('Prices are in `src/price.js`, and tested in `src/price.test.js`.');
    repo.append('.uai/next-actions.uai', '- [ ] Create `src/price.js`.\n- [ ] Add a test to `src/price.test.js`.\n');
    expect(await messagesOf(repo, RULE)).toEqual([]);
    repo.replace('.uai/next-actions.uai', '[ ] Create', '[x] Create');
    expect(await messagesOf(repo, RULE)).toEqual(['src/price.js does not exist']);
  });

  test('works before the first commit, and with no git', async () => {
    const files = { ...packageFiles(), 'AGENTS.md': 'See `src/price.js`.\n' };
    for (const repo of [repoWith(files), folderWith(files)])
      expect(await messagesOf(repo, RULE)).toEqual(['src/price.js does not exist']);
  });
});

describe('what the tree cannot speak for', () => {
  test('an ignored path is not dead, built or not', async () => {
    const repo = await repoSaying('See `src/gen/api.js` and `src/gen/`.', { '.gitignore': 'gen/\n' });
    expect(await messagesOf(repo, RULE)).toEqual([]);
    expect(await messagesOf(repo.write({ 'src/gen/other.js': '' }), RULE)).toEqual([]);
  });

  test('nor is a path in a submodule, or behind a tracked or an ignored link', async () => {
    const text = 'See `src/sub/a.js`, `src/linked/b.js`, `src/local/c.js` and `src/price.js`.';
    const repo = await repoSaying(text, { '.gitignore': 'local\n', ...FILES });
    for (const name of ['linked', 'local']) symlinkSync('../docs', repo.path(`src/${name}`));
    const sub = new Repo(repo.path('src/sub')).write({ 'other.js': '' });
    sub.git('init', '-q');
    sub.commit();
    repo.commit();
    expect(await messagesOf(repo, RULE)).toEqual(['src/price.js does not exist']);
  });
});

describe('with git', () => {
  const priced = (text = 'Prices are in `src/price.js`.') => repoSaying(text, { 'src/price.js': PRICE });

  test('names the new path, staged or committed, through a second rename', async () => {
    const repo = await priced();
    repo.git('mv', 'src/price.js', 'src/rate.js');
    expect(await messagesOf(repo, RULE)).toEqual(['src/price.js was renamed to src/rate.js']);
    repo.commit();
    repo.git('mv', 'src/rate.js', 'src/tariff.js');
    repo.commit();
    expect(await messagesOf(repo, RULE)).toEqual(['src/price.js was renamed to src/tariff.js']);
    repo.write({ 'src/tariff.js': null }).commit();
    expect(await messagesOf(repo, RULE)).toEqual(['src/price.js no longer exists']);
  });

  test('a shallow clone still reports it, and names the new path against a base', async () => {
    const repo = await priced();
    repo.git('branch', 'before');
    repo.git('mv', 'src/price.js', 'src/rate.js');
    repo.commit();
    const clone = new Repo();
    clone.git('clone', '-q', '--depth=1', '--no-single-branch', pathToFileURL(repo.root).href, '.');
    expect(await messagesOf(clone, RULE)).toEqual(['src/price.js does not exist']);
    expect(await findingsOf(clone, RULE, { base: 'origin/before' })).toMatchObject([
      { message: 'src/price.js was renamed to src/rate.js', introduced: true },
    ]);
  });

  test.each([
    ['Prices are in `price.js`.', 'price.js'],
    ['One rate per room; see `price.js`.', 'price.js'],
    ['Keep modules small, e.g. `src/price.js`.', 'src/price.js'],
    ['## Next actions\n\n- [ ] Add rounding to `src/price.js`.', 'src/price.js'],
    ['If the repo was moved, run `node src/price.js`.', 'src/price.js'],
  ])('a removal settles %j, committed or not', async (text, path) => {
    const repo = (await priced(text)).write({ 'src/price.js': null });
    expect(await messagesOf(repo, RULE)).toEqual([`${path} no longer exists`]);
    repo.commit();
    expect(await messagesOf(repo, RULE)).toEqual([`${path} no longer exists`]);
  });

  test.each([
    'Deleted `src/price.js`.',
    'Renamed `src/price.js` to `src/book.js`.',
    'Moved the prices from `src/price.js` to `src/book.js`.',
    '`src/book.js` replaces `src/price.js`.',
    '`src/price.js` → `src/book.js`',
    'Do not bring back `src/price.js`.',
    'The legacy `price.js` is still read.',
    'Each plugin folder has a `price.js`.',
    'Install it with `npm i -g price.js`.',
    '## NEVER\n\n- `src/price.js` - use the service.',
    '```toml\n"src/price.js" = ["E1"]\n```',
    'Looking for `src/price.js` or `src/rate.js`: neither is tracked here.',
    'The tool exports to `src/price.js`.',
    '## Next actions\n\n- [ ] Recreate `src/price.js`.',
  ])('a removal is no news to %j', async (text) => {
    const repo = await priced(text);
    repo.write({ 'src/price.js': null }).commit();
    expect(await messagesOf(repo, RULE)).toEqual([]);
  });

  test('names a rename from before the recent commits', async () => {
    const repo = await priced();
    repo.git('mv', 'src/price.js', 'src/rate.js');
    const tree = `${repo.commit()}^{tree}`;
    let head = 'HEAD';
    for (let count = 0; count < 205; count++) head = repo.git('commit-tree', tree, '-p', head, '-m', 'Later');
    repo.git('update-ref', 'HEAD', head);
    expect(await messagesOf(repo, RULE)).toEqual(['src/price.js was renamed to src/rate.js']);
  }, 60_000);

  test("reports a removed file of any type, and not a tool's folder, which any project may have", async () => {
    const files = { 'rooms.pkl': '', 'test/a.bats': '', '.tool/settings': '' };
    const repo = await repoSaying('See `rooms.pkl` and test/a.bats. The tool reads `.tool/`.', files);
    repo.write({ 'rooms.pkl': null, test: null, '.tool': null }).commit();
    expect(await messagesOf(repo, RULE)).toEqual(['rooms.pkl no longer exists', 'test/a.bats no longer exists']);
  });

  test('a bare name follows its file to another folder', async () => {
    const repo = await repoSaying('Prices are in `price.js`.', { 'price.js': PRICE });
    repo.git('mv', 'price.js', 'src/price.js');
    expect(await messagesOf(repo, RULE)).toEqual([]);
  });
});

describe('in a monorepo', () => {
  const monorepo = (text) =>
    greenRepo({
      ...scopeFiles('apps/a/'),
      ...scopeFiles('apps/b/'),
      'apps/a/AGENTS.md': `${text}\n`,
      'apps/b/src/only-b.js': '',
      'src/only-root.js': '',
    });

  test.each([
    ['See `src/only-b.js`.', ['src/only-b.js does not exist']],
    ['See `./src/only-root.js`.', ['src/only-root.js does not exist']],
    ['See `src/only-root.js`, `apps/b/src/only-b.js` and `../b/src/only-b.js`.', []],
    ['In `apps/b`, see `src/only-b.js`.', []],
  ])('%j gives the same for one scope as for all', async (text, expected) => {
    const repo = await monorepo(text);
    expect(await messagesOf(repo, RULE)).toEqual(expected);
    expect(await messagesOf(repo, RULE, { directory: repo.path('apps/a') })).toEqual(expected);
  });

  test("the root's file of the same name does not stand in for one that the scope lost", async () => {
    const repo = await monorepo('Nothing.');
    repo.write({ 'apps/a/src/book.js': null }).commit();
    expect(await findingsOf(repo, RULE)).toMatchObject([{ path: 'apps/a/.uai/next-actions.uai', scope: 'apps/a' }]);
  });

  test('an AGENTS.md with no .uai is read from its own folder, unless it is a template or excluded', async () => {
    const guide = (folder) => ({
      [`${folder}/AGENTS.md`]: 'See `lib/a.js` and `lib/b.js`.\n',
      [`${folder}/lib/a.js`]: '',
    });
    const repo = await greenRepo({
      ...guide('web'),
      ...guide('templates/app'),
      ...guide('old'),
      'uai-guard.json': { exclude: ['old'] },
    });
    expect(await findingsOf(repo, RULE)).toMatchObject([{ path: 'web/AGENTS.md', message: 'lib/b.js does not exist' }]);
  });
});

describe('one cause gives one finding', () => {
  test('an AGENTS.md that is a link to another', async () => {
    const repo = await greenRepo({ 'docs/AGENTS.md': 'See `src/price.js`.\n' });
    symlinkSync('docs/AGENTS.md', repo.path('AGENTS.md'));
    expect(await findingsOf(repo, RULE)).toMatchObject([{ path: 'AGENTS.md' }]);
  });

  test('an absent file in the read order', async () => {
    const repo = await greenRepo();
    await repo.append('.uai/startup-packet.uai', '12. `.uai/owners.uai`\n').refresh();
    expect(await repo.findings()).toEqual(['warning files/read-order .uai/startup-packet.uai']);
  });

  test('a required file', async () => {
    const repo = await repoSaying('Read `.uai/identity.uai`.');
    await repo.write({ '.uai/identity.uai': null }).refresh();
    expect(await repo.findings()).toEqual(['error files/missing .uai/identity.uai']);
  });

  test('an archive with a checksum', async () => {
    const archive = '.uai/archives/progress-1a2b3c4d.txt';
    const repo = await greenRepo({ [archive]: 'Old\n' });
    await repo
      .append(
        '.uai/progress.uai',
        `\n## Notes\n\n- Older entries are archived in \`${archive}\` (sha256:${sha256('Old\n')}).\n`,
      )
      .refresh();
    expect(await repo.findings()).toEqual([]);
    await repo.write({ [archive]: null }).refresh();
    expect(await repo.findings()).toEqual(['error resume/broken-ref .uai/next-recursive-prompt.uai']);
  });
});

test('a path that steps back out of a folder is followed when a nested scope is checked', async () => {
  const repo = await greenRepo({
    ...scopeFiles('packages/api/'),
    'packages/api/AGENTS.md': 'Prices are in `src/../lib/price.js`.\n',
  });
  expect((await repo.check({ directory: repo.path('packages/api') })).verdict).toBe('pass');
});
