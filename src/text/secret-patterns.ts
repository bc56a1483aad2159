// What the Secretlint preset lacks. Every repetition is bounded or cannot restart, so each scan is linear.
// Any run of white space counts as one space, since the reader joins lines and collapses spaces before it copies them.
import { isLabelledKey, isLabelledPassword, labelledKey, labelledPassword } from './secret-labels.js';
import {
  isEncodedSignIn,
  isLiteral,
  isNotPlaceholder,
  isRealToken,
  isSignInUrl,
  looksLikePassword,
} from './secret-values.js';

export interface SecretPattern {
  kind: string;
  /** What every match holds. Looking for it costs far less than building and running the pattern. */
  mark: string | RegExp;
  /** Its `secret` group, or else the whole match, is the credential. */
  pattern: () => RegExp;
  /** For patterns that also match prose and placeholders. */
  confirm?: (secret: string, match: RegExpExecArray) => boolean;
}

/** A word for a credential with a sign after it, or a scheme of HTTP with no plain word after it. */
const LABEL =
  /(?:pass|pwd|key|secret|token)\w{0,20}[^a-z\s]{0,3}\s*(?:[:=|：＝]|is\s+\W)|(?:bearer|basic)\s+(?![a-z]{1,11}\s)|authorization\W?:/i;

export const SECRET_PATTERNS: readonly SecretPattern[] = [
  {
    kind: 'MATM token',
    mark: 'me_',
    pattern: () => /me_(?<![A-Za-z\d]me_)(?:[a-z]{2,24}_v\d\.[\w.-]{20,300}|live_[\w-]{20,200})/g,
    confirm: (token) => isRealToken(token) && !/x{8}|your[-_]|\.\.\./i.test(token),
  },
  // The preset finds key ids only together with account ids, which are no secret.
  {
    kind: 'AWS access key id',
    mark: 'IA',
    pattern: () => /(?<![A-Za-z\d])A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/g,
    confirm: isRealToken,
  },
  {
    kind: 'Google API key',
    mark: 'AIza',
    pattern: () => /(?<![A-Za-z\d])AIza[\w-]{35}(?![A-Za-z\d])/g,
    confirm: (key) => isRealToken(key.slice('AIzaSy'.length)),
  },
  { kind: 'Google access token', mark: 'ya29.', pattern: () => /ya29\.(?:\w\.)?[\w-]{60,2000}/g, confirm: isRealToken },
  {
    kind: 'PyPI token',
    mark: 'AgE',
    pattern: () => /pypi-AgE(?:IcHlwaS5vcmc|NdGVzdC5weXBpLm9yZw)[\w-]{50,2000}/g,
    confirm: (token) => isRealToken(token.slice(-50)),
  },
  {
    kind: 'JSON Web Token',
    mark: '.eyJ',
    pattern: () => /eyJ(?<![A-Za-z\d]eyJ|[\w-]{24}eyJ)[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{20,2000}/g,
  },
  {
    kind: 'private key',
    mark: 'BEGIN',
    pattern: () =>
      /-----BEGIN\s+(?:[A-Z\d]{1,12}\s+){0,3}PRIVATE\s+KEY(?:\s+BLOCK)?-----\s*(?:[>#]\s*){0,20}(?:[A-Z][\w-]{2,12}:(?:\s+[^\s\0]{1,80}){1,8}?\s+){0,3}[A-Za-z\d+/]{40}(?:[A-Za-z\d+/=]|\s[\s>#]{0,80}(?=[A-Za-z\d+/=]{20}|[A-Za-z\d+/=]+(?:\n|$|\s-----))){0,12000}/g,
  },
  {
    kind: 'password in a connection string',
    mark: '@',
    pattern: () =>
      /:\/\/(?<=(?<scheme>[a-z]{0,12}):\/\/)[^\s:/@?#\0]{0,128}:(?<secret>[^\s/\0]{3,256})@[\w[][\w.:-]{0,80}/dg,
    confirm: (password, { 0: url, groups }) => isNotPlaceholder(password) && isSignInUrl(groups!.scheme + url),
  },
  {
    kind: 'password in a connection string',
    mark: LABEL,
    pattern: () => /[;?&]\s*(?:password|pwd|accountkey|sharedaccesskey)=["']?(?<secret>[^\s;&"'`\0]{3,256})/dgi,
    confirm: isLiteral,
  },
  {
    kind: 'password',
    mark: 'curl',
    pattern: () =>
      /\bcurl(?:\.exe)?\s+(?:(?!&&|\||docker\s|podman\s)[^\s\0]{1,400}\s+){0,24}?(?:-[A-Za-z]{0,5}u\s*|--(?:proxy-)?user[\s=]\s*)["']?[\w.@${}-]{1,128}:(?<secret>[^\s"'`\0]{5,256}[^\s"'`\0.,;:)\\])/dg,
    confirm: looksLikePassword,
  },
  {
    kind: 'password',
    mark: LABEL,
    pattern: () => /basic\s[\s>]*(?<secret>[A-Za-z\d+/]{12,1000}={0,2})/dgi,
    confirm: isEncodedSignIn,
  },
  { kind: 'password', mark: LABEL, pattern: labelledPassword, confirm: isLabelledPassword },
  { kind: 'key or token', mark: LABEL, pattern: labelledKey, confirm: isLabelledKey },
];
