import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";

/** The built console and TV. */
export interface Pages {
  /** For the content security policy: the only inline scripts that may run. */
  scriptHashes: string[];
  register: (app: FastifyInstance) => Promise<void>;
  /** Answers an address that belongs to a page; false for any other. */
  sendPage: (request: FastifyRequest, reply: FastifyReply) => boolean;
}

export function loadPages(publicDir: string, { hasTv } = { hasTv: true }): Pages {
  const consolePage = readFileSync(join(publicDir, "index.html"), "utf8");
  const tvPage = hasTv ? readFileSync(join(publicDir, "display", "index.html"), "utf8") : consolePage;
  const inlineScripts = [...(consolePage + tvPage).matchAll(/<script>([\s\S]*?)<\/script>/g)];
  const files = new Set(
    readdirSync(publicDir, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.\w+$/.test(path) && !/(\.br|\.gz|index\.html)$/.test(path))
      .map((path) => `/${path.replaceAll("\\", "/")}`),
  );

  return {
    scriptHashes: inlineScripts.map(([, script = ""]) => `'sha256-${hash("sha256", script, "base64")}'`),
    async register(app) {
      await app.register(fastifyStatic, {
        root: publicDir,
        // A route for each of its hundreds of files would take megabytes.
        allowedPath: (path) => files.has(path),
        index: false,
        preCompressed: true,
        cacheControl: false,
        setHeaders(response, path) {
          const isHashed = /[\\/](immutable|display)[\\/]/.test(path.slice(publicDir.length));
          response.setHeader("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
        },
      });
    },
    sendPage({ method, url }, reply) {
      const path = url.replace(/\?.*/, "");
      if ((method !== "GET" && method !== "HEAD") || /^\/api(\/|$)|\.\w+$/.test(path)) return false;
      // A TV's address is typed with a remote, in whatever case that gives.
      void reply
        .type("text/html; charset=utf-8")
        .header("cache-control", "no-cache")
        .send(/^\/tv\/?$/i.test(path) ? tvPage : consolePage);
      return true;
    },
  };
}
