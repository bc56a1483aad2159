import { once } from 'node:events';
import { createServer } from 'node:http';
import canonicalize from 'canonicalize';
import { LEDGER, TENANT, agentIn, everythingIn, hostedRepo, startMatm } from '../support/matm.js';
import { GITHUB_TOKEN } from '../support/package.js';
import { sha256 } from '../support/repo.js';
import { serve } from '../support/server.js';

test('only reviewed events of the durable classes leave, and without their references', async () => {
  const { server, agent } = await hostedRepo();
  await agent.record({ class: 'decision', text: 'Unreviewed.' });
  await agent.queue('note', 'A hot note.');
  await agent.queue('anchor', 'An anchor.');
  await agent.queue('decision', 'Durable.', { files: ['src/book.js'], evidence: ['file://reports/run'] });
  await agent.push();
  expect(server.posts().map(({ body }) => body.summary)).toEqual(['Durable.']);
  expect(server.posts()[0].text).not.toMatch(/book|reports/);
  expect((await agent.status()).counts).toEqual({ observed: 1, reviewed: 2, stored: 1 });
});

test('nothing is queued while an anchor cannot be read', async () => {
  const { repo, agent } = await hostedRepo();
  repo.write({ '.uai/totem.uai': Buffer.from(`${repo.read('.uai/totem.uai')}- Café.\n`, 'latin1') });
  await expect(agent.queue('decision', 'A room is never booked twice.')).rejects.toThrow(
    'totem.uai is not valid UTF-8',
  );
});

test('a secret, the token, hidden text and the words of an anchor are refused', async () => {
  const { repo, agent } = await hostedRepo();
  for (const [args, reason] of [
    [[`Use ${GITHUB_TOKEN}.`], 'holds a secret'],
    [[`Use ${agent.token}.`], 'holds a secret'],
    [['--evidence', GITHUB_TOKEN, 'Fine.'], 'holds a secret'],
    [['Pay \u202Eevil.'], 'hidden characters'],
    [['We hold that a room is NEVER booked twice!'], 'quotes the anchor .uai/totem.uai:3'],
    [['--file', '.uai/taboo.uai', 'Reworded.'], 'about the anchor .uai/taboo.uai'],
  ]) {
    const { status, output } = await agent.cli(['record', '--class', 'decision', '--reviewed'].concat(args));
    expect([status, output]).toEqual([1, expect.stringContaining(reason)]);
    for (const secret of [GITHUB_TOKEN, agent.token]) expect(output).not.toContain(secret);
  }
  expect(repo.exists('.uai/matm')).toBe(false);
});

test.each([
  [{ summary: `Use ${GITHUB_TOKEN}.` }, 'holds a secret'],
  [{ memory_class: 'anchor' }, 'the class anchor is local'],
  [{ review_state: 'unreviewed' }, 'is not reviewed'],
  [{ tenant_id: 'workspace-other' }, 'bound to the tenant workspace-other'],
])('a file that a branch put into the queue is screened again: %#', async (fields, reason) => {
  const { repo, server, agent } = await hostedRepo();
  const path = `.uai/matm/ops/${await agent.queue('decision', 'Fine.')}.json`;
  const { payload_hash, ...op } = { ...JSON.parse(repo.read(path)), ...fields };
  repo.write({ [path]: { ...op, payload_hash: `sha256:${sha256(canonicalize(op))}` } });
  expect(await agent.push()).toMatchObject({ queued: 1, problems: [{ message: expect.stringContaining(reason) }] });
  expect(server.posts()).toEqual([]);
});

test('memory goes to no tenant but its own, and a new token of that tenant will do', async () => {
  const { repo, server, agent } = await hostedRepo();
  const elsewhere = await startMatm({ tenant: 'workspace-other' });
  const stranger = agentIn(repo, elsewhere);
  await agent.queue('decision', 'Bound before any sync.', { tenant: TENANT });
  expect(await stranger.cli(['sync'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`tenant ${TENANT}`),
  });
  await expect(stranger.recall({ query: 'private words' })).rejects.toThrow(`tenant ${TENANT}`);
  expect(new Set(elsewhere.requests.map(({ path }) => path))).toEqual(new Set(['/api/matm/me']));

  server.tokens.clear();
  expect((await agent.push()).outage.message).toContain('did not accept the token');
  expect(await agentIn(repo, server).push()).toMatchObject({ stored: 1 });
});

test('the first sync binds what was recorded before it', async () => {
  const { repo, server, agent } = await hostedRepo();
  await agent.queue('decision', 'Unbound.');
  server.intercept = (request, answer) => (request.method === 'POST' ? 'drop' : answer());
  await agent.push({ retries: 0 });
  const elsewhere = await startMatm({ tenant: 'workspace-other' });
  expect(await agentIn(repo, elsewhere).push()).toMatchObject({ queued: 1, problems: [{ kind: 'held' }] });
  expect(elsewhere.posts()).toEqual([]);
});

test("a project's token appends in its project, and leaves revisions queued", async () => {
  const { repo, server } = await hostedRepo();
  const agent = agentIn(repo, server, 'agent-p', { project: 'project-one' });
  await agent.queue('decision', 'Appended.');
  await agent.queue('policy', 'Revised.');
  expect(await agent.push()).toMatchObject({
    stored: 1,
    problems: [{ message: expect.stringContaining('whole workspace') }],
  });
  expect(server.data.events).toMatchObject([{ scopeId: 'project-one' }]);
});

test('the token follows no redirect, and no URL in the repository', async () => {
  const decoy = await serve(() => ({}));
  const endpoint = `Stable id: endpoint\nPath: ${decoy.url}\nUpdate URL: ${decoy.url}/api/matm/memory-events/submit\n`;
  const { server, agent } = await hostedRepo({ [LEDGER]: endpoint, '.env': `MATM_URL=${decoy.url}\n` });
  await agent.queue('decision', 'Anything.');
  expect(await agent.cli(['sync'], { MATM_URL: '' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('URL is not set'),
  });
  server.intercept = (request, answer) =>
    request.method === 'POST' ? { status: 307, headers: { location: decoy.url } } : answer();
  expect((await agent.push()).outage.message).toContain('redirect');
  expect(decoy.requests).toEqual([]);
});

test('a server that echoes the token gets it into no output and no file', async () => {
  const { repo, server, agent } = await hostedRepo();
  await agent.queue('decision', 'Anything.');
  const echoes = [
    { status: 400, body: { error: { code: agent.token, detail: agent.token } } },
    { status: 201, body: { event: { eventId: agent.token } } },
  ];
  for (const echo of echoes) {
    server.intercept = (request, answer) => (request.method === 'POST' ? echo : answer());
    const { status, output } = await agent.cli(['sync']);
    expect(status).not.toBe(0);
    expect(output + everythingIn(repo)).not.toContain(agent.token);
  }
});

describe('behind a proxy', () => {
  /** Refuses every tunnel, so nothing goes further than this process. */
  async function startProxy() {
    const seen = [];
    const proxy = createServer().on('connect', ({ url, headers }, socket) => {
      seen.push({ url, headers });
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    });
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://ann:s3cret%2Fphrase@127.0.0.1:${proxy.address().port}`;
    return { seen, env: { HTTPS_PROXY: url, HTTP_PROXY: url } };
  }

  test('the proxy gets its own password and not the token, and no output has either', async () => {
    const [{ agent }, { seen, env }] = await Promise.all([hostedRepo(), startProxy()]);
    const { status, output } = await agent.cli(['sync', '--retries', '0'], {
      ...env,
      MATM_URL: 'https://matm.invalid',
    });
    expect(seen).toMatchObject([
      { url: 'matm.invalid:443', headers: { 'proxy-authorization': `Basic ${btoa('ann:s3cret/phrase')}` } },
    ]);
    expect(JSON.stringify(seen)).not.toContain(agent.token);
    expect([status, output]).toEqual([2, expect.stringContaining('407')]);
    expect(output).not.toContain('s3cret');
  });

  test('plain HTTP is for loopback only, and never goes through it', async () => {
    const [{ agent }, { seen, env }] = await Promise.all([hostedRepo(), startProxy()]);
    expect((await agent.cli(['sync'], env)).status).toBe(0);
    for (const [url, reason] of [
      ['http://matm.invalid', 'must use HTTPS'],
      ['https://ann:pw@matm.invalid', 'must hold no credentials'],
      ['matm.invalid', 'is not a URL'],
    ]) {
      expect(await agent.cli(['sync'], { ...env, MATM_URL: url })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(reason),
      });
    }
    expect(seen).toEqual([]);
  });
});
