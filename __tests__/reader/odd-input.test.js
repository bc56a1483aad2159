import * as fc from 'fast-check';
import { read } from './read.js';

const PIECES = [
  '\n',
  '\n\n',
  '  ',
  '\t',
  '- ',
  '1. ',
  '[ ] ',
  '[x] ',
  '# ',
  '## ',
  '> ',
  '|',
  '|---|',
  '---',
  '===',
  '```',
  '`',
  '**',
  '~~',
  '"',
  "'",
  ':',
  ': ',
  '[',
  ']',
  '{',
  '}',
  ',',
  ' >-',
  ' |',
  '<!--',
  '-->',
  'Blockers',
  'next_actions',
  'status',
  'done',
  'None',
  'Never run ',
  'history',
  '2026-11-03',
  'constructor',
  '__proto__',
  'word',
  '✅',
  '鍵',
  '❌ ',
  'a. ',
  ' = ',
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 80, size: 'max' }).map((pieces) => pieces.join(''));

test('no text stops the reader, or hides a blocker in the section after it', async () => {
  await fc.assert(
    fc.asyncProperty(noise, async (text) => {
      const progress = `# Progress\n\n## Notes\n\n${text}\n\n# Blockers\n\n- The sandbox is down.\n`;
      const { blockers } = await read({ progress, 'next-actions': text, taboo: text, 'test-plan': text });
      expect(blockers).toContain('The sandbox is down.');
    }),
    { numRuns: 200, seed: 1 },
  );
});

describe('a file saved another way reads the same', () => {
  const text =
    '# Progress\n\n## Blockers\n\n- The café sandbox\n  is down.\n\n## Next steps\n\n1. [x] Plan it.\n2. [ ] Add the index.\n';
  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\uFEFF${text}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['trailing spaces', text.replaceAll('\n', ' \t\n')],
    ['no blank lines', text.replaceAll('\n\n', '\n').trim()],
    ['no-break spaces', text.replaceAll(' ', '\u00A0')],
  ])('%s', async (_name, progress) => {
    expect(await read({ progress })).toMatchObject({
      blockers: ['The café sandbox is down.'],
      steps: ['Add the index.'],
    });
  });
});

// Each of these would run for minutes, or overflow the stack, if a part of the reader were not linear.
describe('huge input', () => {
  const numbered = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

  test('every one of 150,000 blockers is shown or counted', async () => {
    const { blockers } = await read(`## Blockers\n${numbered(150_000, (at) => `- b${at}`)}\n`);
    expect(blockers.length - 1 + Number(/(\d+) more/.exec(blockers.at(-1))[1])).toBe(150_000);
  });

  test.each([
    ['a paragraph of wrapped lines', numbered(150_000, () => 'some words: and more')],
    ['deep nesting', numbered(1000, (at) => `${'  '.repeat(at)}- [ ] part`)],
    ['a long heading over a long list', `### ${'word '.repeat(100_000)}\n${numbered(50_000, () => '- [ ] part')}`],
    ['bare lines with done marks', numbered(100_000, (at) => `Part ${at} (done)`)],
    ['lines that open with an arrow', numbered(100_000, (at) => `${at % 2 ? '->' : 'a.'} part of`)],
    ['a wide table', `${'|a'.repeat(150_000)}\n|-|\n${'|b'.repeat(150_000)}`],
    ['fences that never close', numbered(100_000, () => '~~~~\n```` `')],
    ['comments that never close', '<!--\n'.repeat(100_000)],
    ['a line of backticks', `${'`'.repeat(500_000)} x \``],
  ])('%s', async (_name, text) => {
    const { blockers } = await read(`## Blockers\n- The sandbox is down.\n## Next steps\n${text}\n`);
    expect(blockers).toEqual(['The sandbox is down.']);
  });
});

test.each([
  ['JSON on one line', '{"next_actions":["Do a","Do b"],"blockers":["No key yet"]}'],
  ['JSON with several keys to a line', '{ "next_actions": ["Do a", "Do b"],\n  "blockers": ["No key yet"] }\n'],
  [
    'a list in brackets with comments',
    'next_actions: [ # in order\n  Do a, # first\n  Do b\n]\nblockers: [No key yet]\n',
  ],
])('%s gives its steps and blockers', async (_what, text) => {
  expect(await read(text)).toMatchObject({ steps: ['Do a', 'Do b'], blockers: ['No key yet'] });
});

test('a comment after a key is not its value', async () => {
  expect(await read('next_actions: # in order\n  - Do a\nblockers: # none today\n')).toMatchObject({
    steps: ['Do a'],
    blockers: [],
  });
});

test.each([
  ['a header', `| Task | ${'h'.repeat(79)}😀 |\n|---|---|\n| Add the index | soon |\n`],
  ['an owner', `- Add the index. Owner: ${'o'.repeat(59)}😀\n`],
])('%s that is cut at an emoji leaves no half character', async (_what, list) => {
  const { stepRecords } = await read({ 'next-actions': `## Next actions\n\n${list}` });
  expect(stepRecords[0].instruction).toContain('Add the index');
  expect(JSON.stringify(stepRecords)).not.toContain('\\ud');
});

test.each(['Нет. npm audit чист.', 'Нет. git чист.'])('%j says that nothing blocks', async (text) => {
  expect(await read(`## Blockers\n\n- ${text}\n`)).toMatchObject({ blockers: [], saysNoBlockers: true });
});

test('emphasis does not hide that a step is done', async () => {
  const list = '## Next actions\n\n- Add the index (**already** merged)\n- Ship it.\n';
  expect(await read({ 'next-actions': list })).toMatchObject({ steps: ['Ship it.'] });
});
