import { read } from './read.js';

const plan = (text) => ({ 'test-plan': text });
const taboo = (text) => ({ taboo: text });
const both = { checks: ['npm test', 'npm run lint'] };

describe('checks', () => {
  test.each([
    ['a bare list', plan('- `npm test`\n- `npm run lint`\n'), both],
    ['a fence', plan('# Test plan\n\nRun these first:\n\n```sh\n# unit\n$ npm test\nnpm run \\\n  lint\n```\n'), both],
    ['indented code', plan('## Checks\n\n    npm test\n    npm run lint\n'), both],
    ['plain lines', plan('Required checks:\nnpm test\nnpm run lint\n'), both],
    ['a literal scalar', plan('required_gate: |\n  npm test\n  npm run lint\n'), both],
    [
      'a table',
      plan('| Check | Command |\n|---|---|\n| Unit | `npm test` |\n'),
      { checks: [expect.stringContaining('npm test')] },
    ],
    [
      'a map',
      plan('commands:\n  test: npm test\n  lint: npm run lint\n'),
      { checks: [expect.stringContaining('npm test'), expect.stringContaining('npm run lint')] },
    ],
    ['a heading for each', plan('# Test plan\n## Unit tests\n- `npm test`\n## Lint\n- `npm run lint`\n'), both],
    [
      'ticked checks are still required',
      plan('## Required checks\n- [x] `npm test`\n- [ ] `npm run lint`\n'),
      { ...both, steps: [] },
    ],
    [
      'optional ones',
      plan('## Required\n- `npm test`\n## Optional\n- `npm run soak`\n'),
      { checks: ['npm test'], skipped: ['npm run soak'] },
    ],
    [
      'results',
      plan('## Checks\n- `npm test`\n## Last run\n- 40 passed\n'),
      { checks: ['npm test'], results: ['40 passed'] },
    ],
    [
      'finished and future checks',
      plan(
        'required_gate:\n  - npm test\ncompleted_toolchain_checks:\n  - 2026-06-28 all passed\nfuture_browser_tests:\n  - a longer soak\n',
      ),
      { checks: ['npm test'] },
    ],
    ['failing tests are no checks', '## Failing tests\n- refund.test.js\n', { checks: [] }],
    [
      'prose is counted',
      plan('Current local gate:\n- `npm test`\n\nCoverage expectations:\n- Cover each route.\n'),
      { checks: ['npm test'], notCopied: [expect.stringContaining('1 other check')] },
    ],
    [
      'AGENTS.md, when there is no test plan',
      { 'AGENTS.md': '# Agents\n## Testing instructions\n- Run `npm test`.\n', progress: '- Fine.\n' },
      { checks: ['Run `npm test`.'] },
    ],
    [
      'criteria, when there are no checks',
      'success_criteria:\n  - Queries take 5 ms.\n',
      { checks: ['Queries take 5 ms.'] },
    ],
  ])('%s', async (_name, memory, answers) => expect(await read(memory)).toMatchObject(answers));
});

describe('constraints', () => {
  test.each([
    [
      'a bare list in taboo is of forbidden things',
      taboo('# Taboo\n- Force-pushing to main\n'),
      { constraints: ['Taboo: Force-pushing to main'] },
    ],
    [
      'a lead-in',
      taboo('Never:\n- push to main\n- Do not log keys.\n'),
      { constraints: ['Never: push to main', 'Do not log keys.'] },
    ],
    [
      'a lead-in sentence',
      taboo('# Taboo\n\nAn agent must never do any of the following.\n\n- Push to main.\n'),
      { constraints: expect.arrayContaining([expect.stringMatching(/never.*Push to main/)]) },
    ],
    [
      'a key as lead-in',
      taboo('forbidden_commands:\n  - git push --force\n'),
      { constraints: [expect.stringMatching(/^forbidden.commands: git push --force$/)] },
    ],
    [
      'what is allowed is not forbidden',
      taboo('## Never\n- Push to main.\n## Allowed\n- Push to a branch.\n'),
      { constraints: ['Never: Push to main.', 'Allowed: Push to a branch.'] },
    ],
    [
      'any heading in taboo',
      taboo('# Taboo\n## Tests\n- Never skip one.\n## Git history\n- Never rewrite it.\n## Notes\n- Never log keys.\n'),
      { constraints: ['Never skip one.', 'Never rewrite it.', 'Never log keys.'] },
    ],
    [
      'a rule as a heading',
      taboo('# Taboo\n## Never push to main\n## Never log keys\nThey end up in the archive.\n'),
      { constraints: ['Never push to main', 'Never log keys: They end up in the archive.'] },
    ],
    [
      'metadata is no rule',
      taboo(
        'profile: a.taboo.v1\nsite: Example.org\nrole: prohibited directions\nprohibitions:\n  - Do not log keys.\n',
      ),
      { constraints: ['Do not log keys.'] },
    ],
    [
      'a rule that opens like "none"',
      taboo('- No changes.\n- No work on Sundays.\n'),
      { constraints: ['No changes.', 'No work on Sundays.'] },
    ],
    [
      'taboo first, then the others',
      { 'AGENTS.md': '## Hard rules\n- Use tabs.\n', totem: '- One label a parcel.\n', taboo: '- Never log keys.\n' },
      { constraints: ['Never log keys.', 'One label a parcel.', 'Use tabs.'] },
    ],
    [
      'approvals',
      taboo('- Never deploy without approval.\n- Ask Ana before dropping a table.\n- Never log keys.\n'),
      { approvals: ['Never deploy without approval.', 'Ask Ana before dropping a table.'] },
    ],
    [
      'a section of approvals',
      { constraints: '## Requires human approval\n- Schema changes\n' },
      { approvals: ['Schema changes'], blockers: [] },
    ],
    [
      'three tiers',
      {
        'AGENTS.md':
          '## Boundaries\n- ✅ **Always:** run tests\n- ⚠️ **Ask first:** schema changes\n- 🚫 **Never:** commit keys\n',
        progress: '- Fine.\n',
      },
      {
        approvals: [expect.stringContaining('schema changes')],
        constraints: [expect.stringContaining('run tests'), expect.anything(), expect.stringContaining('Never')],
      },
    ],
    ['a condition', taboo('## In production\n- Never seed.\n'), { constraints: ['In production: Never seed.'] }],
    ['escalation', { talisman: '- When in doubt, stop and ask.\n' }, { escalations: ['When in doubt, stop and ask.'] }],
  ])('%s', async (_name, memory, answers) => expect(await read(memory)).toMatchObject(answers));
});

test('"Safety" in AGENTS.md lists rules, and "Type safety" does not', async () => {
  const guide = '# Shop\n\n## Safety\n\n- NEVER drop a table.\n\n## Type safety\n\n- The schema gives the types.\n';
  expect(await read({ 'AGENTS.md': guide, progress: '- Live.\n' })).toMatchObject({
    constraints: ['NEVER drop a table.'],
  });
});

describe('a ban in AGENTS.md under a heading that only stresses it', () => {
  const constraintsOf = async (text) =>
    (await read({ progress: '- Fine.\n', 'AGENTS.md': `# Shop\n\n${text}\n` })).constraints;

  test.each(['## Important', '## ⚠️ IMPORTANT', '## Important notes', '## Critical\n\n### Git', '**Warning:**'])(
    'is a constraint under %j',
    async (heading) => {
      const list = '- NEVER push to main.\n- The API is in `src/`.\n- **Do not** log keys.';
      expect(await constraintsOf(`${heading}\n\n${list}`)).toEqual(['NEVER push to main.', '**Do not** log keys.']);
    },
  );

  test.each([
    ['IMPORTANT: Never push to main.', ['IMPORTANT: Never push to main.']],
    ['## Important\n\n### In tests\n\n- Never use the network.', ['In tests: Never use the network.']],
    ['## Important\n\n- Never tested on Windows.\n- Do not worry about the lock file.', []],
    ['## Important\n\n## Layout\n\n- Never empty: `src/`.', []],
    ['## History\n\n### Important\n\n- Never push on Fridays.', []],
  ])('%j gives %j', async (text, constraints) => expect(await constraintsOf(text)).toEqual(constraints));
});
