import type { IncomingMessage } from "node:http";
import type { Relay } from "#leaf/platform/http/front.ts";
import type { Problem } from "#leaf/platform/http/problem.ts";

const STYLE = `body{margin:0;min-height:100vh;display:flex;align-items:center;justify-content:center;
background:#1e1e2e;color:#cdd6f4;font:1.25rem/1.5 system-ui,sans-serif}p{max-width:30em;padding:2rem;text-align:center}`;

/** For a person who opens a venue that is not there. It asks again by itself, as nobody reloads a TV. */
export function noticeOf({ body: { status, detail, retryAfterSeconds = 60 } }: Problem): Relay {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="${retryAfterSeconds + 1}"><title>Felt</title><style>${STYLE}</style><main><p>${detail}</p></main>`;
  return {
    upgrade: (_, stream) => stream.destroy(),
    relay: (_, response) =>
      response
        .writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" })
        .end(page),
  };
}

export const isForPerson = ({ url = "", headers: { accept = "" } }: IncomingMessage): boolean =>
  !url.startsWith("/api/") && accept.includes("text/html");
