// Tells a credential from what else stands in its place: a placeholder, a reference to it, or prose.

const OPENS_A_TEMPLATE = /^[$%{[(*.]/;
const VARIABLE = /^(?:\$[A-Za-z_]+|\[[\w-]+\]|%?\([\w-]+\)s?)$/;
const PLACEHOLDER =
  /[<>]|\$[({]|\{\{|\.\.\.|…|^(.)\1+$|x{4}|\*{3}|example|sample|placeholder|redacted|change[-_]?me|dummy|your[-_]|(?:^|[-_])(?:replace|generate|random|fake)[-_]|[-_]here$/i;
const STAND_IN_WORD =
  /^(?:my|the|db|test)?[-_]?(?:pass(?:word|wd)?|pwd?|secret|token|user(?:name)?|postgres|mysql|redis|root|admin|guest|test|dev)$/i;
/** A variable, a call, a path or a URL: where the secret is kept, not the secret. */
const REFERENCE =
  /^(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[\w.]+[([].*|!\[.*|(?:~|[A-Za-z]:)?[\\/][\w.-]+[\\/].*|[a-z][\w+-]*:\/\/.*|(?:env|vault|arn|op|secrets?|sha\d*):.*|[a-z_.-]+(?:\/[a-z\d_.-]+)+)$/;
/** A member, a file name or a relative path. Many tokens have these shapes too. */
const DOTTED_OR_SLASHED =
  /^(?:[A-Za-z_]\w*(?:[?!]?\.[A-Za-z_]\w*)+|[\w.-]+\.[a-z][a-z\d]{1,4}|@?[\w.-]+[/\\]+(?:[\w.-]+[/\\][\w./\\:{}-]*|[A-Za-z][\w.-]*))$/;
const ALGORITHM = /^(?:1password|(?:argon|pbkdf|sha-?|aes-?|base|rsa-?|x?chacha|oauth|fido|ed(?=25519))\d\S*)$/i;
const HEADER_NAME = /^X(?:-(?:[A-Z][a-z]{1,15}|[A-Z]{1,4})\d?){2,}$/;
const KEY_FILE_OR_MIGRATION = /\.(?:p8|p12|pem|pfx|jks|json|key|pub)$|^20\d{6,12}[_-][A-Za-z_-]+$/;

/** A blockchain address, the first account of Hardhat and Anvil, or a made-up value filled out with one character. */
const PUBLIC_OR_PADDED = /^0x[\da-f]{40}$|^(?:0x)?ac0974bec39a17e3|(.)\1{11}/i;

/** An issue or a version, which may lead some words. */
const NUMBERED =
  /^(?:(?:[A-Z]{2,10}-|(?:PR|MR|GH|[Ii]ssue|[Bb]ug|[Tt]icket|[Ss]ee|[\w-]+\/[\w-]+)?#)\d{1,6}|v\d+(?:\.\d+)*)(?:[-/,#][A-Za-z]*\d*)*$/;
/** Whom to ask. */
const CONTACT = /^(?:[a-z][a-z.+_-]+\d*@[a-z-]+(?:\.[a-z]{2,})+|@[a-z/-]+)$/;
const COUNTED = /^\d+-[a-z-]+$/i;
/** What a note says about passwords: their length, their age and their second factor. */
const POLICY_WORD =
  /(?<![a-z])(?:min(?:imum|len|length)?|max(?:imum|len|length)?|length|char(?:acter)?s?|digits?|letters|symbols?|bits?|bytes|days|hours|rounds|only|required|optional|[2m]fa|t?otp|sso|[bs]crypt|utf|step|phase)(?![a-z])/i;

/** Punctuation, padding, the fixed middle of an OpenAI key, and the joint of a camel-case name. */
const BETWEEN_WORDS = /[^A-Za-z\d]+|(.)\1{5,}|T3BlbkFJ|(?<=[a-z]{3})(?=[A-Z][a-z]{2})/g;
const WORD = /^(?=.{0,19}$)(?:[A-Z]?[a-z]*\d*[a-z]*|[A-Z]+\d*)$/;
/** A run of one kind of character. In random text these average two characters, and in names over three. */
const HUMP = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const SHORTEST_MEAN_HUMP = 3;
/** Random text in one case has long runs, but more numbers between its letters than a name has. */
const MANY_NUMBERS = /\d[a-z]+\d+[a-z]+\d/i;

/** For a value that surely stands in a password's place, and so may start with any symbol. */
export function isRealPassword(value: string): boolean {
  return !PLACEHOLDER.test(value) && !STAND_IN_WORD.test(value) && !VARIABLE.test(value);
}

export function isNotPlaceholder(value: string): boolean {
  return !OPENS_A_TEMPLATE.test(value) && isRealPassword(value);
}

/** Neither a placeholder nor a reference. */
export function isLiteral(value: string): boolean {
  return isNotPlaceholder(value) && !REFERENCE.test(value) && !(DOTTED_OR_SLASHED.test(value) && readsAsName(value));
}

/** Not `postgres://app:app@localhost`, a local default, nor `https://host:8080?to=a@b.com`, where the colon leads a port. */
export function isSignInUrl(url: string): boolean {
  return (
    !/:\/\/([a-z_-]{1,20}):\1@(?:localhost|127\.0\.0\.1)(?![\w-]|\.\w)/.test(url) &&
    !/:\/\/(?:[\w.-]+|\[[\da-f:]+\]):\d{2,5}(?:[?#;][\w.-]+=|[,)\]>"'`|])/.test(url) &&
    !/^(?:http|ws)s?:\/\/[\w.-]+:\d{2,5}[?#]/.test(url)
  );
}

/**
 * An issued token has a random part, and a placeholder or a long name has only words and padding. `PLACEHOLDER` will
 * not do here: its short signs, such as `xxxx`, turn up in random text.
 */
export function isRealToken(value: string): boolean {
  return !/example|placeholder|redacted/i.test(value) && !isAllWords(value);
}

/** Prose after "password:" is words, dates and sizes; a password mixes letters with digits or symbols, or is random. */
export function looksLikePassword(value: string): boolean {
  if (!/[a-z]/i.test(value) || !isLiteral(value) || ALGORITHM.test(value) || COUNTED.test(value)) return false;
  return /\d|[!@#$%^&*+=?]./.test(value) || (/^[A-Za-z]{12,}$/.test(value) && !readsAsName(value));
}

export function looksRandom(value: string): boolean {
  return (
    /\d/.test(value) &&
    isLiteral(value) &&
    !PUBLIC_OR_PADDED.test(value) &&
    !/^[a-z\d]{1,12}(?:[-_][a-z]+\d?)+$/.test(value) &&
    !HEADER_NAME.test(value) &&
    !KEY_FILE_OR_MIGRATION.test(value) &&
    !(ALGORITHM.test(value) && isAllWords(value))
  );
}

/** `PROJ-1234`, `min-8-chars` or a word in bold: what a note says about a password, without being one. */
export function isRemark(value: string): boolean {
  if (CONTACT.test(value) || /^(?:[A-Za-z-]+\*+|[A-Z]\d[A-Z]-\d{1,6})$/.test(value)) return true;
  // `Max2026` is how people make up a password, though it holds such a word.
  const rest = /^[A-Z][a-z]+\d[A-Za-z\d]*$/.test(value) ? value : value.replace(POLICY_WORD, ' ');
  return !/[!@$%^&*?]/.test(value) && (NUMBERED.test(value) || rest !== value) && readsAsName(rest);
}

/** `user:password` in base64. Some services take a key as the user, and no password. */
export function isEncodedSignIn(base64: string): boolean {
  const [, user, password] = /^([!-9;-~]*):([ -~]*)$/.exec(Buffer.from(base64, 'base64').toString('latin1')) ?? [];
  if (user === undefined || password === undefined) return false;
  if (user.length >= 20 && looksRandom(user)) return true;
  // "open sesame" is the example of RFC 7617.
  return password.length > 3 && password !== 'open sesame' && isRealPassword(password);
}

/** Whether it is spelled as people spell names, with no random part. */
export function readsAsName(value: string): boolean {
  if (isAllWords(value)) return true;
  const humps = value.match(HUMP) ?? [];
  return !MANY_NUMBERS.test(value) && humps.join('').length >= SHORTEST_MEAN_HUMP * humps.length;
}

function isAllWords(value: string): boolean {
  return value
    .replace(BETWEEN_WORDS, ' ')
    .split(' ')
    .every((part) => WORD.test(part));
}
