import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { GuardError, messageOf } from '../model/errors.js';

interface PullRequestSide {
  sha: string;
  ref: string;
  repo?: { full_name: string } | null;
}

export interface Account {
  login: string;
  type?: string;
}

/** The parts of an event payload that the Action reads. */
export interface Payload {
  action?: string;
  before?: string;
  sender?: Account;
  label?: { name: string };
  repository?: { default_branch?: string };
  pull_request?: { number: number; merged?: boolean; user?: Account; head?: PullRequestSide; base?: PullRequestSide };
  merge_group?: { base_sha: string; head_sha: string; base_ref: string };
}

/** The workflow run that the Action is a step of. */
export interface Run {
  eventName: string;
  payload: Payload;
  owner: string;
  repo: string;
  ref: string;
  sha: string;
  serverUrl: string;
  apiUrl: string;
  graphqlUrl: string;
  /** The run's page. */
  url: string;
  workflowPath: string | undefined;
  temporaryFolder: string;
  token: string | undefined;
}

export function readRun(env: NodeJS.ProcessEnv, token: string | undefined): Run {
  const repository = env.GITHUB_REPOSITORY ?? '';
  const [owner = '', repo = ''] = repository.split('/');
  const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
  const apiUrl = env.GITHUB_API_URL ?? 'https://api.github.com';
  let payload: Payload | undefined;
  return {
    eventName: env.GITHUB_EVENT_NAME ?? '',
    // Read on first use, so that a bad payload fails inside the check and obeys its phase.
    get payload() {
      return (payload ??= readPayload(env.GITHUB_EVENT_PATH));
    },
    owner,
    repo,
    ref: env.GITHUB_REF ?? '',
    sha: env.GITHUB_SHA ?? '',
    serverUrl,
    apiUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`,
    url: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    workflowPath: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    temporaryFolder: env.RUNNER_TEMP ?? tmpdir(),
    token,
  };
}

/** The commit that a status or a check run belongs on. */
export function headShaOf({ payload, sha }: Run): string {
  return payload.pull_request?.head?.sha ?? payload.merge_group?.head_sha ?? sha;
}

export function isFromFork({ payload, owner, repo }: Run): boolean {
  const head = payload.pull_request?.head;
  return head !== undefined && head.repo?.full_name.toLowerCase() !== `${owner}/${repo}`.toLowerCase();
}

export function branchOf(ref: string): string | undefined {
  return ref.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : undefined;
}

function readPayload(path: string | undefined): Payload {
  try {
    return path ? (JSON.parse(readFileSync(path, 'utf8')) as Payload) : {};
  } catch (error) {
    throw new GuardError('base', `the event payload cannot be read: ${messageOf(error)}`, 'Run the job again.');
  }
}
