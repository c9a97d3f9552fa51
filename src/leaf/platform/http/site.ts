import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i;

/** Whether the peer at this address is a proxy whose `X-Forwarded-` headers are believed. */
export type TrustsProxy = (address: string) => boolean;

/** Felt as the browser sees it. */
export interface Site {
  protocol: "http" | "https";
  /** With its port. Null if the request names none, or nonsense. */
  host: string | null;
  isProxied: boolean;
  /** The address of this computer's at which the request arrived. */
  arrivedAt: string;
}

const proxied = new WeakMap<IncomingMessage, Site["protocol"]>();

const relayed = new WeakMap<IncomingMessage, string>();

/** For a request that another of Felt's processes has passed on, with what it saw of the browser. */
export function hearRelay(request: IncomingMessage, address: string, protocol: Site["protocol"]): void {
  relayed.set(request, address);
  proxied.set(request, protocol);
}

/** The browser's own address, behind whatever is trusted. */
export const addressOf = (request: { raw: IncomingMessage; ip: string }): string =>
  relayed.get(request.raw) ?? request.ip;

const protocolOf = (socket: Socket): Site["protocol"] => (socket instanceof TLSSocket ? "https" : "http");

/** Each proxy on the way may add its own; the first saw the browser. */
const first = (header: string | string[] = ""): string =>
  String(header).replace(/,.*/, "").trim().toLowerCase();

/** Before anything else reads a request or a socket's handshake, gives it the `Host` that the browser sent. */
export function hearProxies(server: Server, trusts: TrustsProxy): void {
  function hear(request: IncomingMessage): void {
    const { headers, socket } = request;
    const [host, protocol] = [first(headers["x-forwarded-host"]), first(headers["x-forwarded-proto"])];
    if (!(host || protocol) || !trusts(socket.remoteAddress ?? "")) return;
    const outer = /^(https|wss)$/.test(protocol) ? "https" : protocol ? "http" : protocolOf(socket);
    proxied.set(request, outer);
    const named = HOST.test(host) ? host : headers.host;
    headers.host = named?.replace(outer === "https" ? /:443$/ : /:80$/, "");
  }
  server.prependListener("request", hear).prependListener("upgrade", hear);
}

export function siteOf(request: IncomingMessage): Site {
  const { host = "" } = request.headers;
  return {
    protocol: proxied.get(request) ?? protocolOf(request.socket),
    host: HOST.test(host) ? host.toLowerCase() : null,
    isProxied: proxied.has(request),
    arrivedAt: request.socket.localAddress?.replace(/^::ffff:/, "") ?? "127.0.0.1",
  };
}
