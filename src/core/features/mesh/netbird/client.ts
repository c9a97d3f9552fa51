import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { errorCode, PlainError } from "#leaf/platform/plain-error.ts";

const LIMITS = { timeoutMs: 15_000, maxBytes: 64 * 1024 * 1024 };
const [MOST_TRIES, LONGEST_WAIT_MS, LONGEST_PAUSE_MS] = [4, 5000, 600_000];

/** Its message is a sentence for Core's admins, and never holds the token. */
export class NetbirdError extends PlainError {
  /** 0 when no answer came, so a write may or may not have been made. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  /** The next request would fare no better. */
  get isOutage(): boolean {
    return this.status < 400 || this.status > 501 || [401, 429].includes(this.status);
  }
}

export interface NetbirdRequest {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** After `/api`. */
  path: string;
  body?: object;
}

export interface Netbird {
  send: <Reply>(request: NetbirdRequest, reply: z.ZodType<Reply>) => Promise<Reply>;
}

const CAUSES: [RegExp, string][] = [
  [/^(ENOTFOUND|EAI_)/, "its name was not found"],
  [/^ECONNREFUSED/, "it refused the connection"],
  [/CERT|SELF_SIGNED|UNABLE_TO_(VERIFY|GET)/, "its certificate is not trusted"],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)/, "it closed the connection"],
];

const refusalSchema = z.object({ message: z.string() });

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function pauseMsOf(retryAfter: string | null, tries: number): number {
  const asked = /^\d+$/.test(retryAfter ?? "")
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter ?? "") - Date.now();
  return Math.min(Number.isNaN(asked) ? 1000 * tries : asked, LONGEST_PAUSE_MS);
}

export function createNetbird(
  { url, token }: { url: string; token: string },
  stopped: AbortSignal,
  { timeoutMs, maxBytes } = LIMITS,
): Netbird {
  let pausedUntilMs = 0;

  async function textOf({ body }: Response): Promise<string> {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > maxBytes) throw new NetbirdError(0, `Netbird's answer is over ${maxBytes / 2 ** 20} MB.`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
  }

  async function exchange({ method, path, body }: NetbirdRequest): Promise<[Response, unknown]> {
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, timeoutMs);
    const signal = AbortSignal.any([stopped, ending.signal]);
    try {
      const response = await fetch(`${url}/api${path}`, {
        // A redirect could take the token elsewhere.
        ...{ method, signal, redirect: "manual", body: body && JSON.stringify(body) },
        headers: {
          authorization: `Token ${token}`,
          accept: "application/json",
          "content-type": "application/json",
        },
      });
      return [response, jsonOf(await textOf(response))];
    } catch (error) {
      if (error instanceof NetbirdError) throw error;
      const cause = signal.aborted
        ? `nothing came within ${timeoutMs / 1000} seconds`
        : (CAUSES.find(([codes]) => codes.test(errorCode(error)))?.[1] ?? "it could not be reached");
      throw new NetbirdError(0, `Netbird does not answer at ${url}: ${cause}.`);
    } finally {
      clearTimeout(timer);
    }
  }

  function sentenceFor(status: number, answer: unknown): string {
    if (status === 401)
      return "Netbird refused CORE_NETBIRD_TOKEN. It is wrong or has run out: make a new one.";
    if (status === 403)
      return "Netbird does not allow this to CORE_NETBIRD_TOKEN. Its user must be an admin.";
    if (status < 400) return `${url} redirects elsewhere. Set CORE_NETBIRD_URL to the final address.`;
    const words = refusalSchema.safeParse(answer).data?.message.replaceAll(token, "…");
    return words
      ? `Netbird answered ${status}: ${words.replace(/\p{Cc}+/gu, " ").slice(0, 200)}`
      : `${url} answered ${status}, and not as Netbird does. Check CORE_NETBIRD_URL, and that Netbird runs.`;
  }

  return {
    async send(request, reply) {
      for (let tries = 1; ; tries++) {
        const waitMs = pausedUntilMs - performance.now();
        if (waitMs > LONGEST_WAIT_MS || tries > MOST_TRIES)
          throw new NetbirdError(429, "Netbird asks for fewer requests. Core goes on when it allows.");
        if (waitMs > 0) await sleep(waitMs);
        const [{ ok, status, headers }, answer] = await exchange(request);
        if (status === 429) {
          pausedUntilMs = performance.now() + pauseMsOf(headers.get("retry-after"), tries);
          continue;
        }
        if (!ok) throw new NetbirdError(status, sentenceFor(status, answer));
        const read = reply.safeParse(answer);
        if (read.success) return read.data;
        const field = read.error.issues[0]?.path.map(String).join(".");
        throw new NetbirdError(
          0,
          `The answer of ${url} to ${request.method} /api${request.path} is not as Netbird's API describes${field ? `, at ${field}` : ""}. Check CORE_NETBIRD_URL, and Netbird's version.`,
        );
      }
    },
  };
}
