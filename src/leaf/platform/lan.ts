import { isIPv6, type AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

/** Containers, virtual machines and tunnels: no phone in the room is on these. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|u?tun|tap|wg|wt|tailscale|zt)/i;
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/, /^/];

export interface Link {
  /** The interface, such as `eth0`. */
  name: string;
  address: string;
}

export function interfaces(): ReturnType<typeof networkInterfaces> {
  try {
    return networkInterfaces();
  } catch {
    // A sandbox may forbid the question.
    return {};
  }
}

/** Netbird's tunnel, as `felt-mesh` names it. */
const MESH = "wt0";

export interface Tunnel {
  address: string;
  /** Whether only the tunnel leads to this address, so that no device in the room can call from it. */
  leadsTo: (address: string) => boolean;
}

/** Null on a computer that is not on the mesh. */
export function meshTunnel(all = interfaces()): Tunnel | null {
  const { [MESH]: own = [], ...others } = all;
  const { address, cidr } = own.find(({ family }) => family === "IPv4") ?? {};
  if (!address || !cidr) return null;
  // A hotel's or a satellite's network may use the same range.
  const networks = Object.values(others).flatMap((each = []) => each.flatMap((one) => one.cidr ?? []));
  const [isOnMesh, isNearer] = [rangesOf([cidr]), rangesOf(networks)];
  return { address, leadsTo: (peer) => isOnMesh(peer) && !isNearer(peer) };
}

/** This computer's IPv4 addresses, those that phones in the room are likeliest to reach first. */
export function lanLinks(all = interfaces()): Link[] {
  const links = Object.entries(all).flatMap(([name, each = []]) =>
    each
      .filter(({ family, internal }) => family === "IPv4" && !internal && name !== MESH)
      .map(({ address }) => ({ name, address })),
  );
  const real = links.filter(({ name }) => !VIRTUAL.test(name));
  const rank = ({ address }: Link): number => LIKELIEST_FIRST.findIndex((range) => range.test(address));
  return (real.length > 0 ? real : links).sort((one, other) => rank(one) - rank(other));
}

export const isEverywhere = (address: string): boolean => address === "0.0.0.0" || address === "::";

export const isLoopback = (address: string): boolean =>
  ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";

/** With no port where it is the usual one. */
export function urlOf(protocol: "http" | "https", host: string, port: number): string {
  const usual = protocol === "http" ? 80 : 443;
  return `${protocol}://${isIPv6(host) ? `[${host}]` : host}${port === usual ? "" : `:${port}`}`;
}

/** What to tell people now, for a server that listens at this address. */
export function lanUrl({ address, port }: Pick<AddressInfo, "address" | "port">): string {
  return urlOf("http", isEverywhere(address) ? (lanLinks()[0]?.address ?? "localhost") : address, port);
}

/** Tells whether an address is in one of these. Throws on anything but addresses and CIDR ranges. */
export function rangesOf(ranges: string[]): (address: string) => boolean {
  const parsed = ranges.map((range) => {
    const [address = "", bits] = range.split("/");
    const isV4 = ipaddr.IPv4.isValidFourPartDecimal(address);
    if (!isV4 && !ipaddr.IPv6.isValid(address)) throw new RangeError(range);
    return ipaddr.parseCIDR(bits === undefined ? `${address}/${isV4 ? 32 : 128}` : range);
  });
  return (text) => {
    if (!ipaddr.isValid(text)) return false;
    const address = ipaddr.process(text);
    return parsed.some((range) => range[0].kind() === address.kind() && address.match(range));
  };
}
