import { isUtf8 } from "node:buffer";
import type { FastifyInstance } from "fastify";
import { Problem } from "./problem.ts";

const MAX_DEPTH = 32;

function isTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** Bodies are JSON of bounded depth, or a file where the route takes one. An empty one, of whatever type, is no body. */
export function acceptJsonBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>("*", { parseAs: "buffer" }, (request, bytes, done) => {
    if (bytes.length === 0) {
      done(null, undefined);
    } else if (request.routeOptions.config.upload) {
      done(null, bytes);
    } else if (!/^application\/([\w.-]+\+)?json\b/i.test(request.headers["content-type"] ?? "")) {
      done(
        new Problem(
          415,
          "unsupported_media_type",
          "Send the body as JSON, with Content-Type: application/json.",
        ),
      );
    } else if (!isUtf8(bytes)) {
      done(new Problem(400, "malformed_text", "The request's body is not UTF-8 text."));
    } else {
      void parseJson(request, bytes.toString(), (error, body: unknown) => {
        const tooDeep = isTooDeep(body)
          ? new Problem(400, "body_too_deep", `The body is nested more than ${MAX_DEPTH} deep.`)
          : null;
        done(error ?? tooDeep, body);
      });
    }
  });
}
