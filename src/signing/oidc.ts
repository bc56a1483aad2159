import { GuardError } from '../model/errors.js';
import { isRecord, parseOrUndefined } from '../text/json.js';
import { keepSecret } from '../text/redact.js';
import { type HttpFailure, download } from './http.js';

export interface IdToken {
  token: string;
  /** Not verified: that is Fulcio's job. */
  claims: Record<string, unknown>;
}

/** Gives a new token on each call, since one lasts minutes. Throws at once when there is none to be had. */
export function ambientTokens(env: NodeJS.ProcessEnv): () => Promise<IdToken> {
  const { SIGSTORE_ID_TOKEN: given, ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = env;
  keepSecret(bearer);
  if (given) return () => Promise.resolve(decode(given.trim()));
  if (url && bearer) return async () => decode(await requestToken(url, bearer));
  throw new GuardError(
    'usage',
    'there is no key to sign with, and no OIDC token for keyless signing',
    env.GITHUB_ACTIONS === 'true'
      ? 'Give the job the permission `id-token: write`, or set the `key` input.'
      : 'Pass a PEM private key with --key, or put an OIDC token in SIGSTORE_ID_TOKEN.',
  );
}

async function requestToken(endpoint: string, bearer: string): Promise<string> {
  const url = new URL(endpoint);
  url.searchParams.set('audience', 'sigstore');
  const body = await download(url.href, bearer).catch(({ message }: HttpFailure) => {
    throw new GuardError('service', `GitHub's OIDC provider ${message}`, 'Run the job again.');
  });
  const { value } = recordIn(body) ?? {};
  return typeof value === 'string' ? value : '';
}

function decode(token: string): IdToken {
  keepSecret(token);
  const claims = recordIn(Buffer.from(token.split('.')[1] ?? '', 'base64url'));
  if (claims) return { token, claims };
  throw new GuardError(
    'service',
    'the OIDC token is not a JSON Web Token',
    'Get a new one for the audience `sigstore`.',
  );
}

/** A syntax error would quote the token, so none is shown. */
function recordIn(bytes: Buffer): Record<string, unknown> | undefined {
  const value = parseOrUndefined(bytes.toString());
  return isRecord(value) ? value : undefined;
}
