// The Sigstore client's own HTTP stack, so that every request honours the same proxy variables and limits.
import fetch from 'make-fetch-happen';
import { messageOf } from '../model/errors.js';
import { isRecord } from '../text/json.js';
import { redact } from '../text/redact.js';
import { headOf } from '../text/words.js';

export const PATIENCE = { retry: { retries: 3, minTimeout: 250, factor: 2 }, timeout: 10_000 };

/** Its message follows a service's name, and never holds the URL, whose query may be a credential. */
export class HttpFailure extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export async function download(url: string, bearer?: string): Promise<Buffer<ArrayBuffer>> {
  const credentials =
    bearer === undefined ? {} : { headers: { authorization: `Bearer ${bearer}` }, redirect: 'error' as const };
  try {
    const response = await fetch(url, { ...PATIENCE, ...credentials });
    const body = await response.buffer();
    if (response.ok) return body;
    throw new HttpFailure(`answered ${response.status}`, response.status);
  } catch (error) {
    throw error instanceof HttpFailure ? error : new HttpFailure(describeFailure(error));
  }
}

/** What went wrong with a request, worded to follow the service's name. */
export function describeFailure(error: unknown): string {
  const { statusCode, type, code } = isRecord(error) ? error : {};
  // A token that was cut short would no longer be recognised, so masking comes first.
  if (typeof statusCode === 'number')
    return `answered ${statusCode}: ${headOf(redact(messageOf(error)).replace(/^\(\d+\) /, ''), 200)}`;
  if (/timeout/i.test(`${String(type)} ${String(code)}`))
    return `did not answer within ${PATIENCE.timeout / 1000} seconds`;
  return typeof code === 'string' && type !== 'invalid-json'
    ? `cannot be reached (${code})`
    : 'gave an answer that cannot be used';
}
