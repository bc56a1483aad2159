import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GuardError } from '../../model/errors.js';
import { ROOT, isWithin, relativeOnDisk } from '../../model/paths.js';
import { MEMORY_PREDICATE, MOST_SUBJECTS } from '../../signing/statement.js';
import { isRecord, parseJson, prettyJson } from '../../text/json.js';
import { redactData } from '../../text/redact.js';
import { listSome, plural } from '../../text/words.js';
import type { Content } from '../../tree/tree.js';
import { type Workspace, findWorkspace, openWorkTree } from '../../tree/workspace.js';
import { planWrite } from '../../write/changes.js';
import { check } from '../check.js';
import { execute } from '../execute.js';
import { type MemoryStatement, describeMemory } from './memory-statement.js';
import type { SigningOptions } from './options.js';
import { type Session, openSession, withRedactedErrors } from './session.js';
import { openStore } from './store.js';

export const ATTESTATION_FILE = 'uai-memory.sigstore.json';

export interface AttestOptions extends SigningOptions {
  /** Where to write the bundle, outside the memory. Default: `uai-memory.sigstore.json` at the repository's root. */
  output?: string;
}

export interface AttestResult {
  /** `unchanged` when the file already held this signer's attestation of the same memory. */
  outcome: 'attested' | 'unchanged';
  /** Absolute. The file is written whichever store is used. */
  bundlePath: string;
  /** The attested files, relative to the repository. */
  subjects: string[];
  warnings: string[];
}

/** Attests the memory files of the scopes at or under the folder, else of the one around it, if they pass `required`. */
export function attest(options: AttestOptions = {}): Promise<AttestResult> {
  return withRedactedErrors(async () => {
    const workspace = findWorkspace(options.directory);
    const memory = describeMemory(workspace);
    const store = openStore(options);
    const session = await openSession(options, memory.config.trust, memory.tree);
    await requirePass(workspace, memory);
    const bundlePath = placeOutput(options.output ?? join(workspace.root, ATTESTATION_FILE), workspace, memory);

    // The output may lie outside the repository, or be ignored by git, so its folder is a workspace of its own.
    const [folder, name] = [{ root: dirname(bundlePath), folder: ROOT, repository: undefined }, basename(bundlePath)];
    const kept = await reusable(openWorkTree(folder).read(name), memory, session);
    const bundle = kept ?? (await session.signer.signStatement(memory.statement));
    const warnings = kept ? [] : await warningsAbout(bundle, memory, session);
    if (!kept)
      await execute(folder, false, () => ({
        changes: [planWrite(openWorkTree(folder), name, ROOT, prettyJson(bundle))],
      }));
    await store?.add(bundle);
    const subjects = memory.files.map(({ path }) => path);
    return redactData({ outcome: kept ? 'unchanged' : 'attested', bundlePath, subjects, warnings });
  });
}

async function requirePass(workspace: Workspace, { statement }: MemoryStatement): Promise<void> {
  const { error, findings } = await check({ directory: join(workspace.root, workspace.folder), phase: 'required' });
  if (error) throw new GuardError(error.code, error.message, error.help);
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    const rules = listSome([...new Set(errors.map(({ rule }) => rule))]);
    throw new GuardError(
      'refused',
      `the memory fails the required phase with ${plural(errors.length, 'error')}: ${rules}`,
      'Run `uai-guard check --phase required` and fix them first.',
    );
  }
  if (Buffer.compare(statement, describeMemory(workspace).statement) !== 0)
    throw new GuardError('refused', 'the memory changed while it was being checked', 'Attest again.');
}

function placeOutput(output: string, { root }: Workspace, { memories, files }: MemoryStatement): string {
  const absolute = inRealFolder(resolve(output));
  const path = relativeOnDisk(root, absolute);
  if (memories.some(({ scope }) => isWithin(path, scope.folder)) || files.some((file) => file.path === path))
    throw new GuardError('usage', `${path} is part of the memory that it would attest`, 'Write the bundle elsewhere.');
  mkdirSync(dirname(absolute), { recursive: true });
  return absolute;
}

/** The path with every link above it resolved, though its folder may not exist yet. */
function inRealFolder(path: string): string {
  const folder = dirname(path);
  const isMissing = !existsSync(folder) && folder !== path;
  return join(isMissing ? inRealFolder(folder) : realpathSync.native(folder), basename(path));
}

/** The bundle that is already there, if it is this signer's and holds the same statement. */
async function reusable(
  { file }: Content,
  { statement, files }: MemoryStatement,
  session: Session,
): Promise<object | undefined> {
  const parsed = file && parseJson(file);
  const bundle = parsed && !parsed.fault && isRecord(parsed.value) ? parsed.value : {};
  if (!isRecord(bundle.dsseEnvelope) || bundle.dsseEnvelope.payload !== Buffer.from(statement).toString('base64'))
    return undefined;
  const [isDone] = await session.areDone(async (judge) => [await judge.file(bundle, files[0]!.bytes)]);
  return isDone ? bundle : undefined;
}

async function warningsAbout(bundle: object, { files }: MemoryStatement, session: Session): Promise<string[]> {
  await session.requireSound((judge) => judge.file(bundle, files[0]!.bytes, MEMORY_PREDICATE));
  return files.length > MOST_SUBJECTS
    ? [
        `cosign and gh read at most ${MOST_SUBJECTS} subjects, and this attestation has ${files.length}: attest one folder at a time for them`,
      ]
    : [];
}
