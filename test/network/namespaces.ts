import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import net from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/venue.ts";

/** Joins each connection to one of its own. It also runs as text, in a namespace, so it names nothing outside itself. */
function relay(net, to) {
  return net.createServer((near) => {
    const far = net.connect(to);
    near.pipe(far).pipe(near);
    for (const each of [near, far]) each.on("error", () => [near, far].forEach((end) => end.destroy()));
  });
}

async function relayWithout(from, to) {
  const server = relay(net, to);
  await once(server.listen(from), "listening");
  onTestFinished(() => void server.close());
  return server.address();
}

/** With a /run and an /etc/hosts of its own, it has its own WireGuard sockets, and looks up no name through this machine's resolvers. */
function apart() {
  const file = join(scratchFolder(), "hosts");
  writeFileSync(file, "127.0.0.1 localhost\n");
  return `mount -t tmpfs none /run; mount --bind ${file} /etc/hosts;`;
}

/** A network namespace with no name. It lasts as long as its holder, which ends with this process at the latest. */
async function openNamespace(isApart = false) {
  const script = `${isApart ? apart() : ""} echo ready; exec cat`;
  const holder = spawn("unshare", ["--net", ...(isApart ? ["--mount"] : []), "sh", "-ec", script]);
  await once(holder.stdout, "data");
  onTestFinished(() => holder.kill());
  const under = ["nsenter", `--target=${holder.pid}`, "--net", ...(isApart ? ["--mount", "--wd"] : [])];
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

  function relayWithin(from, to) {
    const script = `(${relay})(net, ${JSON.stringify(to)}).listen(${JSON.stringify(from)}, () => console.log("ready"))`;
    return once(start([process.execPath, "-e", script]).child.stdout, "data");
  }

  return {
    pid: holder.pid,
    /** The words to put before a command that is to run here, as `serveFelt` takes them. */
    under,
    ip,
    /** What the command printed. Rejects if it fails. */
    run,
    start,
    /** Only for a host that is apart. */
    learnName(name, address) {
      if (!isApart) throw new Error("This host shares the machine's /etc/hosts");
      return run("sh", "-c", `echo ${address} ${name} >>/etc/hosts`);
    },
    /** A loopback address of the test's own, as `127.0.0.1:PORT`, whose connections leave from this host. */
    async doorTo(host, port) {
      const socket = { path: join(scratchFolder(), "socket") };
      await relayWithin(socket, { host, port });
      return `127.0.0.1:${(await relayWithout({ host: "127.0.0.1", port: 0 }, socket)).port}`;
    },
    /** Makes a server on the test's own loopback answer at the same port on this host's. */
    async bringIn(url) {
      const [socket, at] = [
        { path: join(scratchFolder(), "socket") },
        { host: "127.0.0.1", port: new URL(url).port },
      ];
      await Promise.all([relayWithout(socket, at), relayWithin(at, socket)]);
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
    /** A host whose `eth0` is on the switch, in a /24. With no address, it has yet to be given one. */
    async addHost(address, { isApart } = {}) {
      const [host, port] = [await openNamespace(isApart), `port${++ports}`];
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
