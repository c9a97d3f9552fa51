import { setTimeout as pause } from "node:timers/promises";
import * as z from "zod";
import type { GenerationView } from "#contract/generation.ts";
import {
  CallFailure,
  retryAfterMs,
  type Answer,
  type Call,
  type Outbound,
} from "#leaf/platform/outbound/index.ts";
import type { AiServer } from "../tables.ts";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 15_000;
const MAX_QUOTED_LENGTH = 240;

export type Address = Pick<AiServer, "url" | "apiKey">;
export type Stage = GenerationView["stage"];

/** One card's or one picture's dealings with its server. */
export interface Session {
  outbound: Outbound;
  server: AiServer;
  signal: AbortSignal;
  wallMs: () => number;
  onProgress: (stage: Stage, characters?: number) => void;
}

/** People paste the server's root, its `/v1`, or a whole route. */
export function baseOf({ origin, pathname }: URL): string {
  const path = pathname.replace(/\/+$/, "").replace(/\/(chat\/completions|images\/generations|models)$/, "");
  return origin + (/\/v\d/.test(path) ? path : `${path}/v1`);
}

export function headersFor({ apiKey }: Address): Record<string, string> {
  return apiKey ? { authorization: `Bearer ${apiKey}` } : {};
}

/** Undefined unless the text is JSON of that shape. */
export function readJson<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
): z.output<Schema> | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** Ollama's own routes give text where the others give an object. */
export const errorSchema = z.union([
  z.string(),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

/** A server's words, which may repeat the key that it was sent. */
export function quote(said: string, { apiKey }: Address): string {
  const safe = apiKey ? said.replaceAll(apiKey, "…") : said;
  return `“${safe
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim()
    .slice(0, MAX_QUOTED_LENGTH)}”`;
}

function causeOf(status: number): string {
  if (status === 401 || status === 403) return "It wants another key";
  if (status === 404) return "It does not know the model or the route";
  if (status === 429) return "It is too busy";
  if (status === 503) return "It is busy, or still loading its model";
  return status >= 300 && status < 400
    ? "It redirects elsewhere, and Felt does not follow"
    : "It gave an error";
}

export function failureFrom({ status, body }: Answer, address: Address): CallFailure {
  const said = readJson(z.object({ error: errorSchema }), body.toString())?.error;
  return new CallFailure(`${causeOf(status)} (${status})${said ? `: ${quote(said, address)}` : "."}`);
}

type Reading = () => Pick<Call, "maxBytes" | "onChunk">;

/** Asks again while the server is busy or loading, until the session's signal ends it. */
async function postPatiently(
  session: Session,
  path: string,
  body: object,
  reading: Reading,
): Promise<Answer> {
  const { outbound, server, signal } = session;
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    const answer = await outbound.call({
      url: server.url + path,
      headers: headersFor(server),
      json: JSON.stringify({ model: server.model, ...body }),
      timeoutMs: server.timeoutSeconds * 1000,
      signal,
      ...reading(),
    });
    const askedMs = retryAfterMs(answer, session.wallMs());
    const isHopeless = askedMs > server.timeoutSeconds * 1000 || answer.body.includes("insufficient_quota");
    if (![429, 503].includes(answer.status) || isHopeless) return answer;
    session.onProgress("waiting");
    await pause(Math.max(waitMs, askedMs), undefined, { signal });
  }
}

/** Servers refuse options that they lack with any of these. */
const UNSUPPORTED = [400, 422, 500, 501];

/** Sends each body in turn, from the most demanding to the plainest, until one is taken. */
export async function post(
  session: Session,
  path: string,
  [body, ...plainer]: [object, ...object[]],
  reading: Reading,
): Promise<Answer> {
  const answer = await postPatiently(session, path, body, reading);
  if (answer.status >= 200 && answer.status < 300) return answer;
  const [next, ...rest] = plainer;
  if (next && UNSUPPORTED.includes(answer.status)) return post(session, path, [next, ...rest], reading);
  throw failureFrom(answer, session.server);
}
