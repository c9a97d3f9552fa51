import type { IncomingMessage } from "node:http";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { fileSchema } from "#contract/common.ts";
import type { CoreRouteSpec } from "#contract/core/declare.ts";
import {
  coreRouteGroups,
  type CoreChecked,
  type CoreReplyOf,
  type CoreRouteKey,
  type CoreRoutes,
} from "#contract/core/index.ts";
import type { DeepReadonly, ParamsOf } from "#contract/declare.ts";
import { validate } from "#domain/validation.ts";
import { NO_FILE, sendFile, uploaded, type Download } from "#leaf/platform/http/files.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import { ownRateOf } from "#leaf/platform/http/server.ts";
import { subjectOf } from "../sessions.ts";
import type { Database } from "../storage/database.ts";

/** A person or an admin. */
export interface Caller {
  id: string;
  token: string;
}

/** `id` is the venue's, and comes from its keys alone. */
export interface VenueCaller extends Caller {
  keyId: string;
  epoch: string;
}

/** Refuses whatever does not show a standing certificate and its API key. */
export type VenueGate = (
  request: IncomingMessage,
  token: string,
  spec: CoreRouteSpec,
) => Promise<VenueCaller>;

interface Callers {
  public: null;
  person: Caller;
  admin: Caller;
  venue: VenueCaller;
}

export interface Request<Key extends CoreRouteKey> {
  params: ParamsOf<Key>;
  query: CoreChecked<Key, "query">;
  body: CoreChecked<Key, "body">;
  /** Empty unless the route takes an upload. */
  file: Buffer;
  caller: Callers[CoreRoutes[Key]["role"]];
  address: string;
}

type Handler<Key extends CoreRouteKey, Reply> = (request: Request<Key>) => Reply | Promise<Reply>;

type AdminWriteListener = (
  caller: Caller,
  spec: CoreRouteSpec,
  params: Record<string, string>,
) => Promise<void>;

export interface Router {
  answer: <Key extends CoreRouteKey>(key: Key, handler: Handler<Key, DeepReadonly<CoreReplyOf<Key>>>) => void;
  /** For a route whose reply is a file. */
  download: <Key extends CoreRouteKey>(key: Key, handler: Handler<Key, Download>) => void;
  /** A public page outside the API, rendered here. */
  page: <Path extends string>(
    path: Path,
    render: (params: ParamsOf<Path>, query: unknown) => Promise<{ html: string; status?: number }>,
  ) => void;
  /** Once an admin's route, other than a GET, has succeeded, and before its reply. */
  afterAdminWrite: (listener: AdminWriteListener) => void;
  /** Throws if a declared route has no handler. */
  checkComplete: () => void;
}

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller | null;
  }
}

const urlOf = (path: string): string => path.replace(/\{(\w+)\}/g, ":$1");

/** Tokens travel in a header and never in a cookie, so another site's page can borrow none. */
export function createRouter(
  servers: Record<"pages" | "link", FastifyInstance>,
  db: Database,
  gate: VenueGate,
): Router {
  const unhandled = new Map(
    Object.values(coreRouteGroups).flatMap((group) => Object.entries<CoreRouteSpec>(group)),
  );

  const adminWriteListeners: AdminWriteListener[] = [];

  async function callerOf({ headers, raw }: FastifyRequest, spec: CoreRouteSpec): Promise<Caller | null> {
    if (spec.role === "public") return null;
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
    if (token === undefined) throw new Problem(401, "token_required", "Sign in first.");
    if (spec.role === "venue") return gate(raw, token, spec);
    const id = await db.asPlatform((tx) => subjectOf(tx, spec.role, token));
    if (id === null) throw new Problem(401, "invalid_token", "Your session has ended. Sign in again.");
    return { id, token };
  }

  function add<Key extends CoreRouteKey>(key: Key, handle: Handler<Key, unknown>): void {
    const spec = unhandled.get(key);
    if (!spec) throw new Error(`${key} is not declared, or has two handlers`);
    unhandled.delete(key);
    const [method = "", path = ""] = key.split(" ");
    const isForLeaves = path.startsWith("/link/");
    if (spec.role !== "public" && isForLeaves !== (spec.role === "venue"))
      throw new Error(`${key} is on the wrong listener for its role`);
    servers[isForLeaves ? "link" : "pages"].route({
      method,
      url: `/api/v1${urlOf(path)}`,
      config: { upload: spec.upload, ...ownRateOf(spec) },
      bodyLimit: spec.upload?.maxBytes ?? spec.maxBodyBytes,
      async onRequest(request) {
        request.caller = await callerOf(request, spec);
      },
      async handler({ params, query, body, caller, ip }, reply) {
        const answer = await handle({
          ...{ params, caller, address: ip },
          query: spec.query && validate(spec.query, query),
          body: spec.body && validate(spec.body, body ?? {}),
          file: spec.upload ? uploaded(body) : NO_FILE,
        } as Request<Key>);
        if (spec.role === "admin" && method !== "GET")
          for (const listener of adminWriteListeners)
            await listener(caller as Caller, spec, params as Record<string, string>);
        if (spec.reply === fileSchema) return sendFile(reply, answer as Download);
        return reply
          .code(spec.status ?? 200)
          .header("cache-control", "no-store")
          .send(answer);
      },
    });
  }

  return {
    answer: add,
    download: add,
    afterAdminWrite: (listener) => void adminWriteListeners.push(listener),
    page(path, render) {
      servers.pages.get(urlOf(path), async ({ params, query }, reply) => {
        const { html, status = 200 } = await render(params as ParamsOf<typeof path>, query);
        return reply
          .code(status)
          .type("text/html; charset=utf-8")
          .header("cache-control", "no-cache")
          .send(html);
      });
    },
    checkComplete() {
      if (unhandled.size > 0) throw new Error(`No handler for ${[...unhandled.keys()].join(", ")}`);
    },
  };
}
