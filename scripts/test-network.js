// The tests that cross a network, between hosts that are network namespaces of their own.
import { ensureAvahi } from "./lib/avahi.js";
import { ensureNmcli } from "./lib/box-tools.js";
import { ensureCaddy } from "./lib/caddy.js";
import { ensureCoreServers } from "./lib/core-servers.js";
import { ensureInstalled } from "./lib/install.js";
import { run, tryRun } from "./lib/run.js";
import { ensurePrograms, findProgram } from "./lib/system.js";

const PACKAGES = {
  ip: "iproute2",
  curl: "curl",
  openssl: "openssl",
  "dbus-daemon": "dbus-daemon",
  "wireguard-go": "wireguard-go",
  wg: "wireguard-tools",
  nft: "nftables",
  dnsmasq: "dnsmasq-base",
  busybox: "busybox",
  jq: "jq",
};

function obstacle() {
  if (process.platform !== "linux") return "they need Linux's network namespaces";
  if (process.getuid() !== 0) return "only root may make network namespaces";
  if (!tryRun("unshare", ["--net", "--mount", "true"], { stdio: "ignore" }))
    return "this system allows no network namespaces";
  return findProgram("apt-get") ? null : "they take their tools from Debian's packages";
}

const why = obstacle();
if (why) console.log(`The network tests were skipped: ${why}.`);
else {
  ensureInstalled();
  ensurePrograms(PACKAGES);
  ensureAvahi();
  ensureCaddy();
  ensureNmcli();
  ensureCoreServers();
  run("npm", ["run", "build", "--", "--venue"]);
  run("vitest", ["run", "--config", "test/network/vitest.config.js", ...process.argv.slice(2)]);
}
