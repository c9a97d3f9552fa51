import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, tryRun } from "./run.js";
import { ensurePrograms, ensureUnpacked, findProgram, installPackage } from "./system.js";

const networkManager = join(root, ".cache/network-manager");

/** Holds nmcli, where the system has none. */
export const nmcliFolder = join(networkManager, "usr/bin");

/** Unpacked and not installed, which would hand this machine's network to NetworkManager. */
export function ensureNmcli() {
  if (findProgram("nmcli") || existsSync(networkManager)) return;
  installPackage("libnm0", "The tests of the access point need NetworkManager's nmcli.");
  ensureUnpacked(networkManager, ["network-manager"]);
}

/** What the box's scripts call, and what their tests watch them with. */
export function ensureBoxTools() {
  ensurePrograms({ shellcheck: "shellcheck" });
  if (process.platform !== "linux") return;
  ensurePrograms({ tmux: "tmux", curl: "curl", jq: "jq", cage: "cage", Xwayland: "xwayland" });
  // The rest are for tests that only root can run.
  if (process.getuid() !== 0) return;
  ensurePrograms({ dnsmasq: "dnsmasq-base", busybox: "busybox", swtpm: "swtpm", tpm2: "tpm2-tools" });
  ensurePrograms({ cryptsetup: "cryptsetup-bin", debugfs: "e2fsprogs", sfdisk: "fdisk" });
  // Debian 13 moved it out of systemd.
  const isApart = tryRun("apt-cache", ["show", "systemd-cryptsetup"], { stdio: "ignore" });
  ensurePrograms({ "systemd-cryptenroll": isApart ? "systemd-cryptsetup" : "systemd" });
  ensureNmcli();
}
