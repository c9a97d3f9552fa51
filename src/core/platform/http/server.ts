import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import { addSecurityHeaders } from "#leaf/platform/http/headers.ts";
import { acceptJsonBodies } from "#leaf/platform/http/json-body.ts";
import { loadPages } from "#leaf/platform/http/pages.ts";
import { MAX_BODY_BYTES, Problem, problemFor } from "#leaf/platform/http/problem.ts";
import { steadyRateStore } from "#leaf/platform/http/rate-store.ts";
import { tooManyRequests } from "#leaf/platform/http/server.ts";
import { hearProxies, type TrustsProxy } from "#leaf/platform/http/site.ts";
import { errorCode } from "#leaf/platform/plain-error.ts";
import type { Keyring } from "../keys/keyring.ts";
import { isDatabaseDown } from "../storage/database.ts";

/** For each caller, and for each address with none. */
const REQUESTS_PER_SECOND = 500;

export interface ServerOptions {
  /** The built pages; without it, only the API is served. */
  publicDir?: string | undefined;
  trustsProxy?: TrustsProxy | undefined;
}

function explain(error: unknown): unknown {
  if (isDatabaseDown(error))
    return new Problem(503, "core_unavailable", "Core cannot reach its database. Try again in a moment.", {
      retryAfterSeconds: 5,
    });
  // An id that is no UUID, or text with a zero in it: nothing has it.
  if (["22P02", "22021"].includes(errorCode(error)))
    return new Problem(404, "not_found", "There is no such thing.");
  return error;
}

async function prepare(
  app: FastifyInstance,
  onError: (error: unknown) => void,
  publicDir?: string,
): Promise<FastifyInstance> {
  const pages = publicDir === undefined ? undefined : loadPages(publicDir, { hasTv: false });
  function sendProblem(error: unknown, reply: FastifyReply): void {
    const problem = problemFor(explain(error), reply.request.routeOptions.bodyLimit);
    if (problem.status >= 500) onError(error);
    if (problem.status === 401) reply.header("www-authenticate", "Bearer");
    if (problem.retryAfterSeconds) reply.header("retry-after", problem.retryAfterSeconds);
    void reply.code(problem.status).type("application/problem+json").send(JSON.stringify(problem));
  }

  acceptJsonBodies(app);
  app.decorateRequest("caller", null);
  app.setErrorHandler((error, _, reply) => sendProblem(error, reply));
  app.setNotFoundHandler((request, reply) => {
    if (!pages?.sendPage(request, reply))
      sendProblem(new Problem(404, "route_not_found", "Core has nothing at this address."), reply);
  });
  await addSecurityHeaders(app, pages?.scriptHashes ?? []);
  await app.register(rateLimit, {
    ...{ max: REQUESTS_PER_SECOND, timeWindow: 1000, store: steadyRateStore(50_000) },
    keyGenerator: (request) => request.caller?.id ?? request.ip,
    errorResponseBuilder: tooManyRequests,
  });
  await pages?.register(app);
  return app;
}

const common = { bodyLimit: MAX_BODY_BYTES, requestTimeout: 120_000, forceCloseConnections: true };

/** For browsers. In production a proxy before it ends their TLS. */
export function createPageServer(
  { publicDir, trustsProxy }: ServerOptions,
  onError: (error: unknown) => void,
): Promise<FastifyInstance> {
  const app = Fastify({ ...common, trustProxy: trustsProxy ?? false });
  if (trustsProxy) hearProxies(app.server, trustsProxy);
  return prepare(app, onError, publicDir);
}

/** For Leaves. One that enrols has no certificate yet, so it is the routes that insist on one. */
export function createLinkServer(
  { authority, link }: Keyring,
  onError: (error: unknown) => void,
): Promise<FastifyInstance> {
  const https = {
    key: link.key,
    cert: link.cert + authority.cert,
    ca: authority.cert,
    minVersion: "TLSv1.3",
  } as const;
  const app = Fastify({ ...common, https: { ...https, requestCert: true, rejectUnauthorized: false } });
  return prepare(app, onError);
}
