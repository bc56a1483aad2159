import { read } from './read.js';

const DOWN = 'The staging database is down.';

describe.each(['[%]', '_%_', '*%*', '=== % ===', '--- % ---', '%'])('a title written as %j', (form) => {
  const title = (name) => form.replace('%', name);

  test.each(['\n', '\n\n'])('holds the prose below it, after %j', async (gap) => {
    const text = `# Next actions\n\n${title('Objective')}${gap}Bill every night.\n\n${title('Blockers')}${gap}${DOWN}\n\n## Next actions\n\n- Count days.\n`;
    expect(await read({ 'next-actions': text })).toMatchObject({
      objective: 'Bill every night.',
      blockers: [DOWN],
      steps: ['Count days.'],
    });
  });

  test('needs no blank line after a sentence', async () => {
    expect(await read(`${title('Objective')}\nBill every night.\n${title('Blockers')}\n${DOWN}\n`)).toMatchObject({
      objective: 'Bill every night.',
      blockers: [DOWN],
    });
  });
});

test.each([
  ['## Blockers\n\nAwaiting approval\n\nNo key\n', { blockers: ['Awaiting approval', 'No key'] }],
  ['## Blockers\n\n- No key\n_Resolved_\n- No card\n', { blockers: expect.arrayContaining(['No card']) }],
  ['# Next steps\n\n❌ Tests\n✅ Docs\n', { steps: ['❌ Tests'] }],
  ['## Next steps\n\nBuild\n\nTest\n\nDeploy\n', { steps: ['Build', 'Test', 'Deploy'] }],
  ['## Blockers\n\nNo key\n\nResolved\n\nNo card\n', { blockers: expect.arrayContaining(['No card']) }],
])('a short line in %j is no title', async (text, answers) => expect(await read(text)).toMatchObject(answers));

test.each(['Project Archive', 'Project History', 'Project Template', 'Prior Art', 'Historical Maps', 'Archive'])(
  'a project called %s keeps its blockers',
  async (name) => {
    expect((await read(`# ${name}\n\n## Blockers\n\n- ${DOWN}\n`)).blockers).toEqual([DOWN]);
  },
);

test.each([
  { progress: `# Progress (superseded)\n\n## Blockers\n\n- ${DOWN}\n` },
  { progress: `# Resolved blockers\n\n- ${DOWN}\n` },
  { progress: `# History\n\n## Blockers\n\n- ${DOWN}\n\n# Current state\n\n- Fine.\n` },
  { progress: '- Fine.\n', history: `# Project History\n\n## Blockers\n\n- ${DOWN}\n` },
])('a title that says so still makes history of %j', async (memory) => {
  expect((await read(memory)).blockers).toEqual([]);
});

test.each([
  '## Impediments',
  '## Obstacles',
  '## On hold',
  '## Stuck',
  '## Waiting on',
  '## Awaiting',
  '## Showstopper',
  '## Show-stoppers',
  '## In the way',
  '## Pending approval',
  'onHold:',
  'current_hard_stop:',
])('%j names blockers in a reference file too', async (heading) => {
  const architecture = `# Architecture\n\n${heading}\n\n- ${DOWN}\n`;
  expect((await read({ progress: '- Fine.\n', architecture })).status).toMatch(/^(?:blocked|awaiting-approval)$/);
});
