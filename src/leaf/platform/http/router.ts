import type { IncomingHttpHeaders } from "node:http";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { fileSchema } from "#contract/common.ts";
import type { DeepReadonly, ParamsOf, RouteSpec } from "#contract/declare.ts";
import { routeGroups, type Checked, type ReplyOf, type RouteKey, type Routes } from "#contract/index.ts";
import { validate } from "#domain/validation.ts";
import {
  actorFor,
  refuseToken,
  requireAccess,
  requirePerson,
  requirePhone,
  sessionEnded,
  type Actor,
  type Gate,
  type Phone,
  type PhoneGate,
} from "../access.ts";
import type { Change, Changes } from "../journal/change.ts";
import type { Database } from "../storage/database.ts";
import { digestOf, NO_FILE, sendFile, uploaded, type Download } from "./files.ts";
import { readIdempotencyKey, savedReply, saveReply } from "./idempotency.ts";
import { describeRoute } from "./openapi.ts";
import { requireKnownOrigin, shareWithNamedSites } from "./origin.ts";

export const API = "/api/v1";

type PlayerRouteKey = { [Key in RouteKey]: Routes[Key]["role"] extends "player" ? Key : never }[RouteKey];

export interface Request<Key extends RouteKey> {
  params: ParamsOf<Key>;
  query: Checked<Key, "query">;
  body: Checked<Key, "body">;
  /** Empty unless the route takes an upload. */
  file: Buffer;
  /** Null on a public route called with no token. */
  actor: Actor | null;
  /** Set on a player's route, and only there. */
  phone: Key extends PlayerRouteKey ? Phone : null;
  address: string;
  headers: IncomingHttpHeaders;
}

type Reply<Key extends RouteKey> = DeepReadonly<ReplyOf<Key>>;
type SignedRequest<Key extends RouteKey> = Request<Key> & { actor: Actor };

/** Gives the routes that the contract declares their handlers. */
export interface Router {
  /** For what changes nothing. */
  answer: <Key extends RouteKey>(
    key: Key,
    handler: (request: Request<Key>) => Reply<Key> | Promise<Reply<Key>>,
  ) => void;
  /** For a route whose reply is a file. */
  download: <Key extends RouteKey>(
    key: Key,
    handler: (request: Request<Key>) => Download | Promise<Download>,
  ) => void;
  /** One synchronous transaction, done once for each idempotency key. */
  command: <Key extends RouteKey>(
    key: Key,
    handler: (request: SignedRequest<Key>, change: Change) => Reply<Key>,
  ) => void;
  /** A command with slow work to do first, such as hashing a PIN. */
  commandAfter: <Key extends RouteKey, Prepared>(
    key: Key,
    prepare: (request: SignedRequest<Key>) => Promise<Prepared>,
    handler: (request: SignedRequest<Key>, change: Change, prepared: Prepared) => Reply<Key>,
  ) => void;
  /** Throws if a declared route has no handler. */
  checkComplete: () => void;
}

declare module "fastify" {
  interface FastifyRequest {
    actor: Actor | null;
    phone: Phone | null;
  }
  interface FastifyContextConfig {
    role?: RouteSpec["role"];
    upload?: RouteSpec["upload"];
  }
}

export function createRouter(
  app: FastifyInstance,
  db: Database,
  changes: Changes,
  gate: Gate,
  phoneOf: PhoneGate,
): Router {
  const unhandled = new Map<string, { tag: string; spec: RouteSpec }>(
    Object.entries(routeGroups).flatMap(([tag, group]) =>
      Object.entries<RouteSpec>(group).map(([key, spec]) => [key, { tag, spec }] as const),
    ),
  );
  app.decorateRequest("actor", null);
  app.decorateRequest("phone", null);
  app.addHook("onRoute", ({ url, config }) => {
    if (url.startsWith("/api/") && !config?.role) throw new Error(`${url} declares no role`);
  });
  shareWithNamedSites(app, `${API}/`, gate);

  async function admit(request: FastifyRequest, { role, isForPeople }: RouteSpec): Promise<void> {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    if (role === "player") request.phone = requirePhone(token, phoneOf);
    else {
      request.actor = token === undefined ? null : await actorFor(token, gate);
      if (token !== undefined && !request.actor && role !== "public") refuseToken(token);
      requireAccess(request.actor, role);
      if (isForPeople) requirePerson(request.actor);
    }
    if (request.method !== "GET") requireKnownOrigin(request.headers, gate);
  }

  function add<Key extends RouteKey>(
    key: Key,
    handle: (request: Request<Key>, spec: RouteSpec) => unknown,
  ): void {
    const declared = unhandled.get(key);
    if (!declared) throw new Error(`${key} is not declared, or has two handlers`);
    unhandled.delete(key);
    const { tag, spec } = declared;
    const [method = "", path = ""] = key.split(" ");
    app.route({
      method,
      url: API + path.replace(/\{(\w+)\}/g, ":$1"),
      config: { role: spec.role, upload: spec.upload },
      bodyLimit: spec.upload?.maxBytes,
      schema: describeRoute(key, tag, spec),
      onRequest: (request) => admit(request, spec),
      async handler({ params, query, body, actor, phone, ip, headers }, reply) {
        const checked = {
          query: spec.query && validate(spec.query, query),
          body: spec.body && validate(spec.body, body ?? {}),
          file: spec.upload ? uploaded(body) : NO_FILE,
        };
        const answer = await handle(
          { params, ...checked, actor, phone, address: ip, headers } as Request<Key>,
          spec,
        );
        if (spec.reply === fileSchema) return sendFile(reply, answer as Download);
        return reply
          .code(spec.status ?? 200)
          .header("cache-control", "no-store")
          .send(answer);
      },
    });
  }

  const commandAfter: Router["commandAfter"] = (route, prepare, handler) => {
    add(route, async (request, { role, upload, shownOnce }) => {
      const { actor, params, query, file, headers } = request;
      const body = upload ? [digestOf(file), query] : request.body;
      if (!actor || role === "player") throw new Error(`${route} is a command, so it is for staff`);
      const key = readIdempotencyKey(headers["idempotency-key"]);
      const keyed =
        key === undefined ? undefined : { operatorId: actor.operatorId, key, route, params, body };
      const earlier = keyed && savedReply(db, keyed);
      if (earlier) return earlier.reply;
      const prepared = await prepare({ ...request, actor });

      return changes.transact(actor, (change) => {
        // Time has passed since the first checks: the operator may be disabled, or a twin request done.
        const current = gate.actorOf(actor.sessionId);
        if (!current) throw sessionEnded(actor.isApiToken);
        requireAccess(current, role);
        const twin = keyed && savedReply(db, keyed);
        if (twin) return twin.reply;
        const reply = handler({ ...request, actor: current }, change, prepared);
        if (keyed) saveReply(db, keyed, shownOnce ? Object.assign({}, reply, { [shownOnce]: null }) : reply);
        return reply;
      });
    });
  };

  return {
    answer: add,
    download: add,
    commandAfter,
    command(key, handler) {
      commandAfter(key, () => Promise.resolve(), handler);
    },
    checkComplete() {
      if (unhandled.size > 0) throw new Error(`No handler for ${[...unhandled.keys()].join(", ")}`);
    },
  };
}
