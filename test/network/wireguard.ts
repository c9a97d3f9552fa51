import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/venue.ts";
import { soon } from "./felt.ts";

export const WIREGUARD_PORT = 51820;

/** What Netbird's client would make on a host that is apart: `wt0`, here by wireguard-go. */
export async function tunnelOn(host, underlay, address) {
  const [key, keyFile] = [execFileSync("wg", ["genkey"]), join(scratchFolder(), "key")];
  writeFileSync(keyFile, key, { mode: 0o600 });
  const set = (words) => host.run("wg", "set", "wt0", ...words.split(" "));
  host.start(["wireguard-go", "--foreground", "wt0"]);
  await soon(() => set(`listen-port ${WIREGUARD_PORT} private-key ${keyFile}`));
  host.ip(`address add ${address}/16 dev wt0`);
  host.ip("link set wt0 mtu 1280 up");

  return {
    ...{ underlay, address },
    publicKey: execFileSync("wg", ["pubkey"], { input: key, encoding: "utf8" }).trim(),
    allow: (peer) =>
      set(
        `peer ${peer.publicKey} allowed-ips ${peer.address}/32 endpoint ${peer.underlay}:${WIREGUARD_PORT}`,
      ),
  };
}

export const connect = (one, other) => Promise.all([one.allow(other), other.allow(one)]);
