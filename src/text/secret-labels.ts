// Credentials with no shape of their own, which only the label before them gives away.
import { isRemark, looksLikePassword, looksRandom, readsAsName } from './secret-values.js';

const QUOTE = '"\'`‘’“”„«»「」';
const MOST_SPACES_LOOKED_PAST = 80;

/** What stands between a label and its value, and after the value. */
function layout() {
  // What the reader takes out from between two lines: the marks of quotations, YAML blocks, lists, fences and comments.
  const marker = String.raw`(?:>{1,8}[+-]?|\|[+-]?|[-+•\\]|\d{1,3}[.)]|\[\s+\]|\x60{3}[a-z]{0,12})(?=\s)|<!--[^<>\0]*>`;
  // `API_KEY_2`, `SECRET_KEY_BASE`. Any other ending, such as `_ID` or `_FILE`, may name something public.
  const variant = String.raw`(?:_(?:base|prod|production|staging|live|old|new|value|v?\d\d?))?`;
  return {
    assigns: String.raw`${variant}[${QUOTE}*_]{0,3}\s*(?<sign>:=|=>|[:=：＝|])`,
    gap: String.raw`[\s*]*(?:(?:${marker})[\s*]*){0,4}[${QUOTE}]?`,
    // The end of a table's cell, or the colon that makes a key of the value.
    closer: String.raw`(?=[${QUOTE}*]{0,3}(?<closer>:(?![^\s"])|\s*\|)?)`,
  };
}

export function labelledPassword(): RegExp {
  const { assigns, gap, closer } = layout();
  // Less quotes, and scripts without spaces, so that a password ends where their prose goes on.
  const password = String.raw`[!#-&(-_a-~\xA1-\xAA\xBF-\u052F€]{6,257}(?<![.,;:)\\|])`;
  return new RegExp(
    String.raw`(?:pass(?:word|wd|phrase)|_pass|_pwd)(?:${assigns}${gap}|\s+is\s+[${QUOTE}])(?<secret>${password})${closer}`,
    'dgi',
  );
}

export function labelledKey(): RegExp {
  const { assigns, gap, closer } = layout();
  const purpose = '(?<purpose>private|encryption|signing|master|hmac|auth|app)';
  const label = String.raw`key(?<=(?:api|access|secret|${purpose})(?:[_-]|\s*)key)|secret|token`;
  const scheme = String.raw`bearer|authorization[${QUOTE}]?:\s*[${QUOTE}]?(?:token|bot|(?:api-?)?key)`;
  return new RegExp(
    String.raw`(?:(?:${label})${assigns}|(?:${scheme})(?=\s))${gap}(?:base64:)?(?<secret>[\w+/=.~-]{19,512}[\w+/=])${closer}`,
    'dgi',
  );
}

export function isLabelledPassword(value: string, match: RegExpExecArray): boolean {
  const { sign } = match.groups!;
  const password = sign === '|' ? value.split('|', 1)[0]! : value;
  return looksLikePassword(password) && belongsToLabel(password, match) && (sign === '=' || !isRemark(password));
}

export function isLabelledKey(value: string, match: RegExpExecArray): boolean {
  const { purpose } = match.groups!;
  // Notes call these keys by a name more often than they give them, and git calls a signing key by its fingerprint.
  if (purpose && (readsAsName(value) || (/^signing$/i.test(purpose) && /^[\da-f]{40}$/i.test(value)))) return false;
  return looksRandom(value) && belongsToLabel(value, match);
}

function belongsToLabel(value: string, { 0: matched, groups, input, index }: RegExpExecArray): boolean {
  const { sign, closer, secret } = groups!;
  const lead = matched.slice(0, -secret!.length);
  if (sign === '|') {
    const isNextCell = lead.indexOf('|') === lead.lastIndexOf('|') && closer?.endsWith('|') === true;
    // A table of fields or tasks has a type, a name, an owner or a commit there.
    return isNextCell && isUnmistakable(value) && !/^[\da-f]{7,12}$/.test(value);
  }
  if (/\s["']?$/.test(lead) && isSetting(value + (closer ?? ''))) return false;
  // A colon also introduces a command.
  const end = index + matched.length;
  const opensCommand = lead.includes('`') && /^\s+[^\s`]/.test(input.slice(end, end + MOST_SPACES_LOOKED_PAST));
  return !opensCommand || isUnmistakable(value);
}

function isUnmistakable(value: string): boolean {
  return !readsAsName(value) || (/\d/.test(value) && /[!$%^&*]|[@#]\d/.test(value));
}

/** After a setting that is left empty, or that opens a YAML map, comes the next one. Its name keeps to one case. */
function isSetting(text: string): boolean {
  const key = /^[A-Za-z_][\w.-]{2,}(?=:$)/.exec(text)?.[0];
  if (key !== undefined) return readsAsName(key);
  return /^(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z]{3,20}|[a-z]+(?:[_.-][a-z]+\d*)*(?:[A-Z][a-z]{2,})*)=(?!=)/.test(text);
}
