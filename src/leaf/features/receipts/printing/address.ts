import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";

// A hosted machine keeps its secrets at a link-local address, so nothing is ever sent to one.
const linkLocal = new BlockList();
linkLocal.addSubnet("169.254.0.0", 16, "ipv4");
linkLocal.addSubnet("fe80::", 10, "ipv6");

export const LINK_LOCAL = "That is a link-local address. Give the printer an address on the venue's network.";

export function isLinkLocal(host: string): boolean {
  const version = isIP(host);
  return version !== 0 && linkLocal.check(host, version === 4 ? "ipv4" : "ipv6");
}

/** Of the addresses that a name has, the one to print to. Printers seldom listen on IPv6. */
export function chooseAddress(addresses: readonly string[]): string {
  if (addresses.every(isLinkLocal)) throw new Error(LINK_LOCAL);
  const usable = addresses.filter((address) => !isLinkLocal(address));
  return usable.find((address) => isIP(address) === 4) ?? (usable[0] as string);
}

/** Looked up at every print, since a name can come to mean another address. */
export async function addressOf(host: string): Promise<string> {
  return chooseAddress((await lookup(host, { all: true })).map(({ address }) => address));
}
