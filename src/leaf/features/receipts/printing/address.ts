import { lookup } from "node:dns/promises";
import { connect, isIP } from "node:net";
import type { Duplex } from "node:stream";
import { faultOfAddress, isAddress, isLinkLocal } from "#leaf/platform/outbound/address.ts";
import type { Outbound } from "#leaf/platform/outbound/index.ts";

export const LINK_LOCAL = "That is a link-local address. Give the printer an address on the venue's network.";

/** Of the addresses that a name has, the one to print to. Printers seldom listen on IPv6. */
export function chooseAddress(addresses: readonly string[]): string {
  if (addresses.every(isLinkLocal)) throw new Error(LINK_LOCAL);
  const usable = addresses.filter((address) => !isLinkLocal(address));
  return usable.find((address) => isIP(address) === 4) ?? (usable[0] as string);
}

export interface PrinterAddress {
  host: string;
  port: number;
}

/** Gives a socket that is connecting. */
export type Dial = (printer: PrinterAddress) => Promise<Duplex>;

/** Looked up at every print, since a name can come to mean another address. */
export const dialOnLan: Dial = async ({ host, port }) => {
  const address = chooseAddress((await lookup(host, { all: true })).map((found) => found.address));
  // Neither a silent printer nor its timer may hold up a shutdown.
  return connect(port, address).unref();
};

/** What a hosted venue may not print to. With any port, its slips could pass for mail from the host. */
export function hostedFaultOf({ host, port }: PrinterAddress): [field: string, fault: string] | undefined {
  const fault = isAddress(host) ? faultOfAddress(host, "internet") : undefined;
  if (fault) return ["host", fault];
  return port < 9100 || port > 9199
    ? ["port", "A hosted venue prints only to ports 9100 to 9199."]
    : undefined;
}

export function dialOnInternet(outbound: Outbound): Dial {
  return async (printer) => {
    // The printer may have come in a box's backup.
    const fault = hostedFaultOf(printer);
    if (fault) throw new Error(fault[1]);
    return outbound.dial(printer.host, printer.port);
  };
}
