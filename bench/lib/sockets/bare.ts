import { fork } from "node:child_process";
import { once } from "node:events";

/** The bare server, which sends this view to its sockets after each request. */
export async function serveBare(dataDir, view) {
  const child = fork("bench/lib/sockets/bare-server.js", [dataDir, JSON.stringify(view)]);
  const [port] = await once(child, "message");
  return { url: `http://127.0.0.1:${port}`, pid: child.pid, kill: () => child.kill() };
}
