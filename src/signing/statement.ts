// In-toto statements, version 1: what an attestation signs.
import { canonicalJson } from '../text/canonical-json.js';
import { isRecord, parseOrUndefined } from '../text/json.js';

export const IN_TOTO_PAYLOAD = 'application/vnd.in-toto+json';
const STATEMENT_V1 = 'https://in-toto.io/Statement/v1';
const STATEMENT_TYPES: readonly unknown[] = [STATEMENT_V1, 'https://in-toto.io/Statement/v0.1'];

/** The subjects are the payloads of resume files that were found fresh and derived. */
export const RESUME_PREDICATE = 'urn:uai-guard:resume:v1';
/** The subjects are the raw bytes of memory files in a tree that passed `required`. */
export const MEMORY_PREDICATE = 'urn:uai-guard:memory:v1';

/** GitHub's own tools take no more in one statement. */
export const MOST_SUBJECTS = 1024;

export interface Subject {
  name: string;
  digest: { sha256: string };
}

export interface Statement {
  predicateType: string;
  /** The SHA-256 of each subject, in hex. */
  digests: ReadonlySet<unknown>;
}

export function writeStatement(subject: readonly Subject[], predicateType: string, predicate: object): Uint8Array {
  return Buffer.from(canonicalJson({ _type: STATEMENT_V1, subject, predicateType, predicate }));
}

/** Undefined when the envelope holds anything else. */
export function readStatement(payloadType: string, payload: Uint8Array): Statement | undefined {
  const value = payloadType === IN_TOTO_PAYLOAD ? parseOrUndefined(Buffer.from(payload).toString()) : undefined;
  if (!isRecord(value) || !STATEMENT_TYPES.includes(value._type)) return undefined;
  const { subject, predicateType } = value;
  if (!Array.isArray(subject) || typeof predicateType !== 'string') return undefined;
  const digests = subject.map((each: unknown) => isRecord(each) && isRecord(each.digest) && each.digest.sha256);
  return { predicateType, digests: new Set(digests) };
}
