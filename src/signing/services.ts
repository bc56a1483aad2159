import { GuardError } from '../model/errors.js';
import { isLoopbackHttp } from '../model/loopback.js';
import { PUBLIC_FULCIO, PUBLIC_REKOR } from './public-instance.js';

export interface SignerOptions {
  /** A private key: PEM text, a path, or `env://NAME`. Without one, signing is keyless, by the ambient OIDC token. */
  key?: string;
  /** For keyless signing. Default: the public one. */
  fulcioUrl?: string;
  /** Default: the public one for keyless signing that names no service, and otherwise none. */
  rekorUrl?: string;
  /** A timestamp authority, beside Rekor or in its place. */
  tsaUrl?: string;
  /** Allows the public services to publish the signer's name, where that is not a public repository's. */
  publicLog?: boolean;
}

export type Services = Partial<Record<'fulcio' | 'rekor' | 'tsa', string>>;

/** The services to use. One's own Fulcio never falls back to the public log. */
export function servicesOf({ key, fulcioUrl, rekorUrl, tsaUrl }: SignerOptions): Services {
  const [fulcio, rekor, tsa] = [baseUrl('Fulcio', fulcioUrl), baseUrl('Rekor', rekorUrl), baseUrl('timestamp', tsaUrl)];
  if (fulcio !== undefined && new URL(fulcio).protocol !== 'https:' && !isLoopbackHttp(new URL(fulcio)))
    throw new GuardError(
      'usage',
      'the Fulcio URL must use HTTPS, except on loopback',
      'Change it: Fulcio gets the OIDC token.',
    );
  if (key !== undefined) {
    if (fulcio === undefined) return { rekor, tsa };
    throw new GuardError(
      'usage',
      'a key and a Fulcio were both given',
      'Fulcio is for keyless signing: leave one out.',
    );
  }
  if ((rekor ?? tsa) !== undefined) return { fulcio: fulcio ?? PUBLIC_FULCIO, rekor, tsa };
  if ((fulcio ?? PUBLIC_FULCIO) === PUBLIC_FULCIO) return { fulcio: PUBLIC_FULCIO, rekor: PUBLIC_REKOR };
  throw new GuardError(
    'usage',
    'a Fulcio was given with neither a Rekor nor a timestamp authority',
    'Name one too: it proves that the short-lived certificate was valid at the time.',
  );
}

function baseUrl(name: string, url: string | undefined): string | undefined {
  if (url === undefined) return undefined;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url.replace(/\/+$/, '');
  throw new GuardError('usage', `the ${name} URL is not an http or https URL`, 'Correct it, or leave it out.');
}
