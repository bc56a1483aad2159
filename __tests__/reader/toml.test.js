import { containing, read } from './read.js';

test.each([
  'blockers = ["Bank is down"]\n',
  "# Progress\nblockers = [ # today\n'Bank is down', # since noon\n]\n",
  'blocker = "Bank is down"\r\nowner = "Bo"\r\n',
  'blockers = """\nBank is down\n"""\n',
  'state.blockers = ["Bank is down"]\n',
  '[blockers]\nbank = "Bank is down"\n',
  '[blockers]\nitems = ["Bank is down"]\n[blockers.resolved]\nkey = "No key"\n',
  '[[blockers]]\ntitle = "No key"\nstatus = "resolved"\n\n[[blockers]]\ntitle = "Bank is down"\n',
  'blockers = [{ title = "No key", resolved = true }, { title = "Bank is down" }]\n',
  '[history]\nblockers = ["No key"]\n[now]\nblockers = ["Bank is down"]\n',
])('%j names one blocker', async (text) => {
  expect(await read(text)).toMatchObject({ status: 'blocked', blockers: containing('Bank is down') });
});

test.each([
  'blockers = []\n',
  'blocked = false\n',
  'blockers = ""\n',
  '[blockers]\nitems = []\n',
  'a = 1\n[blockers]\n',
])('%j names none', async (text) => expect(await read(text)).toMatchObject({ status: 'active', blockers: [] }));

test('steps keep their text and their lines', async () => {
  const text = 'objective = "Bill it all."\nnext_actions = ["Set a = [1, 2] # now",\n  "Say \\"hi\\""]\n';
  expect(await read(text)).toMatchObject({
    objective: 'Bill it all.',
    stepRecords: [
      { instruction: 'Set a = [1, 2] # now', source: '.uai/progress.uai:2' },
      { instruction: 'Say "hi"', source: '.uai/progress.uai:3' },
    ],
  });
});

test('Markdown with an equals sign is not TOML', async () => {
  expect((await read('## Blockers\n\nquota = 0\n')).blockers).toEqual(['quota = 0']);
});

test.each(['```toml\nblockers = ["Bank is down"]\n```\n', 'blockers\u00A0= ["Bank is down"]\n'])(
  '%j is read as it was meant',
  async (text) => expect((await read(text)).blockers).toEqual(['Bank is down']),
);
