// The only code that connects to MATM. It follows no redirect, and takes no URL from a reply.
import { setTimeout as sleep } from 'node:timers/promises';
import { getProxyUrl } from '@actions/http-client/lib/proxy';
import type { Dispatcher } from 'undici';
import { GuardError, messageOf } from '../model/errors.js';
import { MIB } from '../model/limits.js';
import { isRecord, parseOrUndefined } from '../text/json.js';
import { MASK, keepSecret, redact } from '../text/redact.js';
import type { Endpoint } from './settings.js';

export interface Request {
  /** From `/api/matm/`. */
  route: string;
  query?: Record<string, string | undefined>;
  /** Makes it a POST. Every attempt sends the same key and the same bytes. */
  mutation?: { key: string; json: string };
}

export interface Reply {
  status: number;
  body: Record<string, unknown>;
}

/** An attempt that may go better next time. */
interface Setback {
  reason: string;
  waitMs?: number;
}

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 30_000;
const MAX_REPLY_BYTES = 128 * MIB;
const TRY_LATER = 'Local memory works without it, and nothing is lost. Try again later.';

export function serviceError(message: string, help = TRY_LATER): GuardError {
  return new GuardError('service', redact(message), help);
}

export class Connection {
  private constructor(
    private readonly endpoint: Endpoint,
    private readonly dispatcher: Dispatcher,
  ) {}

  static async open(endpoint: Endpoint): Promise<Connection> {
    const { Agent, ProxyAgent } = (await import('undici')).default;
    const proxy = proxyFor(endpoint.base);
    const limits = { maxResponseSize: MAX_REPLY_BYTES, headersTimeout: 0, bodyTimeout: 0 };
    return new Connection(endpoint, proxy ? new ProxyAgent({ ...limits, ...proxy }) : new Agent(limits));
  }

  /** Returns the server's answer, be it yes or no. Throws when there is none, or when it refuses the token. */
  async send(request: Request): Promise<Reply> {
    for (let retry = 0; ; retry++) {
      const result = await this.#attempt(request);
      if ('status' in result) return result;
      const backOff = Math.min(FIRST_WAIT_MS * 2 ** retry, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
      const waitMs = Math.max(result.waitMs ?? 0, backOff);
      if (retry >= this.endpoint.retries || waitMs > LONGEST_WAIT_MS)
        throw serviceError(`${this.endpoint.base.origin} ${result.reason}`);
      await sleep(waitMs);
    }
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  async #attempt(request: Request): Promise<Reply | Setback> {
    const { base, token, timeoutMs } = this.endpoint;
    const answer = await withDeadline(timeoutMs, (signal) => this.#exchange(request, signal));
    if ('reason' in answer) return answer;
    const { status, text, retryAfter } = answer;
    if (status >= 300 && status < 400)
      throw serviceError(
        `${base.origin} answered with a redirect, which the token never follows`,
        'Set the final URL.',
      );
    if (status === 401)
      throw serviceError(`${base.origin} did not accept the token`, 'It may have been rotated. Set the current one.');
    if (status >= 500 || status === 429 || status === 408) {
      const waitMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
      return waitMs > 0
        ? { reason: `answered ${status}, and asks for ${Math.ceil(waitMs / 1000)} s of quiet`, waitMs }
        : { reason: `answered ${status}` };
    }
    const body = parseOrUndefined(text.replaceAll(token, MASK));
    if (isRecord(body)) return { status, body };
    // A gateway refuses in a form of its own, such as a page for a body that it dislikes.
    if (status >= 400) return { status, body: {} };
    throw serviceError(`${base.origin} did not answer in JSON`, 'Check that the URL is that of a MATM server.');
  }

  async #exchange({ route, query = {}, mutation }: Request, signal: AbortSignal) {
    const { base, token } = this.endpoint;
    const url = new URL(route, base);
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    const { statusCode, headers, body } = await this.dispatcher.request({
      origin: base.origin,
      path: url.pathname + url.search,
      method: mutation ? 'POST' : 'GET',
      headers: {
        authorization: `Bearer ${token}`,
        accept: 'application/json',
        'user-agent': 'uai-guard',
        ...(mutation && { 'content-type': 'application/json', 'idempotency-key': mutation.key }),
      },
      body: mutation?.json,
      signal,
    });
    return { status: statusCode, text: await body.text(), retryAfter: String(headers['retry-after'] ?? '') };
  }
}

/** A signal alone does not end a request that is still waiting for a proxy's tunnel. */
async function withDeadline<T>(ms: number, work: (signal: AbortSignal) => Promise<T>): Promise<T | Setback> {
  const controller = new AbortController();
  try {
    return await Promise.race([
      work(controller.signal),
      sleep(ms, { reason: `did not answer within ${ms / 1000} s` }, { signal: controller.signal }),
    ]);
  } catch (error) {
    const cause = error instanceof AggregateError ? (error.errors[0] as unknown) : error;
    return { reason: `could not be reached (${messageOf(cause)})` };
  } finally {
    controller.abort();
  }
}

/** Loopback, the only place for plain HTTP, never goes through a proxy. */
function proxyFor(base: URL): { uri: string; token?: string } | undefined {
  try {
    const proxy = getProxyUrl(base);
    if (!proxy) return undefined;
    if (!/^https?:$/.test(proxy.protocol)) throw new TypeError('not an HTTP proxy');
    keepSecret(proxy.password);
    const credentials = Buffer.from(`${proxy.username}:${proxy.password}`).toString('base64');
    return { uri: proxy.origin, token: proxy.username ? `Basic ${credentials}` : undefined };
  } catch {
    throw new GuardError('usage', 'HTTPS_PROXY is not an HTTP URL', 'Write it as http://host:port.');
  }
}
