import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/venue.ts";

const RELAY = `const [path, host, port] = process.argv.slice(1);
  net.createServer((near) => {
    const far = net.connect(port, host);
    stream.pipeline(near, far, near, () => [near, far].forEach((each) => each.destroy()));
  }).listen(path, () => console.log("ready"));`;

/** With a /run of its own, it has its own WireGuard sockets, and looks up no name through this machine's resolvers. */
function apartWith(names) {
  const file = join(scratchFolder(), "hosts");
  const lines = Object.entries({ localhost: "127.0.0.1", ...names }).map(([name, at]) => `${at} ${name}\n`);
  writeFileSync(file, lines.join(""));
  return `mount -t tmpfs none /run; mount --bind ${file} /etc/hosts;`;
}

/** A network namespace with no name. It lasts as long as its holder, which ends with this process at the latest. */
async function openNamespace(names = null) {
  const script = `${names ? apartWith(names) : ""} echo ready; exec cat`;
  const holder = spawn("unshare", ["--net", ...(names ? ["--mount"] : []), "sh", "-ec", script]);
  await once(holder.stdout, "data");
  onTestFinished(() => holder.kill());
  const under = ["nsenter", `--target=${holder.pid}`, "--net", ...(names ? ["--mount", "--wd"] : [])];
  const within = (command) => [under[0], [...under.slice(1), ...command]];
  const ip = (words) => execFileSync(...within(["ip", ...words.split(" ")]), { encoding: "utf8" });
  ip("link set lo up");
  const run = async (...command) => (await promisify(execFile)(...within(command))).stdout;

  /** Runs until the test ends. */
  function start(command, options = {}) {
    const child = spawn(...within(command), options);
    const output = { text: "" };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output.text += text));
    const closed = once(child, "close");
    function stop() {
      child.kill();
      return closed;
    }
    onTestFinished(stop);
    return { child, output, stop };
  }

  return {
    pid: holder.pid,
    /** The words to put before a command that is to run here, as `serveFelt` takes them. */
    under,
    ip,
    /** What the command printed. Rejects if it fails. */
    run,
    start,
    /** A loopback address of the test's own, as `127.0.0.1:PORT`, whose connections leave from this host. */
    async doorTo(address, port) {
      const path = join(scratchFolder(), "socket");
      await once(start([process.execPath, "-e", RELAY, path, address, String(port)]).child.stdout, "data");
      const door = createServer((near) => {
        const far = connect(path);
        pipeline(near, far, near, () => [near, far].forEach((each) => each.destroy()));
      });
      await once(door.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void door.close());
      return `127.0.0.1:${door.address().port}`;
    },
    /** Whether a TCP connection from here is accepted within a second. */
    reaches: (address, port) =>
      run("timeout", "1", "bash", "-c", `: </dev/tcp/${address}/${port}`).then(
        () => true,
        () => false,
      ),
    /** A request from here. The answer's body is text. */
    async fetch(url, init = {}) {
      const script = `const [url, init] = JSON.parse(process.argv[1]);
        const response = await fetch(url, { ...init, signal: AbortSignal.timeout(5000) });
        console.log(JSON.stringify({ status: response.status, body: await response.text() }));`;
      const request = JSON.stringify([url, init]);
      return JSON.parse(await run(process.execPath, "--input-type=module", "-e", script, request));
    },
  };
}

/** A venue's network: hosts on one switch, with no way to this machine's own networks. Needs root. */
export async function openLan() {
  const hub = await openNamespace();
  hub.ip("link add switch type bridge mcast_snooping 0");
  hub.ip("link set switch up");
  let ports = 0;

  return {
    /** A host whose `eth0` is on the switch, in a /24. With no address, it has yet to be given one. `names` are its /etc/hosts. */
    async addHost(address, names) {
      const [host, port] = [await openNamespace(names), `port${++ports}`];
      hub.ip(`link add ${port} type veth peer name eth0 netns ${host.pid}`);
      hub.ip(`link set ${port} master switch up`);
      host.ip("link set eth0 up");
      /** As a router's new lease would. Null takes the address away. */
      function setAddress(next) {
        host.ip("-4 address flush dev eth0");
        if (next) host.ip(`address add ${next}/24 broadcast + dev eth0`);
      }
      setAddress(address);
      return { ...host, setAddress };
    },
  };
}
