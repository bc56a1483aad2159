import { generateKeyPairSync } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runNode } from './measure.js';
import { git, write } from './repositories.js';

const [CLI, ACTION, LIBRARY] = ['cli', 'action', 'index'].map((name) => resolve(`dist/${name}.js`));

export function cli(cwd, name, args = name.split(' '), rest = {}) {
  return { name, args: [CLI, ...args], cwd, ...rest };
}

export function action(cwd, scratch, name, inputs = {}, rest = {}) {
  const env = { GITHUB_WORKSPACE: cwd, GITHUB_EVENT_NAME: 'workflow_dispatch', RUNNER_TEMP: scratch, ...inputs };
  for (const file of ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY']) write(scratch, file, '');
  return {
    name,
    args: [ACTION],
    cwd,
    env: {
      ...env,
      GITHUB_OUTPUT: join(scratch, 'GITHUB_OUTPUT'),
      GITHUB_STEP_SUMMARY: join(scratch, 'GITHUB_STEP_SUMMARY'),
    },
    ...rest,
  };
}

function library(cwd, operation) {
  return {
    name: `library: ${operation}`,
    args: ['--input-type=module', '-e', `await (await import('${pathToFileURL(LIBRARY)}')).${operation}()`],
    cwd,
  };
}

/** Adopts the repository, signs it with a new key, and commits. Returns the key's path. */
export function prepare(cwd, scratch) {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  write(scratch, 'key.pem', privateKey.export({ type: 'pkcs8', format: 'pem' }));
  runNode(cli(cwd, 'init --owner @bench'));
  write(
    cwd,
    'uai-guard.json',
    JSON.stringify({ trust: { keys: [publicKey.export({ type: 'spki', format: 'pem' })] } }),
  );
  git(cwd, 'add', '-A');
  git(cwd, 'commit', '-qm', 'Adopt');
  return join(scratch, 'key.pem');
}

/** Every feature, on a prepared repository. Each job that writes starts from the committed state. */
export function everyFeature(cwd, scratch, key) {
  const reset = () => {
    git(cwd, 'reset', '-q', '--hard');
    git(cwd, 'clean', '-qfdx');
  };
  const editTaboo = () => {
    reset();
    appendFileSync(join(cwd, '.uai/taboo.uai'), '- Never guess.\n');
  };
  const stageEdit = () => {
    editTaboo();
    git(cwd, 'add', '-A');
  };
  const propose = () => {
    editTaboo();
    runNode(cli(cwd, 'refresh'));
  };
  const [clean, edited, failing] = [{ before: reset }, { before: editTaboo }, { statuses: [0, 1] }];
  return [
    cli(cwd, 'check', undefined, clean),
    action(cwd, scratch, 'Action: check'),
    library(cwd, 'check'),
    cli(cwd, 'check --format sarif'),
    cli(cwd, 'resume'),
    library(cwd, 'resume'),
    cli(cwd, 'hook claude start', undefined, { input: '{}' }),
    cli(cwd, 'hook claude turn-end', undefined, { input: '{}' }),
    cli(cwd, 'refresh, nothing to do', ['refresh']),
    cli(cwd, 'init, nothing to do', ['init']),
    cli(cwd, 'matm status'),
    cli(cwd, 'check --base, no change', ['check', '--base', 'HEAD']),
    cli(cwd, 'check --base, all changed', ['check', '--base', 'HEAD'], { before: propose, ...failing }),
    cli(cwd, 'check --base, all stale', ['check', '--base', 'HEAD'], { ...edited, ...failing }),
    cli(cwd, 'doctor, all stale', ['doctor'], failing),
    cli(cwd, 'refresh, all stale', ['refresh']),
    action(cwd, scratch, 'Action: refresh, all stale', { INPUT_MODE: 'refresh' }, edited),
    cli(cwd, 'hook git pre-commit, all stale', ['hook', 'git', 'pre-commit'], { before: stageEdit }),
    cli(cwd, 'record step', ['record', 'step', 'Time the next feature.'], clean),
    cli(cwd, 'slim', undefined, { ...clean, ...failing }),
    cli(cwd, 'matm record', ['matm', 'record', '--class', 'decision', 'Time it.'], clean),
    cli(cwd, 'sign --key', ['sign', '--key', key], clean),
    cli(cwd, 'check --phase hardened'),
    cli(cwd, 'attest --key', ['attest', '--key', key]),
  ];
}
