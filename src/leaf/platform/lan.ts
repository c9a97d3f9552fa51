import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

/** The address that phones in the room can reach: a home or office network before a bridge or a tunnel. */
function lanAddress(): string {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return (
    addresses.find((address) => address.startsWith("192.168.")) ??
    addresses.find((address) => address.startsWith("10.")) ??
    addresses[0] ??
    "localhost"
  );
}

/** What to tell people, for a server that listens at this address. */
export function lanUrl({ address, port }: Pick<AddressInfo, "address" | "port">): string {
  const shown = address === "0.0.0.0" || address === "::" ? lanAddress() : address;
  return `http://${shown.includes(":") ? `[${shown}]` : shown}:${port}`;
}
