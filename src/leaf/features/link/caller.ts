import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { buffer } from "node:stream/consumers";
import { connect, type TLSSocket } from "node:tls";
import type { ProblemBody } from "#contract/common.ts";
import { EPOCH_HEADER, LINK_NAME } from "#contract/core/enrolment.ts";
import type { CoreReplyOf, CoreRoutes, LinkRouteKey } from "#contract/core/index.ts";
import type { CallOf } from "#contract/declare.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import { hostOf } from "#leaf/platform/outbound/address.ts";
import type { Keys } from "./tables.ts";
import { tlsOf } from "./tls.ts";
import { directly, MESH_PATIENCE_MS, type Way, type Ways } from "./ways.ts";

/** With no byte either way. */
const SILENCE_MS = 30_000;
const MAX_REPLY_BYTES = 64 * 1024 * 1024;
const BODILESS = /^(GET|DELETE)$/;

type Call<Key extends LinkRouteKey> = CallOf<Key, CoreRoutes[Key]> & { file?: Buffer };

/** Rejects with Core's own problem, or with `core_unreachable`. */
export type Ask = <Key extends LinkRouteKey>(key: Key, call: Call<Key>) => Promise<CoreReplyOf<Key>>;

export interface Caller {
  ask: Ask;
  /** Tries Core's public address before the mesh. */
  askDirectly: Ask;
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

interface Answer {
  status: number;
  bytes: Buffer;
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
  ways: Ways = directly,
): Caller {
  async function open(way: Way): Promise<{ way: Way; socket: TLSSocket }> {
    // Given a signal that has ended, Node connects all the same, and crashes on the first byte back.
    signal?.throwIfAborted();
    const url = new URL(way.url);
    const socket = connect({
      ...{ host: hostOf(url), port: Number(url.port || 443), signal },
      ...{ secureContext: tlsOf(keys), servername: LINK_NAME },
    });
    socket.setTimeout(way.isMesh ? MESH_PATIENCE_MS : SILENCE_MS);
    socket.on("timeout", () => socket.destroy(unreachable())).on("error", () => undefined);
    await once(socket, "secureConnect");
    return { way, socket: socket.setTimeout(SILENCE_MS) };
  }

  async function exchange(socket: TLSSocket, route: string, call: AnyCall): Promise<Answer> {
    const [method = "", path = ""] = route.split(" ");
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sent = request(new URL(pathOf(path, call), keys.url), {
        ...{ method, signal, createConnection: () => socket },
        headers: {
          [EPOCH_HEADER]: typeof epoch === "string" ? epoch : epoch(),
          ...(!BODILESS.test(method) && {
            "content-type": call.file ? "application/octet-stream" : "application/json",
          }),
          ...(keys.apiKey && { authorization: `Bearer ${keys.apiKey}` }),
        },
      });
      sent.on("response", resolve).on("error", reject);
      sent.end(BODILESS.test(method) ? undefined : (call.file ?? JSON.stringify(call.body ?? {})));
    });
    if (!(Number(response.headers["content-length"]) <= MAX_REPLY_BYTES)) response.destroy(unreachable());
    return { status: response.statusCode ?? 0, bytes: await buffer(response) };
  }

  /** Only the connection is tried both ways, so Core never gets one call twice. */
  async function deliver(route: string, call: AnyCall, isMeshLast?: boolean): Promise<Answer> {
    const { way, socket } = await ways.reach(keys.url, open, isMeshLast);
    try {
      return await exchange(socket, route, call);
    } catch (error) {
      ways.failed(way);
      throw error;
    } finally {
      socket.destroy();
    }
  }

  async function download(route: string, call: AnyCall, isMeshLast?: boolean): Promise<Buffer> {
    const { status, bytes } = await deliver(route, call, isMeshLast).catch(() =>
      Promise.reject(unreachable()),
    );
    if (status < 300) return bytes;
    const { code, detail, errors } = jsonIn(bytes) as ProblemBody;
    // Passed on as it is, a 401 would log the director out.
    throw new Problem(status === 401 ? 409 : status >= 500 ? 424 : status, code, detail, { errors });
  }

  const ask = async (route: string, call: AnyCall): Promise<unknown> => jsonIn(await download(route, call));
  const askDirectly = async (route: string, call: AnyCall): Promise<unknown> =>
    jsonIn(await download(route, call, true));
  return { ask, askDirectly, download } as Caller;
}
