import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { buffer } from "node:stream/consumers";
import type { ProblemBody } from "#contract/common.ts";
import { EPOCH_HEADER, LINK_NAME } from "#contract/core/enrolment.ts";
import type { CoreReplyOf, CoreRoutes, LinkRouteKey } from "#contract/core/index.ts";
import type { CallOf } from "#contract/declare.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Keys } from "./tables.ts";
import { tlsOf } from "./tls.ts";

/** With no byte either way. */
const SILENCE_MS = 30_000;
const MAX_REPLY_BYTES = 64 * 1024 * 1024;

type Call<Key extends LinkRouteKey> = CallOf<Key, CoreRoutes[Key]> & { file?: Buffer };

/** Rejects with Core's own problem, or with `core_unreachable`. */
export type Ask = <Key extends LinkRouteKey>(key: Key, call: Call<Key>) => Promise<CoreReplyOf<Key>>;

export interface Caller {
  ask: Ask;
  download: <Key extends LinkRouteKey>(key: Key, call: Call<Key>) => Promise<Buffer>;
}

/** A 4xx, as it is no fault of this Felt's. */
export const unreachable = (what = "Core"): Problem =>
  new Problem(424, "core_unreachable", `${what} does not answer. Check this box's internet connection.`);

interface AnyCall extends Record<string, unknown> {
  body?: unknown;
  query?: Record<string, string | number | undefined>;
  file?: Buffer;
}

function pathOf(template: string, call: AnyCall): string {
  const given = Object.entries(call.query ?? {}).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
  return `/api/v1${template.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(call[name])))}?${query.toString()}`;
}

function jsonIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw unreachable();
  }
}

/** Trusts Core's own authority and no other. Before enrolling, `keys` has only that and the address. */
export function createCaller(
  keys: Pick<Keys, "url" | "authority"> & Partial<Keys>,
  epoch: string | (() => string),
  signal?: AbortSignal,
): Caller {
  async function exchange(route: string, call: AnyCall): Promise<{ status: number; bytes: Buffer }> {
    const [method = "", path = ""] = route.split(" ");
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sent = request(new URL(pathOf(path, call), keys.url), {
        ...{ method, signal, timeout: SILENCE_MS, agent: false },
        ...{ secureContext: tlsOf(keys), servername: LINK_NAME },
        headers: {
          [EPOCH_HEADER]: typeof epoch === "string" ? epoch : epoch(),
          "content-type": call.file ? "application/octet-stream" : "application/json",
          ...(keys.apiKey && { authorization: `Bearer ${keys.apiKey}` }),
        },
      });
      sent
        .on("timeout", () => sent.destroy(unreachable()))
        .on("response", resolve)
        .on("error", reject);
      sent.end(method === "GET" ? undefined : (call.file ?? JSON.stringify(call.body ?? {})));
    });
    if (!(Number(response.headers["content-length"]) <= MAX_REPLY_BYTES)) response.destroy(unreachable());
    return { status: response.statusCode ?? 0, bytes: await buffer(response) };
  }

  async function download(route: string, call: AnyCall): Promise<Buffer> {
    const { status, bytes } = await exchange(route, call).catch(() => Promise.reject(unreachable()));
    if (status < 300) return bytes;
    const { code, detail, errors } = jsonIn(bytes) as ProblemBody;
    // Passed on as it is, a 401 would log the director out.
    throw new Problem(status === 401 ? 409 : status >= 500 ? 424 : status, code, detail, { errors });
  }

  const ask = async (route: string, call: AnyCall): Promise<unknown> => jsonIn(await download(route, call));
  return { ask, download } as Caller;
}
