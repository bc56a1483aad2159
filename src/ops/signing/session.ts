import type { TrustConfig } from '../../config/trust.js';
import { GuardError, toGuardError } from '../../model/errors.js';
import { rootSourceOf } from '../../signing/root-source.js';
import type { Signer } from '../../signing/signer.js';
import type { Judgement, Standing } from '../../signing/standing.js';
import type { Judge } from '../../signing/verifier.js';
import { keepEnvironmentSecret, redact } from '../../text/redact.js';
import type { Tree } from '../../tree/tree.js';
import type { SigningOptions } from './options.js';

/** Judges some bundles with whichever judge it is given. */
type Trial<T> = (judge: Judge) => Promise<T>;

/** A signer, and what the repository's `trust` makes of its work. */
export interface Session {
  signer: Signer;
  /** Which of the tried signatures make signing again pointless. */
  areDone(trial: Trial<(Standing | Judgement)[]>): Promise<boolean[]>;
  requireSound(trial: Trial<Judgement>): Promise<void>;
  /** Gives a warning when the config would not accept a new bundle. */
  review(trial: Trial<Judgement>): Promise<string | undefined>;
}

export async function openSession(
  options: SigningOptions,
  trust: TrustConfig | undefined,
  tree: Tree,
): Promise<Session> {
  const { openSigner } = await import('../../signing/online.js');
  const { Judge } = await import('../../signing/verifier.js');
  const signer = openSigner(options);
  const isKeyless = options.key === undefined;
  const root = rootSourceOf(trust, tree, isKeyless && options.fulcioUrl === undefined);
  const byConfig = new Judge(trust ?? {}, root);
  let own: Judge | undefined;
  const byItself = async () => (own ??= new Judge(await signer.self(), root));
  // With no `trust`, nobody relies on the authority, so a sound signature in the signer's own name is enough.
  const isEnough = (found: Standing | Judgement | undefined) =>
    found?.status === 'trusted' ||
    (found?.status === 'unverifiable' && !trust && !('place' in found && found.place === 'unknown'));
  const requireSound = async (trial: Trial<Judgement>) => {
    const judgement = await trial(await byItself());
    if (judgement.status !== 'invalid') return;
    const help = 'Nothing was written. Check the URLs of the services, and that the trust root is theirs.';
    throw new GuardError('service', `the new signature ${judgement.reason}`, help);
  };
  return {
    signer,
    async areDone(trial) {
      // Any trusted identity will do, which spares a visit to Fulcio. A new key must replace one that is still trusted.
      const byPeers = isKeyless ? await trial(new Judge({ identities: trust?.identities }, root)) : undefined;
      if (byPeers?.every(({ status }) => status !== 'untrusted')) return byPeers.map(isEnough);
      return (await trial(await byItself())).map((found, index) => isEnough(found) || isEnough(byPeers?.[index]));
    },
    requireSound,
    async review(trial) {
      await requireSound(trial);
      const verdict = trust && (await trial(byConfig));
      return verdict && verdict.status !== 'trusted'
        ? `\`check\` will not accept the new signature: it ${verdict.reason}`
        : undefined;
    },
  };
}

/** A service may echo a token in its error, and the library's callers have no redactor of their own. */
export async function withRedactedErrors<T>(operation: () => Promise<T>): Promise<T> {
  keepEnvironmentSecret(process.env);
  try {
    return await operation();
  } catch (thrown) {
    const { code, message, help } = toGuardError(thrown);
    throw new GuardError(code, redact(message), help);
  }
}
