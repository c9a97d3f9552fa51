import { request, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { unescape } from "node:querystring";
import type { Duplex, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import ipaddr from "ipaddr.js";
import { counted } from "#domain/words.ts";
import { faultOfAddress, faultOfUrl, hostOf, isAddress, PRIVATE, type Reach } from "./address.ts";
import { CallFailure, failureOf } from "./failure.ts";
import { thisNetwork, type Destination, type Network } from "./network.ts";

export { CallFailure };

export interface Call {
  url: string;
  headers?: Record<string, string>;
  /** With it the call is a POST. */
  json?: string;
  /** For any other call than those two. */
  method?: string;
  body?: Buffer | undefined;
  /** For all of it, from looking up the name to the last byte. */
  timeoutMs: number;
  /** Of the answer's body. With 0, the call ends at the headers. */
  maxBytes: number;
  signal?: AbortSignal;
  onChunk?: (chunk: Buffer) => void;
  /** Takes the body of a success, of any size, in place of memory. */
  sink?: Writable | undefined;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** The one way in which Felt calls an address that somebody typed. It follows no redirect. */
export interface Outbound {
  /** For a form: what is wrong with this address, as far as can be told without calling it. */
  faultOf: (url: string) => string | undefined;
  /** Any status is an answer. Rejects only with a `CallFailure`. */
  call: (call: Call) => Promise<Answer>;
  /** A plain connection, for what is not HTTP, to addresses that are checked in the same way. */
  dial: (host: string, port: number) => Promise<Duplex>;
}

async function readBody(response: IncomingMessage, { maxBytes, onChunk, sink }: Call): Promise<Buffer> {
  if (sink && (response.statusCode ?? 0) < 300) {
    response.pipe(sink);
    await finished(response);
    return Buffer.alloc(0);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  if (maxBytes === 0) return Buffer.alloc(0);
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw new CallFailure(`Its answer passed the limit of ${maxBytes / 2 ** 20} MB.`);
    chunks.push(chunk);
    onChunk?.(chunk);
  }
  return Buffer.concat(chunks);
}

function headersOf({ host, username, password }: URL, { json, headers }: Call): Record<string, string> {
  const login = Buffer.from(unescape(`${username}:${password}`)).toString("base64");
  return {
    host,
    "user-agent": "Felt",
    ...((username || password) && { authorization: `Basic ${login}` }),
    ...(json !== undefined && { "content-type": "application/json" }),
    ...headers,
  };
}

const inWords = (ms: number): string =>
  ms < 120_000 ? counted(ms / 1000, "second") : counted(Math.round(ms / 60_000), "minute");

export function createOutbound(reach: Reach = "lan", network: Network = thisNetwork): Outbound {
  // A host's own public address would lead past its firewall.
  const faultOf = (address: string): string | undefined =>
    faultOfAddress(address, reach) ??
    (reach === "internet" && network.isOwn?.(address) ? PRIVATE : undefined);

  async function addressesOf(host: string): Promise<string[]> {
    const found = isAddress(host) ? [host] : await network.resolve(host);
    // A device on the LAN often has a link-local address beside its usual one.
    const addresses = found.filter((address) => !faultOf(address));
    if (addresses.length === 0) throw new CallFailure(faultOf(found[0] ?? ""));
    return addresses;
  }

  async function destinationOf(url: URL): Promise<Destination> {
    const host = hostOf(url);
    const addresses = await addressesOf(host);
    const isSecure = url.protocol === "https:";
    return { host, addresses, isSecure, port: Number(url.port || (isSecure ? 443 : 80)) };
  }

  async function exchange(call: Call, signal: AbortSignal): Promise<Answer> {
    const fault = faultOfUrl(call.url, reach);
    if (fault) throw new CallFailure(fault);
    const url = new URL(call.url);
    const destination = await destinationOf(url);
    signal.throwIfAborted();
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request({
        method: call.method ?? (call.json === undefined ? "GET" : "POST"),
        path: url.pathname + url.search,
        headers: headersOf(url, call),
        createConnection: () => network.connect(destination),
        signal,
      })
        .on("response", resolve)
        .on("error", reject)
        .end(call.body ?? call.json);
    });
    const { statusCode: status = 0, headers } = response;
    return { status, headers, body: await readBody(response, call).finally(() => response.destroy()) };
  }

  return {
    faultOf: (url) => faultOfUrl(url, reach),
    async dial(typed, port) {
      // As four plain numbers: the system might read 010.1.1.1 otherwise than the check does.
      const host = isAddress(typed) ? ipaddr.parse(typed).toString() : typed;
      return network.connect({ host, addresses: await addressesOf(host), port, isSecure: false });
    },
    call: (call) =>
      new Promise((resolve, reject) => {
        const ended = new AbortController();
        const release = (): void => {
          clearTimeout(timer);
          call.signal?.removeEventListener("abort", cancel);
        };
        // Rejects by itself, because a look-up cannot be aborted.
        const fail = (error: unknown): void => {
          release();
          reject(failureOf(error));
          ended.abort();
        };
        const cancel = (): void => fail(new CallFailure("The call was cancelled."));
        const timer = setTimeout(() => {
          fail(new CallFailure(`It did not answer within ${inWords(call.timeoutMs)}.`));
        }, call.timeoutMs);
        if (call.signal?.aborted) cancel();
        else call.signal?.addEventListener("abort", cancel);
        exchange(call, ended.signal).then(resolve, fail).finally(release);
      }),
  };
}

/** How long an answer asks to be left alone; 0 if it does not say. */
export function retryAfterMs({ headers }: Answer, wallMs: number): number {
  const value = headers["retry-after"]?.trim() ?? "";
  return Math.max(0, (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - wallMs) || 0);
}
