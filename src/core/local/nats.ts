import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import production from "../../../deploy/core/nats.conf?raw";
import { writeNatsTrust, type Keyring } from "../platform/keys/keyring.ts";
import { findProgram, localServer, type LocalServer } from "./server.ts";

/** With the production configuration, but for its folders and its address. */
export function prepareNats(folder: string, keyring: Keyring, listen: string): LocalServer {
  const program = findProgram("nats-server", ["/usr/sbin"], "nats-server");
  writeNatsTrust(keyring, folder);
  // Debian 12 has 2.9, which refuses the setting. Nothing is lost without it, as a Leaf keeps what Core has not committed.
  const canSyncAlways = !/v2\.\d\./.test(execFileSync(program, ["--version"], { encoding: "utf8" }));
  const config = production
    .replace(/^listen: .*/m, `listen: "${listen}"`)
    .replace(/"\/(etc|var\/lib)\/felt-nats\//g, '"./')
    .replace(/^ *sync_interval: .*\n/m, (line) => (canSyncAlways ? line : ""));
  writeFileSync(join(folder, "nats.conf"), config);
  return localServer(
    { name: "NATS", ready: /Server is ready/, stopsOn: "SIGTERM" },
    [program, "--config", "nats.conf"],
    {
      cwd: folder,
    },
  );
}
