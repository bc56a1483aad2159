// A call to git costs a process, and in a partial clone a request. So their number must not grow with the scopes.
import { symlinkSync } from 'node:fs';
import { runAction } from '../support/action.js';
import { checkOut, pullRequestEvent, pushTopic } from '../support/events.js';
import { packageFiles, scopeFiles } from '../support/package.js';
import { folderWith, repoWith, sha256 } from '../support/repo.js';

const DESIGN = 'Rooms have one price.\n';
const LEDGER = `records:\n  - id: design\n    path: docs/design.md\n    label: Design\n    summary: Prices.\n    authority: The owner\n    status: reviewed\n    evidence: Read in full\n    checksum: ${sha256(DESIGN)}\n`;

/** Each scope has every kind of file that a rule or a derivation follows. */
async function monorepo(count) {
  const prefixes = Array.from({ length: count }, (_, index) => `apps/a${index}/`);
  const repo = repoWith({ ...packageFiles(), 'uai-guard.json': { resume: { mirror: true } } });
  for (const prefix of prefixes) {
    const own = {
      'CLAUDE.md': '# Agents\n\n- Prices are in `./src/gone.js`.\n- Run `npm run gone` first.\n',
      'docs/AGENTS.md': '- Keep pages short.\n',
      'docs/design.md': DESIGN,
      'docs/old.md': 'Older work.\n',
      '.uai/taboo.uai': `- Never skip the tests of ${prefix}.\n`,
      '.uai/long-term-memory.uai': LEDGER,
      '.uai/exports/manifest.json': { packageProfile: 'code-bearing' },
      '.uai/current-state.uai': `# Current state\n\n- Open.\n- Older entries: .uai/archives/old.md (sha256:${sha256(DESIGN)})\n`,
      '.uai/archives/old.md': DESIGN,
      '.uai/startup-packet.uai': '## Read order\n\n1. .uai/gone.uai\n',
    };
    repo.write(scopeFiles(prefix));
    for (const [path, content] of Object.entries(own)) repo.write({ [prefix + path]: content });
    symlinkSync('CLAUDE.md', repo.path(`${prefix}AGENTS.md`));
  }
  await repo.refresh();
  repo.commit('Start');
  return { repo, prefixes };
}

function editAll({ repo, prefixes }) {
  for (const prefix of prefixes)
    for (const path of ['CLAUDE.md', 'docs/design.md', 'package.json', 'src/book.js', '.uai/taboo.uai'])
      repo.append(prefix + path, path.endsWith('.json') ? '\n' : '- Never guess.\n');
}

const JOBS = {
  check: ({ repo }, env) => repo.cli(['check'], { env }),
  'check, with every scope changed': (made, env) => {
    editAll(made);
    return made.repo.cli(['check', '--base', 'main'], { env });
  },
  'check, against a base that has moved on': async (made, env) => {
    made.repo.git('branch', 'topic');
    editAll(made);
    made.repo.commit();
    made.repo.git('checkout', '-q', 'topic');
    return made.repo.cli(['check', '--base', 'main'], { env });
  },
  'check, with every scope removed': ({ repo, prefixes }, env) => {
    for (const prefix of prefixes) repo.write({ [`${prefix}.uai`]: null });
    return repo.cli(['check', '--base', 'main'], { env });
  },
  'check, in a sparse checkout': ({ repo }, env) => {
    repo.git('sparse-checkout', 'set', '.uai', 'src');
    return repo.cli(['check'], { env });
  },
  'the Action on a pull request': async (made, env) => {
    await pushTopic(made.repo, () => editAll(made));
    const event = pullRequestEvent(made.repo);
    return runAction(checkOut(made.repo, event.sha), { event, env });
  },
  'the pre-commit hook': (made, env) => {
    editAll(made);
    made.repo.git('add', '-A');
    return made.repo.cli(['hook', 'git', 'pre-commit'], { env });
  },
  ...Object.fromEntries(
    ['refresh', 'init', 'slim'].map((command) => [
      command,
      (made, env) => {
        editAll(made);
        return made.repo.cli([command], { env });
      },
    ]),
  ),
};

async function callsToGit(job, count) {
  const trace = folderWith({ log: '' });
  const { status, output } = await job(await monorepo(count), { GIT_TRACE: trace.path('log') });
  if (status > 1) throw new Error(output);
  return trace
    .read('log')
    .match(/(?<=built-in: git )\S+/g)
    .sort();
}

test.each(Object.keys(JOBS))('%s calls git as often for 9 scopes as for 3', async (name) => {
  expect(await callsToGit(JOBS[name], 9)).toEqual(await callsToGit(JOBS[name], 3));
});
