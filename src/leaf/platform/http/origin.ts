import type { IncomingHttpHeaders } from "node:http";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Gate } from "../access.ts";
import { Problem } from "./problem.ts";

const isForeign = ({ origin, host }: IncomingHttpHeaders): boolean =>
  origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());

/** Keeps another site's page from acting through a browser in the room. Programs send no Origin. */
export function requireKnownOrigin(headers: IncomingHttpHeaders, gate: Gate): void {
  if (isForeign(headers) && !gate.admitsSite(headers.origin ?? ""))
    throw new Problem(
      403,
      "foreign_origin",
      "The request came from a page that is not Felt's own. Open Felt at its own address.",
    );
}

/** CORS, for the sites that an admin has named and for no other. */
export function shareWithNamedSites(
  app: FastifyInstance,
  prefix: string,
  gateOf: (request: FastifyRequest) => Gate,
): void {
  app.addHook("onRequest", (request, reply, done) => {
    const { url, method, headers } = request;
    const { origin = "" } = headers;
    if (!url.startsWith(prefix) || !isForeign(headers) || !gateOf(request).admitsSite(origin)) {
      done();
      return;
    }
    reply.headers({
      vary: "origin",
      "access-control-allow-origin": origin,
      "access-control-expose-headers": "retry-after, content-disposition",
    });
    if (method !== "OPTIONS") done();
    else {
      void reply
        .code(204)
        .headers({
          "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
          "access-control-allow-headers": "authorization, content-type, idempotency-key",
          "access-control-max-age": 600,
        })
        .send();
    }
  });
}
