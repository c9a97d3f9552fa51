import { lookup } from "node:dns/promises";
import net from "node:net";
import { networkInterfaces } from "node:os";
import type { Duplex } from "node:stream";
import tls from "node:tls";
import { rangesOf } from "../lan.ts";

export interface Destination {
  /** The name that a certificate must bear. It is not looked up again. */
  host: string;
  /** Already checked, and tried in turn. */
  addresses: string[];
  port: number;
  isSecure: boolean;
}

export interface Network {
  resolve: (host: string) => Promise<string[]>;
  connect: (destination: Destination) => Duplex;
  /** Whether this machine has the address. */
  isOwn?: (address: string) => boolean;
}

const NEXT_ADDRESS_AFTER_MS = 1500;

export const thisNetwork: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  isOwn(address) {
    const own = Object.values(networkInterfaces()).flatMap((each = []) => each.map((one) => one.address));
    return rangesOf(own)(address);
  },
  connect({ host, addresses, port, isSecure }) {
    const checked = addresses.map((address) => ({ address, family: net.isIP(address) }));
    const options: net.TcpNetConnectOpts = {
      host,
      port,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
      // Later, as a real look-up answers: a failure at once would come before anyone listens for it.
      lookup: (_host, _options, answer) => setImmediate(answer, null, checked),
    };
    if (!isSecure) return net.connect(options);
    return tls.connect({ ...options, servername: net.isIP(host) ? undefined : host });
  },
};
