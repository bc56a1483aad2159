import { read } from './read.js';

const DOWN = 'The bank sandbox is down.';
const blocked = { status: 'blocked', blockers: [DOWN] };
const clear = { status: 'active', blockers: [], saysNoBlockers: true };

describe('headings that name blockers', () => {
  test.each([
    '## 🚧 Blockers',
    '## 3. BLOCKERS  ',
    '## Blockers (1)',
    '### Blockers/Concerns',
    '## Risks & blockers',
    '## Known Issues / Blockers',
    "## What's blocking us?",
    '## Blocked',
    '## Blocked on',
    '## Waiting on others',
    '**Blockers**',
    '**Blockers:**',
    '__Blockers__:',
    'Blockers\n--------',
    'BLOCKERS',
    'Release blockers:',
    'blockedBy:',
    'known-blockers:',
    '## Blockers to resolve',
    '## Blocker summary',
    '## Blockers (do not skip)',
    '## :warning: Blockers',
    '## Blockers (as of 2026-11-03)',
    '## Blocking dependencies',
    '## Currently blocked',
    '## Why we are stuck',
    '<h2>Blockers</h2>',
    '[Blockers]',
    '=== Blockers ===',
    '## Blockers {#blockers}',
    '## Blockers that remain',
    '## Blockers not yet resolved',
  ])('%j', async (heading) => {
    expect(await read(`# Progress\n\n${heading}\n- ${DOWN}\n`)).toMatchObject(blocked);
  });
});

describe('headings that do not', () => {
  test.each([
    '## Resolved blockers',
    '## Blockers (resolved)',
    '## Blockers — cleared',
    '## ~~Blockers~~',
    '## Previous blockers',
    '## Non-blocking issues',
    '## Known issues (not blocking)',
    '## Potential blockers',
    '## Blocker policy',
    '## Ad blockers',
    '## If blocked',
    '## Recently unblocked',
    '## No longer blocked',
    '## Blockers resolved this session',
    '## How to report a blocker',
    'prior_blockers:',
    '## Known issues',
    '## Blocked domains',
  ])('%j', async (heading) => {
    expect(await read(`# Progress\n\n${heading}\n- ${DOWN}\n`)).toMatchObject({ blockers: [] });
  });
});

describe('ways to say that nothing blocks', () => {
  test.each([
    '- None.',
    'None at present.',
    '_None_',
    '*(none)*',
    '- N/A',
    '- —',
    'None currently identified',
    'None! All dependencies are here.',
    '✅ None',
    '- No technical blockers at this stage.',
    'No blockers were found.',
    'Nothing is blocking the release.',
    'There are no known blockers at this time.',
    "- None (the migration is manual, but doesn't block us)",
    '- None for this milestone.',
    '- なし',
    '- None, all clear.',
    'None as of 2026-11-03.',
    '| Blocker | Owner |\n|---|---|\n| None | - |',
    '| Blocker | Owner |\n|---|---|\n| — | — |',
    '| Blocker | Owner |\n|---|---|',
    '- [ ] None',
    '(empty)',
    'List what stops the work here.\n\n- None.',
    '- None 🎉',
    'Nothing major.',
    'We are not blocked.',
    '- No blockers: the keys arrived.',
    '- 2026-11-03: none',
  ])('%j', async (text) => {
    expect(await read(`# Progress\n\n## Blockers\n\n${text}\n`)).toMatchObject(clear);
  });

  test.each([
    'blockers: []',
    'blockers: null',
    'blockers: ~',
    'blocked: false',
    'Blockers: none',
    '- **Blockers:** None',
    '## Blockers: none',
    'blockers: "none"',
    'blockers: none_known',
    'blockers: 0',
  ])('%j', async (text) => {
    expect(await read(`${text}\n`)).toMatchObject(clear);
  });
});

describe('blockers that open like "none"', () => {
  test.each([
    'None, except the bank sandbox.',
    'None of the runners start.',
    'No access to the staging database.',
    'Nothing builds on Windows.',
    'No tests run on the new image.',
    'None for the API. The web app is blocked on the design.',
    'No blockers other than the expired key.',
    'No response from the bank.',
    'Not able to log in.',
    'No work can start until the key arrives.',
    'Fixed-width export crashes.',
    'Completed orders are missing from the feed.',
    'Resolved addresses are wrong in staging.',
    'Closed beta keys have not arrived.',
    'No fix for the blocker in libxml.',
  ])('%j', async (text) => {
    expect(await read(`## Blockers\n\n- ${text}\n`)).toMatchObject({ status: 'blocked', blockers: [text] });
  });
});

describe('resolved blockers', () => {
  test.each([
    '[x] The key expired.',
    '~~The key expired.~~',
    '~~The key expired~~ FIXED (rotated)',
    '~~The key expired~~ renewed on Monday',
    'RESOLVED: the key expired.',
    '✅ The key expired.',
    'The key expired - **RESOLVED**',
    'The key expired (resolved 2026-11-02).',
    '**Resolved:** the key expired.',
    'The key expired. Resolved on 2026-11-02.',
    'The key expired → fixed',
    'The key expired.\n  - Status: resolved',
    'The key expired (no longer blocking).',
    '**~~The key expired~~**',
    'The key expired — resolved by rotating it.',
    '2026-11-02 RESOLVED: the key expired.',
  ])('%j', async (text) => {
    expect(await read(`## Blockers\n\n- ${text}\n- ${DOWN}\n`)).toMatchObject(blocked);
  });
});

describe('sentences outside a blockers section', () => {
  test.each([
    'Blocked on the bank.',
    'The payout job is blocked by a missing key.',
    'We are waiting for the bank to reply.',
    'Deployment remains blocked until the key is renewed.',
    'The only blocker is the expired key.',
    'We cannot proceed until the bank replies.',
    '⛔ BLOCKED: no key.',
    'The missing key is blocking the release.',
  ])('%j is a blocker', async (text) => {
    expect((await read(`## Current state\n\n- ${text}\n`)).blockers).toEqual([expect.stringContaining(text.slice(-7))]);
  });

  test.each([
    'Requests from unknown hosts are blocked by the firewall.',
    'The release was blocked on the key, which has arrived.',
    'We are no longer blocked on the bank.',
    'Blocked users cannot post.',
    'The worker is waiting for jobs on port 80.',
    'If the release is blocked, tell Ana.',
    'Nothing is blocked on the bank.',
    "The release isn't blocked on the bank.",
    'The UI shows "Blocked: try again".',
    'Orders can be `pending` or `blocked`.',
  ])('%j is none', async (text) => {
    expect(await read(`## Current state\n\n- ${text}\n`)).toMatchObject({ blockers: [], truth: [text] });
  });
});

describe('shapes', () => {
  test.each([
    [
      'no section is not the same as none',
      '## Current state\n- Payouts work.\n',
      { blockers: [], saysNoBlockers: false },
    ],
    ['a status hides no blocker', `status: complete\nblocker: ${DOWN}\n`, blocked],
    ['a status alone', 'status: blocked\n', { status: 'blocked' }],
    ['a status with its reason', 'status: blocked\nblocked_reason: The bank sandbox is down.\n', blocked],
    [
      'a flag with its reason',
      'blocked: true\nreason: The bank sandbox is down.\n',
      { status: 'blocked', blockers: ['blocked: true'] },
    ],
    ['a status in snake case', 'status: blocked_on_bank_sandbox\n', { status: 'blocked' }],
    ['front matter', `---\nblockers:\n  - ${DOWN}\n---\n# Progress\n`, blocked],
    ['a paragraph', `## Blockers\n\nThe bank sandbox\nis down.\n`, blocked],
    ['a lead-in sentence', `## Blockers\n\nThese hold up the release.\n\n- ${DOWN}\n`, blocked],
    [
      'prose that is a blocker, before "none"',
      `## Blockers\n\nThe deploy is blocked on the key.\n\n- None for the API.\n`,
      { status: 'blocked' },
    ],
    ['a heading with its answer', `## Blocker: ${DOWN}\n`, blocked],
    [
      'a numbered heading with details',
      `## Blocker 1: Sandbox down\n\nThe bank is looking into it.\n`,
      { blockers: ['Sandbox down: The bank is looking into it.'] },
    ],
    [
      'subheadings that group',
      `## Blockers\n### Tests\n- ${DOWN}\n### Resolved\n- The key expired.\n`,
      { blockers: [`Tests: ${DOWN}`] },
    ],
    [
      'a subheading for each',
      '## Blockers\n### Sandbox down\nSince Monday.\n### Key expired (RESOLVED)\nRotated.\n',
      { blockers: ['Sandbox down: Since Monday.'] },
    ],
    [
      'a subheading with fields',
      '## Blockers\n### B1: Sandbox down\n- **Status:** Open\n- **Impact:** no payouts\n### B2: Key expired\n- **Status:** Resolved\n- **Impact:** no login\n',
      { blockers: [expect.stringContaining('Sandbox down')] },
    ],
    [
      'a subheading over its details',
      '## Blockers\n### Sandbox down\n- Since Monday.\n- Ticket 41.\n',
      { blockers: [expect.stringContaining('Sandbox down'), expect.anything()] },
    ],
    [
      'a table',
      `## Blockers\n| ID | Blocker | Status |\n|--|--|--|\n| B1 | ${DOWN} | Open |\n| B2 | Key expired | ✅ Resolved |\n`,
      blocked,
    ],
    [
      'records',
      `blockers:\n  - id: b1\n    description: ${DOWN}\n    status: open\n  - id: b2\n    description: Key expired\n    resolved: true\n`,
      blocked,
    ],
    [
      'a record with the date it was resolved',
      `blockers:\n  - what: ${DOWN}\n  - what: Key expired\n    resolved_at: 2026-11-02\n`,
      blocked,
    ],
    ['a map', 'blockers:\n  bank: sandbox is down\n  design: none\n', { blockers: ['bank: sandbox is down'] }],
    [
      'keys that sound like sections',
      'blockers:\n  tests: the runner is out of disk\n  version: 2 is not published\n',
      { blockers: ['tests: the runner is out of disk', 'version: 2 is not published'] },
    ],
    ['open and resolved lists', `blockers:\n  open:\n    - ${DOWN}\n  resolved:\n    - Key expired\n`, blocked],
    [
      'a flow map',
      `blockers:\n  - { id: b1, text: "${DOWN}", status: open }\n  - { id: b2, text: Key expired, status: resolved }\n`,
      blocked,
    ],
    ['a flow list over lines', `blockers: [\n  "${DOWN}",\n  "No key."\n]\n`, { blockers: [DOWN, 'No key.'] }],
    [
      'JSON',
      `{\n  "blockers": [\n    "${DOWN}"\n  ],\n  "next_actions": ["Call the bank."]\n}\n`,
      { ...blocked, steps: ['Call the bank.'] },
    ],
    ['plain lines under a label', `Blockers:\n${DOWN}\nThe key expired.\n`, { status: 'blocked' }],
    ['a label ends at the next label', `Blockers: none\nOwner: Ana\nBranch: main\n`, clear],
    ['a label after "none" and a blank line', `## Blockers\n\nNone.\n\n**Last session:** 2026-11-02\n`, clear],
    ['a footer after a rule', `## Blockers\n\nNone.\n\n---\n*Written by the night shift*\n`, clear],
    ['a note after "none"', `## Blockers\n\n- None.\n\nUpdate this section whenever that changes.\n`, clear],
    ['a blocker added after "none"', `## Blockers\n\n- None.\n- ${DOWN}\n`, blocked],
    ['a blocker nested under "none"', `## Blockers\n\n- None for the API\n  - ${DOWN}\n`, { status: 'blocked' }],
    ['a callout', `# Progress\n\n> [!WARNING]\n> **Blocker:** ${DOWN}\n`, blocked],
    ['inside details', `## Blockers\n<details>\n<summary>Show</summary>\n\n- ${DOWN}\n\n</details>\n`, blocked],
    ['a comment', `## Blockers\n<!-- - Old one\n- Older -->\n- ${DOWN} <!-- since Monday -->\n`, blocked],
    ['an example in a fence', '## Format\n```\n## Blockers\n- Example\n```\n', { blockers: [] }],
    ['a placeholder', '## Blockers\n- TODO(uai-guard): say what blocks.\n', { blockers: [], saysNoBlockers: false }],
    [
      'a blocked step',
      '## Next steps\n- [ ] Ship payouts (blocked by the bank)\n',
      { status: 'blocked', steps: ['Ship payouts (blocked by the bank)'] },
    ],
    [
      'a step about blocking',
      '## Next steps\n- Show a banner while the account is blocked.\n- Fix the crash when work is blocked on I/O.\n',
      { blockers: [] },
    ],
    [
      'a "none" in one file hides nothing in another',
      { progress: '## Blockers\nNone.\n', 'next-actions': `Blocker: ${DOWN}\n` },
      blocked,
    ],
    ['a blockers file', { blockers: `# Blockers\n\n- ${DOWN}\n` }, blocked],
    [
      'a rule about blockers',
      {
        'AGENTS.md': '# Agents\n\n## Reporting blockers\n- Write each one in progress.uai.\n',
        progress: '- Payouts work.\n',
      },
      { blockers: [] },
    ],
    ['a list of blocked things in taboo', { taboo: '# Taboo\n\n## Blocked\n- `rm -rf /`\n' }, { blockers: [] }],
    [
      'other scripts',
      '## Blockers\n- 銀行のサンドボックスが停止中。\n- المفتاح منتهي الصلاحية\n- Clé expirée\n',
      { blockers: ['銀行のサンドボックスが停止中。', 'المفتاح منتهي الصلاحية', 'Clé expirée'] },
    ],
  ])('%s', async (_name, memory, answers) => expect(await read(memory)).toMatchObject(answers));
});

describe('approvals', () => {
  test.each([
    'Waiting for approval from Ana.',
    'Needs sign-off from legal.',
    'Ana has not approved the schema.',
    'Security approval is pending.',
    'Awaiting permission to deploy.',
    'Waiting for Ana to approve the PR.',
  ])('%j awaits one', async (text) => {
    expect((await read(`## Blockers\n- ${text}\n`)).status).toBe('awaiting-approval');
  });

  test.each([
    'The approval service is down.',
    'Waiting for the bank; approval was given.',
    'Missing permission on the bucket.',
    'Needs approval.\n- The runner is down.',
  ])('%j is blocked', async (text) => {
    expect((await read(`## Blockers\n- ${text}\n`)).status).toBe('blocked');
  });

  test.each([
    ['a heading says it for its items', '## Awaiting approval\n- The schema change\n', { status: 'awaiting-approval' }],
  ])('%s', async (_name, memory, answers) => expect(await read(memory)).toMatchObject(answers));
});

test.each([
  ['Vendor contract: cancelled', 'blocked'],
  ['The launch slot - **canceled**.', 'blocked'],
  ['~~Vendor contract~~: cancelled', 'active'],
  ['[x] Vendor contract: cancelled', 'active'],
])('among blockers, %j leaves the work %s', async (text, status) => {
  expect(await read(`## Blockers\n\n- ${text}\n`)).toMatchObject({ status });
});
