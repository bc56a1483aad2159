import inKeyOrder from 'key-order:resume';
import { canonicalJson } from '../text/canonical-json.js';
import { sha256 } from '../text/digest.js';
import { prettyJson } from '../text/json.js';
import type { ResumeDocument } from './document.js';

/** What the checksum and a signature cover. */
export function payloadOf(document: ResumeDocument, serialise = canonicalJson): string {
  const { checksum: _checksum, signatures: _signatures, ...integrity } = document.integrity ?? {};
  return serialise({ ...document, integrity });
}

export function checksumOf(document: ResumeDocument): string {
  return `sha256:${sha256(payloadOf(document))}`;
}

/** The same for a derived document, and several times as quick: the order of its keys is known beforehand. */
export function checksumOfDerived(document: ResumeDocument): string {
  return `sha256:${sha256(payloadOf(document, (payload) => JSON.stringify(inKeyOrder(payload))))}`;
}

/** The size that counts against the budget: pretty-printed, without the source digests. */
export function budgetedSizeOf(document: ResumeDocument): number {
  return Buffer.byteLength(prettyJson({ ...document, integrity: { ...document.integrity, source_digests: [] } }));
}
