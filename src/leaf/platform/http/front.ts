import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { fileSchema } from "#contract/common.ts";
import type { RouteSpec } from "#contract/declare.ts";
import { validate } from "#domain/validation.ts";
import {
  actorFor,
  refuseToken,
  requireAccess,
  requirePerson,
  requirePhone,
  type Actor,
  type Gate,
  type Phone,
  type PhoneGate,
} from "../access.ts";
import { NO_FILE, sendFile, uploaded, type Download } from "./files.ts";
import { requireKnownOrigin, shareWithNamedSites } from "./origin.ts";
import { refuseConnection, serveWithoutUpgrade } from "./raw.ts";
import type { Ration } from "./rations.ts";
import { API, declaredRoutes, type DeclaredRoute, type Handle } from "./router.ts";
import { createServer, ownRateOf, type ServerOptions } from "./server.ts";
import { addressOf, siteOf } from "./site.ts";

/** A venue, as the HTTP server sees it. */
export interface Tenant {
  gate: Gate;
  phoneOf: PhoneGate;
  handle: Handle;
  upgrade: (request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  isOpen: () => boolean;
  noteError: (error: unknown, route: string) => void;
  /** Refuses what is more than a hosted venue's share. */
  ration?: Ration | undefined;
}

/** Takes a request, unread, to the process that serves its venue. */
export interface Relay {
  relay: (request: IncomingMessage, response: ServerResponse) => void;
  upgrade: Tenant["upgrade"];
}

export interface Asked {
  raw: IncomingMessage;
  /** The browser's address as the proxies give it. A socket's handshake has neither of these. */
  ip?: string;
  response?: ServerResponse;
}

/** Says whose request this is, or throws a problem. */
export type FindTenant = (request: Asked) => Tenant | Relay | Promise<Tenant | Relay>;

declare module "fastify" {
  interface FastifyRequest {
    tenant: Tenant | null;
    actor: Actor | null;
    phone: Phone | null;
  }
  interface FastifyContextConfig {
    role?: RouteSpec["role"];
    upload?: RouteSpec["upload"];
  }
}

function tenantOf({ tenant }: FastifyRequest): Tenant {
  if (!tenant) throw new Error("A request reached a route with no venue");
  return tenant;
}

async function admit(request: FastifyRequest, reply: FastifyReply, spec: RouteSpec): Promise<void> {
  const { gate, phoneOf, ration } = tenantOf(request);
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (spec.role === "player") request.phone = requirePhone(token, phoneOf);
  else {
    request.actor = token === undefined ? null : await actorFor(token, gate);
    if (token !== undefined && !request.actor && spec.role !== "public") refuseToken(token);
    requireAccess(request.actor, spec.role);
    if (spec.isForPeople) requirePerson(request.actor);
  }
  if (request.method !== "GET") requireKnownOrigin(request.headers, gate);
  ration?.(reply.raw, spec, request.actor !== null);
}

function optionsOf(route: DeclaredRoute): RouteOptions {
  const { key, spec } = route;
  const [method = "", path = ""] = key.split(" ");
  return {
    method,
    url: API + path.replace(/\{(\w+)\}/g, ":$1"),
    config: { role: spec.role, upload: spec.upload, ...ownRateOf(spec) },
    bodyLimit: spec.upload?.maxBytes,
    onRequest: (request, reply) => admit(request, reply, spec),
    errorHandler(error, { tenant }, reply) {
      if (tenant?.isOpen() !== false) throw error;
      // The venue closed under it, as for a restore. Nothing was changed.
      reply.hijack().raw.destroy();
    },
    async handler(request, reply) {
      const { params, query, body, actor, phone, headers, raw } = request;
      const checked = {
        query: spec.query && validate(spec.query, query),
        body: spec.body && validate(spec.body, body ?? {}),
        file: spec.upload && !spec.upload.isStreamed ? uploaded(body) : NO_FILE,
      };
      const answer = await tenantOf(request).handle(
        route,
        { params, ...checked, actor, phone, address: addressOf(request), site: siteOf(raw), headers },
        raw,
      );
      if (spec.reply === fileSchema) return sendFile(reply, answer as Download);
      return reply
        .code(spec.status ?? 200)
        .header("cache-control", "no-store")
        .send(answer);
    },
  };
}

function addRoutes(app: FastifyInstance): void {
  app.addHook("onRoute", ({ url, config }) => {
    if (url.startsWith("/api/") && !config?.role) throw new Error(`${url} declares no role`);
  });
  for (const route of declaredRoutes.values()) {
    if (!route.spec.upload?.isStreamed) app.route(optionsOf(route));
    else
      void app.register((scope, _, done) => {
        scope.removeAllContentTypeParsers();
        scope.addContentTypeParser("*", (_, __, leaveUnread) => leaveUnread(null));
        scope.route(optionsOf(route));
        done();
      });
  }
}

/** The HTTP server, with the pages and every declared route. It holds no venue's state, so it may serve one or many. */
export async function createFront(options: ServerOptions, find: FindTenant): Promise<FastifyInstance> {
  const app = await createServer(options);
  for (const name of ["tenant", "actor", "phone"]) app.decorateRequest(name, null);

  app.addHook("onRequest", async (request, reply) => {
    const found = await find({ raw: request.raw, ip: request.ip, response: reply.raw });
    if ("relay" in found) found.relay(request.raw, reply.hijack().raw);
    else request.tenant = found;
  });
  shareWithNamedSites(app, `${API}/`, (request) => tenantOf(request).gate);
  app.addHook("onError", ({ tenant, method, routeOptions }, _, error, done) => {
    tenant?.noteError(error, `${method} ${routeOptions.url ?? ""}`);
    done();
  });
  addRoutes(app);

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    // Its caller may hang up while the venue opens.
    stream.on("error", () => stream.destroy());
    try {
      (await find({ raw: request })).upgrade(request, stream, head);
    } catch (error) {
      refuseConnection(stream, error);
    }
  }
  app.server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (request.headers.upgrade?.toLowerCase() === "websocket") void upgrade(request, stream, head);
    else serveWithoutUpgrade(app.server, request, stream, head);
  });
  return app;
}
