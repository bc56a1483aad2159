// Lists that Markdown would not call lists, and wrapped prose that resembles them.
import { containing, read } from './read.js';

const MARKERS = [
  ['a. ', 'b. '],
  ['A. ', 'B. '],
  ['i. ', 'ii. '],
  ['(a) ', '(b) '],
  ['1.', '2.'],
  ['1)', '2)'],
  ['1\\. ', '2\\. '],
  ['1、', '2、'],
  ['一、', '二、'],
  ['１．', '２．'],
  ['① ', '② '],
  ['١. ', '٢. '],
  ['1️⃣ ', '2️⃣ '],
  ...['➤ ', '▶️ ', '👉 ', '-> ', '=> ', '→ ', '− ', 'o ', 'o\t', '\uF0B7\t', '\\- '].map((marker) => [marker, marker]),
];

describe.each(MARKERS)('a list marked %j and %j', (one, two) => {
  test.each([
    ['under a heading', '## Next actions\n\n', '\n'],
    ['under a label', 'Next actions:\n', '\n'],
    ['under a bare title', '# Plan\n\nNext actions\n', '\n'],
    ['after a sentence', '## Next actions\n\nIn this order\n', '\n'],
    ['with blank lines', '', '\n\n'],
  ])('has two steps %s', async (_where, head, gap) => {
    const { steps } = await read({ 'next-actions': `${head}${one}Count days${gap}${two}List stays\n` });
    expect(steps).toEqual(['Count days', 'List stays']);
  });

  test('keeps the blocker that is not resolved', async () => {
    const { blockers } = await read(`## Blockers\n\n${one}Test card is late\n${two}Key renewal (resolved)\n`);
    expect(blockers).toEqual(['Test card is late']);
  });
});

describe('a done mark closes only its own line', () => {
  const lists = [
    '✅ Key renewed\n❌ Test card',
    '❌ Test card\n✅ Key renewed',
    '✅ Key renewed\n⏳ Test card',
    '✅ Key renewed\n🔲 Test card',
    '✓ Key renewed\n✗ Test card',
    '✅ Key: renewed\n❌ Test card: late',
    '✅ Key renewed\nTest card',
    '✅ Key renewed\n  ❌ Test card',
    '✅ Key renewed\n❌ Tests: Test card',
    'Test card,\nKey renewal (resolved)',
    '✅ Key renewed\n\nTest card',
    'Test card\n✅ Key renewed',
    'Test card\nKey renewal (resolved)',
    'Test card\n\nKey renewal (resolved)',
    'Test card\nkey renewal (resolved)',
    'Test card.\nKey renewal. Done.',
    'Key renewal (resolved)\nTest card\nDNS (resolved)',
    '~~Key renewal~~\nTest card',
    'DONE Key renewal\nTest card',
    'Resolved: key renewal\nTest card',
    'Done: key renewal\nTest card',
    'Bank: Test card\nKey renewal (resolved)',
    '- [x] Key renewal\nTest card',
    '- [x] Key renewal\n\n❌ Test card',
    '- Test card\nKey renewal (resolved)',
    '- Test card\n  -> Key renewal (resolved)',
    '§ Test card\n§ Key renewal (resolved)',
  ];

  test.each(lists)('among blockers: %j', async (list) => {
    expect(await read(`## Blockers\n\n${list}\n`)).toMatchObject({
      status: 'blocked',
      blockers: containing('Test card'),
    });
  });

  test.each(lists)('among steps: %j', async (list) => {
    expect(await read({ 'next-actions': `## Next actions\n\n${list}\n` })).toMatchObject({
      status: 'active',
      steps: containing('Test card'),
    });
  });

  test.each([
    'Blockers: Test card\nKey renewal (resolved)\n',
    'Blockers: Key renewal (resolved)\n          Test card\n',
    'blockers: |\n  Test card\n  Key renewal (resolved)\n',
    '## Current state\n\nThe release is blocked on the Test card\nDocs (done)\n',
  ])('in %j', async (text) => {
    expect((await read(text)).blockers).toEqual(containing('Test card'));
  });
});

describe('wrapped prose', () => {
  test.each([
    'The bank answers after\n1.5 seconds or more.',
    'Some cards fail,\ne.g. the test card.',
    'The bank rejects option\na. of the contract.',
    'The bank dropped version\n1.x last week.',
    'The key belongs to Dr\nA. Smith at the bank.',
    'The bank maps pending\n-> failed at night.',
    'The bank maps pending\n→ failed at night.',
    'The balance is off by\n− 5 cents.',
    'The page shows a red cross and\n❌ in the title.',
    'Renew the expired\nStripe key.',
  ])('%j is one statement', async (text) => {
    for (const typed of [text, `- ${text}`, `- ${text.replace('\n', '\n  ')}`])
      expect((await read(`## Blockers\n\n${typed}\n`)).blockers).toEqual([text.replace('\n', ' ')]);
  });

  test.each([
    '- [x] Renew the key.\n  Bo has the form.',
    '- The key expired\n  on Monday (resolved)',
    'The bank took more than\n1.5 seconds (resolved)',
    'The sandbox of the bank that handles our card payments stopped\nanswering on Monday (resolved)',
    'The key expired.\nFixed in #41.',
    'The key expired\n(resolved)',
    '- The key expired\n  → resolved',
    '~~Renew the expired\nStripe key~~',
  ])('%j is closed as a whole', async (text) => {
    expect(await read(`## Blockers\n\n${text}\n`)).toMatchObject({ blockers: [], saysNoBlockers: true });
  });
});

test.each([
  '🚧 Blockers\n❌ No key',
  '🎯 Goal: speed\n🚧 Blockers: No key',
  '➤ Blockers\n- No key',
  '① Blockers:\n- No key',
])('an ornament leaves a title a title: %j', async (text) => {
  expect((await read(`# Progress\n\n${text}\n`)).blockers).toEqual(containing('No key'));
});

test('an emoji makes no step of a remark beside a list', async () => {
  expect((await read('## Next actions\n\n- Count days.\n\n🎉 Good luck.\n')).steps).toEqual(['Count days.']);
});

test.each([
  ['✅ No blockers\n🎉 Ready to ship', []],
  ['✅ No blockers\nReady to ship', []],
  ['None\n❌ Test card', ['❌ Test card']],
])('the line after an all-clear in %j leaves %j', async (text, blockers) => {
  expect((await read(`## Blockers\n\n${text}\n`)).blockers).toEqual(blockers);
});

test('a bare name heads such a list inside a Markdown section', async () => {
  const text = '## Next\n\n- Count days.\n\nCompleted\n✅ Plan it\n\nWaiting on\n➤ The bank\n';
  expect(await read(text)).toMatchObject({ steps: ['Count days.'], changes: ['Plan it'], blockers: ['The bank'] });
});

test('a cross stays in a rule, which would otherwise say the opposite', async () => {
  const { constraints } = await read({ totem: '# Totem\n\n❌ Push to main\n❌ Log keys\n' });
  expect(constraints).toEqual(['❌ Push to main', '❌ Log keys']);
});

test('a checkbox may be escaped', async () => {
  const list = '- \\[x\\] Read the code.\n- \\[x] Plan it.\n- \\[ \\] Count days.\n';
  expect((await read(`## Next actions\n\n${list}`)).steps).toEqual(['Count days.']);
});

describe('an ornament or a bare line hides nothing', () => {
  test.each(['⚠️ Not on a Friday.', '\n👉 See the notes', '\n⏳ Takes an hour'])(
    'steps in prose, above %j',
    async (note) => {
      const { steps } = await read(`# Progress\n\n## Next steps\n\nAdd the index.\n\nBackfill the orders.\n${note}\n`);
      expect(steps.slice(0, 2)).toEqual(['Add the index.', 'Backfill the orders.']);
    },
  );

  test.each([
    '## Completed\n\n- Key renewed\n\n🔹 Blockers: Bank is down\n🔹 Next: add index',
    '🔹 Blockers:\n🔹 Bank is down',
    'Blockers for launch\n[x] Key renewed\n[ ] Bank is down',
    'Blockers:\nKey renewal (resolved)\n\nFailing tests\nBank is down',
    'Blockers:\nThe key is late.\n\nBackground\n\nThey moved hosts.\n\nBank is down',
    '## Blockers\n\nNone\n🟠 Bank is down',
    '## Blockers\nBANK_KEY = Bank is down',
    '## Blockers\nBANK_KEY = "" # Bank is down',
  ])('the blocker in %j', async (text) => {
    expect((await read(`# Progress\n\n${text}\n`)).blockers).toContainEqual(expect.stringContaining('Bank is down'));
  });

  test.each([
    ['Agents must never\n👉 push to main\n👉 drop tables', 'Agents must never: drop tables'],
    ['Only with approval\n✅ Deploy\n✅ Migrate', 'Only with approval: Migrate'],
    ['Do not push to main.\n\nHistory\n\nNever rewrite it.\n\nDo not drop tables.', 'Do not drop tables.'],
  ])('the rule in %j', async (text, rule) => {
    const { constraints, approvals } = await read({ taboo: `# Taboo\n\n${text}\n` });
    expect([...constraints, ...approvals]).toContain(rule);
  });
});

test.each([
  ['progress', '## Blockers\n\n✅ All resolved\n\nReady for release.'],
  ['progress', "## Blockers\n\n- [x] The bank's sandbox came back on Monday after we spoke to\nSam and the others."],
  ['progress', '## Blockers\n\n1. [x] The bank came back after a word with\n Sam.'],
  ['progress-2025', '# Progress Archive\n\n## Blockers\n\n- Bank was down'],
  ['sessions', '# Session History\n\n## Blockers\n\n- Bank was down'],
])('%s.uai with %j has no blocker', async (role, text) => {
  expect((await read({ [role]: `${text}\n` })).blockers).toEqual([]);
});
