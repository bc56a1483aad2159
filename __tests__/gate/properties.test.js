import * as fc from 'fast-check';
import { formatResume, record, resume } from '../../dist/index.js';
import { GITHUB_TOKEN, RESUME, packageFiles } from '../support/package.js';
import { folderWith } from '../support/repo.js';

// For a long run: FUZZ_RUNS=20000 FUZZ_SEED=$RANDOM npm test -- properties
const settings = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 120) };
const TIMEOUT = 1000 * settings.numRuns;

const pieces = (...all) => fc.constantFrom(...all);
const label = pieces(
  'Blockers',
  'Next actions',
  'remaining',
  'Objective',
  'Current state',
  'Completed',
  'Checks',
  'status',
  'Owner',
  'historical_work',
  'Never run',
  'Done when',
  '東京',
);
const word = fc.oneof(
  {
    weight: 6,
    arbitrary: pieces(
      'None.',
      'Fix it',
      '`git push --force`',
      '`a/b.js`',
      'waiting for approval',
      'done',
      '2030-01-02',
      '"',
      "'",
      '`',
      '|',
      ':',
      '#',
      '\\',
      '[a, b]',
      '>-',
      '~~',
      '**',
      '🏨',
    ),
  },
  { weight: 2, arbitrary: fc.string({ unit: 'grapheme', maxLength: 12 }) },
  {
    weight: 1,
    arbitrary: pieces(
      '<!--',
      '-->',
      '\u202E',
      GITHUB_TOKEN,
      'password:',
      'h0rse-b4ttery',
      'x'.repeat(3000),
      '字'.repeat(900),
    ),
  },
);
const text = fc.array(word, { maxLength: 5 }).map((words) => words.join(' '));
const line = fc.oneof(
  fc.tuple(pieces('# ', '## ', '### '), label),
  fc.tuple(pieces('', '  ', '- ', '\t'), label, pieces(':', ': '), text),
  fc.tuple(pieces('- ', '- ', '  - ', '1. ', '- [x] ', '- [ ] ', '', '    ', '> ', '| '), text),
  fc.tuple(pieces('✅ ', '❌ ', '➤ ', 'a. ', '1.', '-> ', '① ', 'blockers = '), fc.oneof(label, text)),
  fc.tuple(pieces('', '', '---', '```', '|---|---|', '===')),
);
const file = fc
  .tuple(fc.array(line, { maxLength: 60, size: 'max' }), pieces('\n', '\r\n', '\r'))
  .map(([lines, end]) => lines.map((parts) => parts.join('')).join(end));
const memory = fc.record({
  '.uai/progress.uai': file,
  '.uai/next-actions.uai': file,
  '.uai/taboo.uai': file,
  '.uai/test-plan.uai': file,
  '.uai/long-term-memory.uai': file,
  'AGENTS.md': file,
});

const resumeErrors = async (repo) => (await repo.findings()).filter((finding) => finding.startsWith('error resume/'));

/** One folder for a whole property, since making it is most of the cost. */
function scratch() {
  const repo = folderWith(packageFiles());
  return (files) => repo.write({ [RESUME]: null, ...files });
}

test(
  'for any memory, refresh then check finds no resume error, a second refresh does nothing, and both budgets hold',
  async () => {
    const repoWith = scratch();
    const property = fc.asyncProperty(memory, async (files) => {
      const repo = repoWith(files);
      await repo.refresh();
      expect(await resumeErrors(repo)).toEqual([]);
      expect((await repo.refresh()).changes).toEqual([]);
      const document = repo.resume();
      expect(
        Buffer.byteLength(
          JSON.stringify({ ...document, integrity: { ...document.integrity, source_digests: [] } }, null, 2),
        ),
      ).toBeLessThan(16 * 1024);
      const briefing = formatResume(await resume({ directory: repo.root }));
      expect(Buffer.byteLength(briefing)).toBeLessThanOrEqual(8000);
      expect(repo.read(RESUME) + briefing).not.toMatch(new RegExp(`${GITHUB_TOKEN}(?!\\w)|\u202E`));
    });
    await fc.assert(property, settings);
  },
  TIMEOUT,
);

test(
  "any change to a generated file's content is caught, with the checksum recomputed",
  async () => {
    const repo = scratch()({});
    await repo.refresh();
    const original = repo.read(RESUME);
    const places = (value, at = []) =>
      typeof value === 'object'
        ? Object.entries(value).flatMap(([key, member]) => [[...at, key], ...places(member, [...at, key])])
        : [];
    // The counter and the trigger may differ, and another generator's name is a warning of its own.
    const content = places(JSON.parse(original)).filter(
      (path) => !/^(?:lifecycle.attempt|integrity(?:.checksum)?|provenance(?:.generated_by)?)$/.test(path.join('.')),
    );
    const property = fc.asyncProperty(
      fc.constantFrom(...content),
      pieces('set', 'remove', 'add'),
      fc.jsonValue({ maxDepth: 1 }),
      async (path, how, value) => {
        repo.write({ [RESUME]: original });
        const edited = JSON.parse(original);
        const [parent, key] = [path.slice(0, -1).reduce((node, step) => node[step], edited), path.at(-1)];
        if (Array.isArray(parent))
          parent.splice(Number(key), how === 'add' ? 0 : 1, ...(how === 'remove' ? [] : [value]));
        else parent[how === 'add' ? 'extra' : key] = how === 'remove' ? undefined : value;
        fc.pre(JSON.stringify(edited) !== JSON.stringify(JSON.parse(original)));
        repo.write({ [RESUME]: edited }).forge(() => {});
        expect((await repo.check()).verdict).toBe('fail');
      },
    );
    await fc.assert(property, { ...settings, numRuns: 3 * settings.numRuns });
  },
  TIMEOUT,
);

test(
  'no bytes in any file that we parse make the check fail in an unforeseen way',
  async () => {
    const repoWith = scratch();
    const good = repoWith({});
    await good.refresh();
    const generated = good.read(RESUME);
    const damaged = fc
      .tuple(fc.nat(generated.length), fc.nat(40), word)
      .map(([at, length, inserted]) => generated.slice(0, at) + inserted + generated.slice(at + length));
    const paths = [
      RESUME,
      'uai-guard.json',
      'package.json',
      'AGENTS.md',
      'CODEOWNERS',
      '.uai/exports/manifest.json',
      '.uai/next-recursive-prompt.yaml',
      `${RESUME}.sigstore.json`,
    ];
    const clean = {
      ...Object.fromEntries(paths.map((path) => [path, null])),
      [RESUME]: generated,
      'uai-guard.json': { rules: { 'policy/codeowners': 'error' } },
    };
    const property = fc.asyncProperty(
      fc.constantFrom(...paths),
      fc.oneof(
        fc.uint8Array(),
        fc.json(),
        damaged,
        file.map((body) => `---\n${body}`),
      ),
      async (path, content) => {
        const { error } = await repoWith({ ...clean, [path]: content }).check();
        expect(error?.code).toBe(error && path === 'uai-guard.json' ? 'config' : undefined);
      },
    );
    await fc.assert(property, { ...settings, numRuns: 3 * settings.numRuns });
  },
  TIMEOUT,
);

test(
  'a record is either in the file or refused, and a refusal changes nothing',
  async () => {
    const repoWith = scratch();
    const property = fc.asyncProperty(file, pieces('step', 'blocker', 'check', 'objective'), async (progress, kind) => {
      const repo = repoWith({ '.uai/progress.uai': progress, '.uai/next-actions.uai': null });
      const refusal = await record({ directory: repo.root, kind, text: 'Ask the porter.' }).then(
        () => undefined,
        ({ code }) => code,
      );
      expect([undefined, 'refused']).toContain(refusal);
      expect(
        refusal
          ? repo.read('.uai/progress.uai') === progress
          : repo.read('.uai/progress.uai').includes('Ask the porter.'),
      ).toBe(true);
    });
    await fc.assert(property, settings);
  },
  TIMEOUT,
);
