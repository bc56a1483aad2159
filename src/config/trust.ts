import { ROOT, resolveWithin } from '../model/paths.js';
import type { Phase } from '../model/phase.js';
import type { JsonPath } from '../text/json.js';
import { parsePublicKey } from './keys.js';

/** A keyless signer, as its certificate names it. */
export interface Identity {
  /** The OIDC issuer, such as `https://token.actions.githubusercontent.com`. It matches exactly. */
  issuer: string;
  /** A workflow's URL with its ref, or an email address. It matches exactly, with `*` as the only wildcard. */
  subject: string;
}

export interface TrustConfig {
  /** Keyless signers. */
  identities?: Identity[];
  /** PEM public keys. List several while you rotate. */
  keys?: string[];
  /** A pinned `trusted_root.json`, relative to the repository. Default: the public Sigstore root. */
  root?: string;
}

/** What is wrong with the trust settings that their schema cannot tell. */
export function trustFault({
  phase,
  trust,
}: {
  phase?: Phase;
  trust?: TrustConfig;
}): { reason: string; at: JsonPath } | undefined {
  if (!trust) return phase === 'hardened' ? { reason: 'the hardened phase needs `trust`', at: ['phase'] } : undefined;
  const { identities = [], keys = [], root } = trust;
  if (identities.length + keys.length === 0) return { reason: '`trust` names no identity and no key', at: ['trust'] };
  for (const [index, identity] of identities.entries()) {
    const fault = identityFault(identity);
    if (fault) return { reason: fault.reason, at: ['trust', 'identities', index, fault.field] };
  }
  for (const [index, pem] of keys.entries()) {
    const { fault } = parsePublicKey(pem);
    if (fault !== undefined) return { reason: `the key ${fault}`, at: ['trust', 'keys', index] };
  }
  if (root !== undefined && (resolveWithin(ROOT, root) ?? ROOT) === ROOT)
    return { reason: 'the trust root is not a file in the repository', at: ['trust', 'root'] };
  return undefined;
}

export function identityFault({ issuer, subject }: Identity): { reason: string; field: keyof Identity } | undefined {
  if (issuer.trim() === '') return { reason: 'the issuer is empty', field: 'issuer' };
  if (issuer.includes('*')) return { reason: 'the issuer takes no wildcard', field: 'issuer' };
  if (subject.trim() === '') return { reason: 'the subject is empty', field: 'subject' };
  return /^[*\s]+$/.test(subject) ? { reason: 'the subject would match anyone', field: 'subject' } : undefined;
}

export function matchesIdentity(trusted: Identity, signer: Identity): boolean {
  const literals = trusted.subject.split('*').map((part) => RegExp.escape(part));
  return trusted.issuer === signer.issuer && new RegExp(`^${literals.join('.*')}$`).test(signer.subject);
}
