import { readFileSync, symlinkSync } from 'node:fs';
import { parse } from 'yaml';
import { init, record, resume, suspend } from '../../dist/index.js';
import { GITHUB_TOKEN, RESUME } from '../support/package.js';
import { greenRepo, repoWith } from '../support/repo.js';

const note = (repo, kind, text) => record({ directory: repo.root, kind, text });
const stepsOf = (repo) => repo.resume().next_loop.ordered_steps.map(({ instruction }) => instruction);

test('a whole task across restarts: each briefing starts at the right step', async () => {
  const repo = repoWith({ 'a.js': '' });
  const say = async (...args) => expect((await repo.cli(args)).status).toBe(0);
  const restart = async () => {
    const { status, steps, blockers } = JSON.parse((await repo.cli(['resume', '--format', 'json'])).stdout);
    expect((await repo.check({ phase: 'required' })).verdict).toBe('pass');
    return [status, steps[0]?.text, blockers.length];
  };
  await say('init');
  await say('record', 'objective', 'Take card payments.');
  for (const step of ['Add the form.', 'Call the gateway.', 'Write the receipt.']) await say('record', 'step', step);
  expect(await restart()).toEqual(['active', 'Add the form.', 0]);

  await say('record', 'done', '1');
  const killed = repo.cli(['record', 'check', 'npm test: passed']);
  setTimeout(() => killed.child.kill('SIGKILL'), 60);
  await killed;
  expect(await restart()).toEqual(['active', 'Call the gateway.', 0]);

  await say(
    'suspend',
    '--reason',
    'No key yet',
    '--blocker',
    'Waiting for approval of the gateway contract.',
    '--next',
    'Ask for the key.',
  );
  expect(await restart()).toEqual(['awaiting-approval', 'Ask for the key.', 1]);

  await say('record', 'unblock', 'contract');
  for (const step of ['ask for the key', 'gateway']) await say('record', 'done', step);
  expect(await restart()).toEqual(['active', 'Write the receipt.', 0]);
  await say('record', 'done', 'Write the receipt.');
  expect(await restart()).toEqual(['completed', undefined, 0]);
  expect(repo.resume().resume_context.recent_changes).toContain('Write the receipt.');
});

describe('each file is edited in its own dialect', () => {
  test.each([
    [
      'step',
      'Three.',
      '## Next actions\n\n1. [x] One.\n2. [ ] Two,\n   wrapped.\n\n## Notes\n',
      '## Next actions\n\n1. [x] One.\n2. [ ] Two,\n   wrapped.\n3. [ ] Three.\n\n## Notes\n',
    ],
    [
      'step',
      'Two.',
      'Plan\r\n\r\nRemaining work:\r\n\t* One.',
      'Plan\r\n\r\nRemaining work:\r\n\t* One.\r\n\t* Two.\r\n',
    ],
    ['step', '`b`: two', 'remaining:\n    - One.\nother: x\n', 'remaining:\n    - One.\n    - "`b`: two"\nother: x\n'],
    ['step', 'Two.', 'next_action: >-\n  One\n  thing.\n', 'next_action:\n  - One thing.\n  - Two.\n'],
    ['step', 'Two, b', 'remaining: [One] # mine\n', 'remaining: [One, "Two, b"] # mine\n'],
    ['step', 'Two', 'remaining: [\n  One\n]\n', 'remaining: [\n  One,\n  "Two"\n]\n'],
    ['step', 'Two', '---\nremaining: [One]\n---\n# Plan\n', '---\nremaining: [One, "Two"]\n---\n# Plan\n'],
    ['done', 'one', 'remaining: [One, Two] # One\n', 'remaining: [One (done), Two] # One\n'],
    ['done', 'one', 'remaining:\n  - One # mine\n', 'remaining:\n  - One (done)  # mine\n'],
    [
      'done',
      'tag',
      'remaining:\n  - {task: Tag, owner: Bo}\n',
      'remaining:\n  - {task: Tag, owner: Bo, status: "done"}\n',
    ],
    [
      'done',
      'tag',
      'remaining:\n  - task: Tag\n    owner: Bo\n',
      'remaining:\n  - task: Tag\n    owner: Bo\n    status: done\n',
    ],
    [
      'done',
      'tag',
      '## Next\n\n| Step | Owner |\n|-|-|\n| Tag | Bo |\n',
      '## Next\n\n| Step | Owner |\n|-|-|\n| Tag (done) | Bo |\n',
    ],
    ['done', 'test', '## Next\n- Get the latest.\n', '## Next\n- Get the latest.\n\n## Completed\n\n- test\n'],
    ['blocker', 'No key.', 'blockers: [] # mine\n', '# mine\nblockers:\n  - No key.\n'],
    [
      'blocker',
      'No key.',
      'remaining:\n  - task: Tag\n    blocked_by: DNS\n',
      'remaining:\n  - task: Tag\n    blocked_by: DNS\n\nblockers:\n  - No key.\n',
    ],
    ['unblock', 'dns', 'remaining:\n  - task: Tag\n    blocked_by: DNS\n', 'remaining:\n  - task: Tag\n'],
    ['unblock', 'key', 'blockers: [DNS, The key] # mine\n', 'blockers: [DNS] # mine\n'],
    ['objective', 'New.', '## Objective\nOld. <!-- mine -->\n', '## Objective\nNew. <!-- mine -->\n'],
    [
      'check',
      'lint: ok',
      '## Check results\n- lint failed; e2e failed\n',
      '## Check results\n- lint failed; e2e failed\n- lint: ok\n',
    ],
    ['step', 'Two.', '## Next actions\n\nOne.\n', '## Next actions\n\nOne.\n\nTwo.\n'],
    [
      'step',
      'Two.',
      '## Next actions\n\n| # | Task | Status |\n|---|---|---|\n| 1 | One thing. | open |\n',
      '## Next actions\n\n| # | Task | Status |\n|---|---|---|\n| 1 | One thing. | open |\n|  | Two. |  |\n',
    ],
    ['step', 'One.', 'profile: x\n', 'profile: x\n\nnext_actions:\n  - One.\n'],
    ['done', 'one', '## Next actions\n- One.\n- Two.\n', '## Next actions\n- [x] One.\n- Two.\n'],
    ['done', 'list', '## Next\na. Count days\nb. List stays\n', '## Next\na. Count days\nb. [x] List stays\n'],
    ['done', 'list', '## Next\n➤ Count days\n➤ List stays\n', '## Next\n➤ Count days\n➤ [x] List stays\n'],
    ['done', 'list', '## Next\n1.Count days\n2.List stays\n', '## Next\n1.Count days\n2. [x] List stays\n'],
    ['done', 'list', '## Next\n❌ Count days\n❌ List stays\n', '## Next\n❌ Count days\n❌ List stays (done)\n'],
    ['done', 'list', '## Next\n- \\[ \\] List stays\n', '## Next\n- \\[x\\] List stays\n'],
    ['done', 'key', '## Next\n- Renew the\nStripe key\n', '## Next\n- [x] Renew the\nStripe key\n'],
    ['step', 'Two', '## Next\na. One\n', '## Next\na. One\nb. Two\n'],
    ['step', 'Two', '## Next\n⏳ One\n', '## Next\n⏳ One\n- Two\n'],
    ['unblock', 'disk', '## Blockers\na. No disk\nb. No key\n', '## Blockers\nb. No key\n'],
    ['done', '2', 'remaining:\n  - One.\n  - "Two."\n', 'remaining:\n  - One.\n  - "Two. (done)"\n'],
    [
      'done',
      'tag',
      'remaining:\n  - action: Tag it.\n    status: todo\n',
      'remaining:\n  - action: Tag it.\n    status: done\n',
    ],
    [
      'done',
      '1',
      '## Next actions\n\n| Task | Status |\n|---|---|\n| One. | open |\n',
      '## Next actions\n\n| Task | Status |\n|---|---|\n| One. | done |\n',
    ],
    ['blocker', 'No key.', '## Blockers\n\nNone at present.\n\n## Notes\n', '## Blockers\n\n- No key.\n\n## Notes\n'],
    ['blocker', 'No key.', 'blockers: []\nother: x\n', 'blockers:\n  - No key.\nother: x\n'],
    ['blocker', 'No key.', 'Progress\n\nActive blockers: none\n', 'Progress\n\nActive blockers:\n- No key.\n'],
    [
      'blocker',
      'No key.',
      'historical_work:\n  blocker: Old.\n',
      'historical_work:\n  blocker: Old.\n\nblockers:\n  - No key.\n',
    ],
    ['unblock', 'key', '## Blockers\n- No key,\n  so far.\n- No disk.\n', '## Blockers\n- No disk.\n'],
    ['unblock', 'key', '## Blockers\n- No key.\n', '## Blockers\n- None.\n'],
    [
      'unblock',
      'key',
      'work:\n  current_blockers: No key.\n  other: x\n',
      'work:\n  current_blockers: None.\n  other: x\n',
    ],
    [
      'check',
      '`npm test` passed',
      '## Check results\n- npm test: 2 failed\n- lint: passed\n',
      '## Check results\n- lint: passed\n- `npm test` passed\n',
    ],
    ['objective', 'New.', 'primary_goal: >-\n  Old\n  goal.\nother: x\n', 'primary_goal: New.\nother: x\n'],
    [
      'objective',
      'New.',
      'Plan\n\nTarget:\nOld goal.\n\nRemaining:\n- One.\n',
      'Plan\n\nTarget:\nNew.\n\nRemaining:\n- One.\n',
    ],
  ])('%s %j in %j', async (kind, text, before, after) => {
    const repo = repoWith({ '.uai/progress.uai': before });
    await note(repo, kind, text);
    expect(repo.read('.uai/progress.uai')).toBe(after);
    expect((await repo.check()).scopes[0].resume).toBe('fresh');
  });

  test('and stays valid JSON', async () => {
    const steps = [{ task: 'Tag it.', owner: 'Bo', blocked_by: 'DNS' }, 'Say "hello".'];
    const repo = repoWith({ '.uai/progress.uai': { objective: 'Old.', next_actions: steps, blockers: [], n: 1 } });
    for (const [kind, text] of [
      ['objective', 'New.'],
      ['blocker', 'No key.'],
      ['blocker', 'No disk.'],
      ['unblock', 'key'],
      ['unblock', 'DNS'],
      ['done', 'tag'],
      ['done', 'hello'],
      ['step', 'Open C:\\new.'],
      ['check', 'lint: failed'],
      ['check', 'lint: passed'],
    ])
      await note(repo, kind, text);
    await suspend({ directory: repo.root, next: 'Rest.' });
    expect(JSON.parse(repo.read('.uai/progress.uai'))).toEqual({
      objective: 'New.',
      next_actions: [
        'Rest.',
        { ...steps[0], blocked_by: 'None.', status: 'done' },
        'Say "hello". (done)',
        'Open C:\\new.',
      ],
      blockers: ['No disk.'],
      n: 1,
      check_results: ['lint: passed'],
    });
    expect(stepsOf(repo)).toEqual(['Rest.', 'Open C:\\new.']);
  });

  test.each([
    ['unblock', 'key', '## Current state\n\nThe API works. The release is blocked on the key.\n'],
    ['unblock', 'key', '## Blockers\n- No key. <!-- Cleared:\n- No disk. -->\n'],
    ['done', 'tag', '## Current state\n- The API\n  - Next action: Tag it.\n'],
    ['done', 'List stays', '## Next actions\n\nCount days\nList stays\n'],
    ['done', 'List stays', '## Next actions\n\n- Count days\nList stays\n'],
    ['unblock', 'key', '## Blockers\n\nBank is down\nKey renewal\n'],
    ['blocker', 'No key.', 'blockers = ["Bank is down"]\n'],
    ['step', 'Two.', '{"next_actions":["One."]}\n'],
    ['step', 'Two.', Buffer.from('## Next actions\n- Caf\xe9.\n', 'latin1')],
  ])('or not at all: %s %j in %j', async (kind, text, before) => {
    const repo = repoWith({ '.uai/progress.uai': before });
    await expect(note(repo, kind, text)).rejects.toMatchObject({ code: 'refused' });
    expect(readFileSync(repo.path('.uai/progress.uai')).equals(Buffer.from(before))).toBe(true);
  });

  test('and keeps its encoding', async () => {
    const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
    const repo = repoWith({ '.uai/progress.uai': utf16('## Blockers\r\n- Één.\r\n') });
    await note(repo, 'blocker', '東京');
    expect(readFileSync(repo.path('.uai/progress.uai')).equals(utf16('## Blockers\r\n- Één.\r\n- 東京\r\n'))).toBe(
      true,
    );
  });

  test('and stays valid YAML, whatever the text', async () => {
    const repo = repoWith({ '.uai/progress.uai': 'profile: x\n' });
    const texts = ['Ask: "why" # now', '- a dash', 'C:\\new\\table', '*star* first'];
    for (const text of texts) await note(repo, 'step', text);
    expect(parse(repo.read('.uai/progress.uai')).next_actions).toEqual(texts);
    expect(stepsOf(repo)).toEqual(texts);
  });
});

test('a decision gets a file of its own, which joins the read order', async () => {
  const repo = await greenRepo();
  await note(repo, 'decision', 'Dates are stored\n## Blockers\nwithout a time.');
  expect(repo.read('.uai/decisions.uai')).toMatch(
    /^# Decisions\n[^]*- Dates are stored ## Blockers without a time\.\n$/,
  );
  expect(await repo.findings()).toEqual([]);
});

test('recording the same thing twice changes nothing', async () => {
  const repo = await greenRepo();
  await note(repo, 'blocker', 'No key.');
  expect((await note(repo, 'blocker', 'No key.')).changes).toEqual([]);
});

test('finished work that is no step is listed as completed, and says so', async () => {
  const repo = await greenRepo();
  expect((await note(repo, 'done', 'Fixed the footer.')).summary).toContain('No open step matches');
  expect(repo.resume().resume_context.recent_changes[0]).toBe('Fixed the footer.');
  expect(stepsOf(repo)).toHaveLength(2);
});

test.each([
  ['a secret', ['step', `Use ${GITHUB_TOKEN}`], 'holds a secret'],
  ['hidden text', ['step', 'r\u200Bm'], 'hidden characters'],
  ['text that would read as something else', ['blocker', 'None.'], 'would not read back'],
  ['a comment', ['step', 'Keep <!-- this --> too'], 'would not read back'],
  ['an ambiguous step', ['done', 'time'], 'more than one open step'],
  ['a step that is not there', ['done', '9'], 'no open step 9'],
  ['a blocker that is not there', ['unblock', 'disk'], 'no open blocker'],
  ['a blocker in an anchor', ['unblock', 'frozen'], 'is an anchor'],
])('%s is refused, and nothing changes', async (_what, args, cause) => {
  const repo = await greenRepo({ '.uai/talisman.uai': '## Blockers\n- Releases are frozen.\n' });
  const { status, output } = await repo.cli(['record', ...args]);
  expect({ status, output }).toEqual({ status: 1, output: expect.stringContaining(cause) });
  expect(output).not.toContain(GITHUB_TOKEN);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('a state file that is a link to an anchor is not a way to edit it', async () => {
  const repo = (await greenRepo()).write({ '.uai/progress.uai': null });
  symlinkSync('taboo.uai', repo.path('.uai/progress.uai'));
  await expect(note(repo, 'blocker', 'No key.')).rejects.toThrow('is an anchor');
});

test('under on-merge the resume file is left alone; a hand-written one is too, and the record stands', async () => {
  for (const files of [{ 'uai-guard.json': { resume: { refresh: 'on-merge' } } }, { [RESUME]: 'prompt: Mine.\n' }]) {
    const repo = await greenRepo(files);
    expect((await repo.cli(['record', 'step', 'Email', 'the', 'owner.'])).status).toBe(0);
    expect(repo.git('status', '--porcelain')).toBe('M .uai/next-actions.uai');
  }
});

test('the next safe step goes before work that is in progress', async () => {
  const repo = repoWith({ '.uai/progress.uai': '## Next actions\n- Later.\n\n## In progress\n- Now.\n' });
  await suspend({ directory: repo.root, next: 'First.' });
  expect(stepsOf(repo)).toEqual(['First.', 'Now.', 'Later.']);
});

test('a suspension says what was run, what was skipped and how to go on', async () => {
  const repo = repoWith({ 'package.json': { scripts: { test: 'jest', lint: 'eslint' } } });
  await init({ directory: repo.root });
  for (const step of ['One.', 'Two.']) await note(repo, 'step', step);
  const { suspension } = await suspend({
    directory: repo.root,
    reason: 'Out of time',
    next: 'Two.',
    checks: ['npm test: passed'],
  });
  expect(suspension).toMatchObject({
    nextSafeStep: 'Two.',
    escalationReason: 'Out of time',
    checksRun: [{ text: 'npm test: passed' }],
    checksSkipped: [{ text: 'npm run lint' }],
    blockers: [],
  });
  expect(repo.resume().provenance.trigger).toBe('spin-down');
  expect(await resume({ directory: repo.root })).toMatchObject({
    steps: [{ text: 'Two.' }, { text: 'One.' }],
    changes: [{ text: 'Suspended the work (Out of time).' }],
  });
});
