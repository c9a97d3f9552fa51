import type { IncomingMessage, Server } from "node:http";
import { isIP, type Socket } from "node:net";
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
  /** It came through the mesh's tunnel, and so from no device in the room. */
  isOverMesh: boolean;
  /** The address of this computer's at which the request arrived. */
  arrivedAt: string;
}

const proxied = new WeakMap<IncomingMessage, Site["protocol"]>();

const relayed = new WeakMap<IncomingMessage, string>();

const overMesh = new WeakSet<IncomingMessage>();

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

/** Gives a request the `Host` that the browser sent, if a proxy has said what that was. */
function takeSite(request: IncomingMessage): void {
  const { headers, socket } = request;
  const [host, protocol] = [first(headers["x-forwarded-host"]), first(headers["x-forwarded-proto"])];
  if (!(host || protocol)) return;
  const outer = /^(https|wss)$/.test(protocol) ? "https" : protocol ? "http" : protocolOf(socket);
  proxied.set(request, outer);
  const named = HOST.test(host) ? host : headers.host;
  headers.host = named?.replace(outer === "https" ? /:443$/ : /:80$/, "");
}

/** Before anything else reads a request or a socket's handshake. */
function hearFirst(server: Server, hear: (request: IncomingMessage, peer: string) => void): void {
  const listener = (request: IncomingMessage): void =>
    hear(request, request.socket.remoteAddress?.replace(/^::ffff:/, "") ?? "");
  server.prependListener("request", listener).prependListener("upgrade", listener);
}

export function hearProxies(server: Server, trusts: TrustsProxy): void {
  hearFirst(server, (request, peer) => {
    if (trusts(peer)) takeSite(request);
  });
}

/** `whoIs` gives null for a caller that is not on the mesh. Only the mesh's proxy is believed, and only its own entry. */
export function hearMesh(server: Server, whoIs: (peer: string) => "proxy" | "peer" | null): void {
  hearFirst(server, (request, peer) => {
    const who = whoIs(peer);
    if (who) overMesh.add(request);
    if (who !== "proxy") return;
    takeSite(request);
    const visitor = String(request.headers["x-forwarded-for"]).replace(/.*,/, "").trim();
    if (isIP(visitor)) relayed.set(request, visitor);
  });
}

export function siteOf(request: IncomingMessage): Site {
  const { host = "" } = request.headers;
  return {
    protocol: proxied.get(request) ?? protocolOf(request.socket),
    host: HOST.test(host) ? host.toLowerCase() : null,
    isProxied: proxied.has(request),
    isOverMesh: overMesh.has(request),
    arrivedAt: request.socket.localAddress?.replace(/^::ffff:/, "") ?? "127.0.0.1",
  };
}
