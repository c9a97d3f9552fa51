import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { problemFor } from "./problem.ts";

/** Answers with a problem where there is only a connection, and no reply to send it through. */
export function refuseConnection(stream: Duplex, error: unknown): void {
  stream.on("error", () => stream.destroy());
  if (!stream.writable) {
    stream.destroy();
    return;
  }
  const problem = problemFor(error);
  const body = JSON.stringify(problem);
  const head = `HTTP/1.1 ${problem.status} ${problem.title}\r\nConnection: close\r\nContent-Type: application/problem+json`;
  stream.end(`${head}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, () => stream.destroy());
}

/**
 * Java's HTTP client offers `Upgrade: h2c` with ordinary requests, and Node hands every such offer to the socket
 * server. This gives the request back to the HTTP server without it.
 */
export function serveWithoutUpgrade(
  server: Server,
  request: IncomingMessage,
  stream: Duplex,
  rest: Buffer,
): void {
  const { method = "GET", url = "/", httpVersion, rawHeaders } = request;
  const headers = rawHeaders.flatMap((name, index) =>
    index % 2 === 0 && name.toLowerCase() !== "upgrade" ? [`${name}: ${rawHeaders[index + 1] ?? ""}`] : [],
  );
  const head = [`${method} ${url} HTTP/${httpVersion}`, ...headers, "", ""].join("\r\n");
  stream.unshift(Buffer.concat([Buffer.from(head, "latin1"), rest]));
  server.emit("connection", stream);
}
