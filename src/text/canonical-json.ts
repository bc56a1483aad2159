import canonicalize from 'canonicalize';

/** RFC 8785. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? '';
}
