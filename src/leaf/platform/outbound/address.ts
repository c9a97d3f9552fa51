import ipaddr from "ipaddr.js";

/** `lan` suits a box at the venue. A hosted venue shares its network with strangers, so it gets `internet`. */
export type Reach = "lan" | "internet";

const LINK_LOCAL = "Felt does not call link-local addresses. Use the device's address on the network.";
const NO_DEVICE = "That address names no one device.";
export const PRIVATE = "This venue can only call addresses on the internet.";

/** IPv6 ranges that carry an IPv4 address, and the byte at which it starts. */
const CARRIERS = Object.entries({
  "::ffff:0:0/96": 12,
  "::ffff:0:0:0/96": 12,
  "::/96": 12,
  "64:ff9b::/96": 12,
  "64:ff9b:1::/48": 12,
  "2002::/16": 2,
}).map(([range, start]) => ({ range: ipaddr.IPv6.parseCIDR(range), start }));

function rangeOf(address: ipaddr.IPv4 | ipaddr.IPv6): string {
  const range = address.range();
  if (address instanceof ipaddr.IPv4 || range === "loopback") return range;
  const start = CARRIERS.find((carrier) => address.match(carrier.range))?.start;
  return start === undefined ? range : new ipaddr.IPv4(address.toByteArray().slice(start, start + 4)).range();
}

export function isLinkLocal(host: string): boolean {
  return faultOfAddress(host, "lan") === LINK_LOCAL;
}

/** Why Felt will not connect to this IP address, if it will not. */
export function faultOfAddress(address: string, reach: Reach): string | undefined {
  const bare = address.replace(/%.*/, "");
  if (!ipaddr.isValid(bare)) return NO_DEVICE;
  const range = rangeOf(ipaddr.parse(bare));
  // A hosted machine keeps its secrets at a link-local address.
  if (range === "linkLocal") return LINK_LOCAL;
  if (["unspecified", "multicast", "broadcast"].includes(range)) return NO_DEVICE;
  return reach === "internet" && range !== "unicast" ? PRIVATE : undefined;
}

/** Without an IPv6 address's brackets. `URL` has already turned octal, hex and the like into four numbers. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

export function isAddress(host: string): boolean {
  return ipaddr.isValid(host);
}

/** What can be told without looking a name up. */
export function faultOfUrl(text: string, reach: Reach): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    return "Must be an address that starts with http:// or https://.";
  return isAddress(hostOf(url)) ? faultOfAddress(hostOf(url), reach) : undefined;
}
