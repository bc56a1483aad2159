// Calls the preset's rules directly: Secretlint's own runner is quadratic in its findings and keeps a profile of every call.
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import { isRealPassword, isRealToken, isSignInUrl } from './secret-values.js';
import type { Secret } from './secrets.js';
import type { Range } from './text-file.js';

// The comment filter would let a file switch the scan off. The GCP rule goes by file name; the key rule covers it.
const SCANNERS = rules.filter(({ meta }) => !/-(?:filter-comments|gcp)$/.test(meta.id));

/**
 * What the preset takes for more of the same word: a letter of a script that needs no spaces, and an underscore that
 * opens or closes emphasis, or that follows a whole token.
 */
const NEIGHBOUR = /[^\0-\x7F](?=[A-Za-z])|(?<!\w)_{1,3}|_(?=xox|xapp)|_{1,3}(?!\w)|_(?<=[A-Za-z\d]{30}_)/g;

export function presetMatches(content: string): Secret[] {
  // Some tokens end in an underscore of their own, so the text as written is scanned too.
  const setApart = content.replace(NEIGHBOUR, (neighbour) => ' '.repeat(neighbour.length));
  return setApart === content ? scan(content) : scan(content).concat(scan(setApart));
}

function scan(content: string): Secret[] {
  const matches: Secret[] = [];
  const source = { content, filePath: 'memory', ext: '', contentType: 'text' } as SecretLintSourceCode;
  for (const scanner of SCANNERS) {
    const kind = `${scanner.meta.id.replace(/^.*-rule-/, '').replaceAll('-', ' ')} credential`;
    const context = {
      createTranslator: () => (messageId: string) => ({ messageId, message: messageId }),
      report: ({ message, range: [start, end] }: Parameters<SecretLintRuleContext['report']>[0]) => {
        const range = message.messageId === 'AWSSecretAccessKey' ? awsKeyAfter(content, start) : { start, end };
        if (isReal(scanner.meta.id, content.slice(range.start, range.end)))
          matches.push({ kind, start, end: range.end });
      },
    } as unknown as SecretLintRuleContext;
    void scanner.create(context, {}).file?.(source);
  }
  return matches;
}

/** The AWS rule marks the name of a secret key, and stops short of the end of its value. */
function awsKeyAfter(content: string, start: number): Range {
  const key = /[A-Za-z\d/+=]{40,}/g;
  key.lastIndex = start;
  const match = key.exec(content);
  return match ? { start: match.index, end: key.lastIndex } : { start, end: content.length };
}

/** The preset goes by shape alone, and a placeholder has the right shape. */
function isReal(scannerId: string, text: string): boolean {
  if (scannerId.endsWith('-privatekey')) return true;
  const password = /:\/\/[^:/]*:([^@/]*)@/.exec(text)?.[1];
  return password === undefined ? isRealToken(text) : isRealPassword(password) && isSignInUrl(text);
}
