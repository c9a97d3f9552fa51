import { createHash } from "node:crypto";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { DeepReadonly, ParamsOf, RouteSpec } from "#contract/declare.ts";
import { routeGroups, type Checked, type ReplyOf, type RouteKey, type Routes } from "#contract/index.ts";
import { requireAccess, sessionEnded, type Actor, type Gate, type Phone } from "../access.ts";
import type { Change, Changes } from "../journal/change.ts";
import type { Database } from "../storage/database.ts";
import { digestOf, type Download } from "./files.ts";
import { readIdempotencyKey, savedReply, saveReply } from "./idempotency.ts";
import type { Site } from "./site.ts";
import { piecesOf } from "./streams.ts";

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
  site: Site;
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
  /** A command whose upload is too large for memory. `work` takes in all of it, and returns what `commit` does. Its declaration says `isStreamed`. */
  commandOnStream: <Key extends RouteKey>(
    key: Key,
    work: (
      pieces: AsyncIterable<Buffer>,
      commit: (handler: (change: Change) => Reply<Key>) => unknown,
    ) => Promise<unknown>,
  ) => void;
  /** Throws if a declared route has no handler. */
  checkComplete: () => void;
}

interface Command {
  earlier: () => { reply: unknown } | undefined;
  commit: (handler: (change: Change, actor: Actor) => unknown) => unknown;
}

export interface DeclaredRoute {
  key: string;
  tag: string;
  spec: RouteSpec;
  /** Its place in each venue's list of handlers. */
  index: number;
}

export const declaredRoutes: ReadonlyMap<string, DeclaredRoute> = new Map(
  Object.entries(routeGroups)
    .flatMap(([tag, group]) => Object.entries<RouteSpec>(group).map(([key, spec]) => ({ key, tag, spec })))
    .map((route, index) => [route.key, { ...route, index }]),
);

type AnyRequest = Omit<Request<RouteKey>, "params" | "query" | "body"> &
  Record<"params" | "query" | "body", unknown>;

/** Answers a request that has been admitted and checked. */
export type Handle = (route: DeclaredRoute, request: AnyRequest, raw: IncomingMessage) => unknown;

interface Staged {
  prepare?: (request: never) => Promise<unknown>;
  handler: (request: never, change: Change, prepared: never) => unknown;
}

type Streamed = (
  pieces: AsyncIterable<Buffer>,
  commit: (handler: (change: Change) => unknown) => unknown,
) => Promise<unknown>;

type Handler = ((request: never) => unknown) | Staged | { work: Streamed };

/** One venue's handlers. A process may hold hundreds of these, so each is kept as it is given. */
export function createRouter(db: Database, changes: Changes, gate: Gate): Router & { handle: Handle } {
  const handlers = new Array<Handler | undefined>(declaredRoutes.size);

  function add(key: string, handler: Handler): void {
    const route = declaredRoutes.get(key);
    if (!route || handlers[route.index]) throw new Error(`${key} is not declared, or has two handlers`);
    if ("work" in handler !== (route.spec.upload?.isStreamed === true))
      throw new Error(`${key} takes a stream if, and only if, it is declared as streamed`);
    handlers[route.index] = handler;
  }

  /** `body` tells a repeat from another request with the same key. */
  function commandOf(
    { key: route, spec: { role, shownOnce } }: DeclaredRoute,
    { actor, params, headers }: AnyRequest,
    body: unknown,
  ): Command {
    if (!actor || role === "player") throw new Error(`${route} is a command, so it is for staff`);
    const key = readIdempotencyKey(headers["idempotency-key"]);
    const keyed = key === undefined ? undefined : { operatorId: actor.operatorId, key, route, params, body };
    const earlier = (): { reply: unknown } | undefined => keyed && savedReply(db, keyed);
    return {
      earlier,
      commit: (handler) =>
        changes.transact(actor, (change) => {
          // Time has passed since the first checks: the operator may be disabled, or a twin request done.
          const current = gate.actorOf(actor.sessionId);
          if (!current) throw sessionEnded(actor.isApiToken);
          requireAccess(current, role);
          const twin = earlier();
          if (twin) return twin.reply;
          const reply = handler(change, current);
          if (keyed)
            saveReply(db, keyed, shownOnce ? Object.assign({}, reply, { [shownOnce]: null }) : reply);
          return reply;
        }),
    };
  }

  async function runStaged(
    route: DeclaredRoute,
    request: AnyRequest,
    { prepare, handler }: Staged,
  ): Promise<unknown> {
    const body = route.spec.upload ? [digestOf(request.file), request.query] : request.body;
    const command = commandOf(route, request, body);
    const earlier = command.earlier();
    if (earlier) return earlier.reply;
    const prepared = await prepare?.(request as never);
    return command.commit((change, actor) =>
      handler({ ...request, actor } as never, change, prepared as never),
    );
  }

  function runStreamed(
    route: DeclaredRoute,
    request: AnyRequest,
    raw: IncomingMessage,
    work: Streamed,
  ): Promise<unknown> {
    const digest = createHash("sha256");
    async function* pieces(): AsyncGenerator<Buffer> {
      for await (const piece of piecesOf(raw, route.spec.upload?.maxBytes ?? 0)) {
        digest.update(piece);
        yield piece;
      }
    }
    return work(pieces(), (handler) =>
      commandOf(route, request, [digest.digest("hex"), request.query]).commit(handler),
    );
  }

  return {
    answer: add,
    download: add,
    command: (key, handler) => add(key, { handler }),
    commandAfter: (key, prepare, handler) => add(key, { prepare, handler }),
    commandOnStream: (key, work) => add(key, { work }),
    checkComplete() {
      const unhandled = [...declaredRoutes.values()].filter(({ index }) => !handlers[index]);
      if (unhandled.length > 0)
        throw new Error(`No handler for ${unhandled.map(({ key }) => key).join(", ")}`);
    },
    handle(route, request, raw) {
      const found = handlers[route.index];
      if (!found) throw new Error(`No handler for ${route.key}`);
      if (typeof found === "function") return found(request as never);
      return "work" in found
        ? runStreamed(route, request, raw, found.work)
        : runStaged(route, request, found);
    },
  };
}
