import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import { addSecurityHeaders, BARE_HEADERS } from "./headers.ts";
import { acceptJsonBodies } from "./json-body.ts";
import { loadPages } from "./pages.ts";
import { MAX_BODY_BYTES, Problem, problemFor } from "./problem.ts";
import { steadyRateStore } from "./rate-store.ts";
import { refuseConnection } from "./raw.ts";
import { addressOf, hearProxies, type TrustsProxy } from "./site.ts";
import { isReceiving } from "./streams.ts";

/** For each session, and for each address with none: a whole room of polling phones may share one. */
const REQUESTS_PER_SECOND = 5000;

export interface ServerOptions {
  /** The built pages; without it, only the API is served. */
  publicDir?: string | undefined;
  logLevel?: string | undefined;
  requestsPerSecond?: number | undefined;
  trustsProxy?: TrustsProxy | undefined;
}

/** For a route's `config`, where it declares a rate of its own. */
export const ownRateOf = ({ maxPerMinute }: { maxPerMinute?: number }): object =>
  maxPerMinute ? { rateLimit: { max: maxPerMinute, timeWindow: 60_000 } } : {};

export function tooManyRequests(_: unknown, { ttl }: { ttl: number }): Problem {
  const retryAfterSeconds = Math.max(1, Math.ceil(ttl / 1000));
  const wait = retryAfterSeconds === 1 ? "a second" : `${retryAfterSeconds} seconds`;
  return new Problem(429, "too_many_requests", `Too many requests at once. Wait ${wait}.`, {
    retryAfterSeconds,
  });
}

/** zod checks every request. Left to itself, Fastify would load compilers of its own, and 3 MB with them. */
const noSchemas = () => (): never => {
  throw new Error("A route's schemas belong in the contract");
};

function sendProblem(error: unknown, reply: FastifyReply): void {
  const problem = problemFor(error, reply.request.routeOptions.config.upload?.maxBytes);
  if (problem.status >= 500 && !(error instanceof Problem)) reply.log.error(error);
  if (problem.status === 401) reply.header("www-authenticate", "Bearer");
  if (problem.retryAfterSeconds) reply.header("retry-after", problem.retryAfterSeconds);
  void reply.code(problem.status).type("application/problem+json").send(JSON.stringify(problem));
}

export async function createServer({
  publicDir,
  logLevel = "warn",
  requestsPerSecond,
  trustsProxy,
}: ServerOptions): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: logLevel, stream: process.stderr },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 30_000,
    trustProxy: trustsProxy ?? false,
    forceCloseConnections: true,
    schemaController: { compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas } },
    routerOptions: { maxParamLength: 16_384 },
    clientErrorHandler: (error, socket) => {
      if (error.code !== "ERR_HTTP_REQUEST_TIMEOUT" || !isReceiving(socket)) refuseConnection(socket, error);
    },
    frameworkErrors: (error, _, reply) => {
      sendProblem(error, reply.headers(BARE_HEADERS));
    },
  });
  const pages = publicDir === undefined ? undefined : loadPages(publicDir);

  if (trustsProxy) hearProxies(app.server, trustsProxy);
  acceptJsonBodies(app);
  app.setErrorHandler((error, _, reply) => {
    sendProblem(error, reply);
  });
  app.setNotFoundHandler((request, reply) => {
    if (!pages?.sendPage(request, reply))
      sendProblem(new Problem(404, "route_not_found", "Felt has nothing at this address."), reply);
  });

  await addSecurityHeaders(app, pages?.scriptHashes ?? []);
  await app.register(rateLimit, {
    max: requestsPerSecond ?? REQUESTS_PER_SECOND,
    timeWindow: 1000,
    store: steadyRateStore(5000),
    keyGenerator: (request) => (request.actor ?? request.phone)?.sessionId ?? addressOf(request),
    errorResponseBuilder: tooManyRequests,
  });
  await pages?.register(app);
  return app;
}
