import type { IncomingHttpHeaders } from "node:http";
import ipaddr from "ipaddr.js";
import type { Site } from "./http/site.ts";
import { interfaces, rangesOf } from "./lan.ts";

const TUNNEL = /^(wt|wg|u?tun|tailscale|zt)/i;
const ALWAYS_LOCAL = ["loopback", "private", "uniqueLocal", "linkLocal"];

export interface Arrival {
  address: string;
  site: Pick<Site, "arrivedAt" | "isOverMesh">;
  headers: IncomingHttpHeaders;
}

export type IsInside = (address: string) => boolean;

/** Even a proxy that is not trusted is believed in this, since a lie can only count against the liar. */
function forwardedFor(headers: IncomingHttpHeaders): string[] {
  const standard = [...(headers.forwarded ?? "").matchAll(/\bfor="?([^";,]*)/gi)].map(([, node]) => node);
  return [headers["x-forwarded-for"], headers["x-real-ip"], ...standard]
    .flatMap((list) => list?.toString().split(",") ?? [])
    .map((node) => node.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3"));
}

/** Whether a request comes from beyond the venue's own network. `isInside` replaces the guess at what that is. */
export function isOutside(arrival: Arrival, isInside?: IsInside, all = interfaces()): boolean {
  if (arrival.site.isOverMesh) return true;
  const own = Object.entries(all).flatMap(([name, each = []]) => each.map((link) => ({ ...link, name })));
  if (own.some(({ name, address }) => TUNNEL.test(name) && address === arrival.site.arrivedAt)) return true;
  const links = own.flatMap(({ name, cidr }) => (cidr && !TUNNEL.test(name) ? cidr : []));

  function seemsInside(address: string): boolean {
    const parsed = ipaddr.process(address);
    if (ALWAYS_LOCAL.includes(parsed.range())) return true;
    // Beside a public IPv4 address are the provider's other customers.
    return (parsed.kind() === "ipv6" || parsed.range() === "carrierGradeNat") && rangesOf(links)(address);
  }

  return ![arrival.address, ...forwardedFor(arrival.headers)].every(
    (address) => ipaddr.isValid(address) && (isInside ?? seemsInside)(address),
  );
}

const LOOK_AGAIN_MS = 2000;

/** The same, for a crowd: asking the system for its interfaces is slow. */
export function watchOutside(isInside?: IsInside): (arrival: Arrival) => boolean {
  let last = { all: {}, atMs: -Infinity };
  return (arrival) => {
    if (performance.now() - last.atMs > LOOK_AGAIN_MS) last = { all: interfaces(), atMs: performance.now() };
    return isOutside(arrival, isInside, last.all);
  };
}
