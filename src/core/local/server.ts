import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { PlainError } from "#leaf/platform/plain-error.ts";

const START_TIMEOUT_MS = 120_000;

/** A server that is a child of this process. */
export interface LocalServer {
  start: () => Promise<void>;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
  pid: () => number | undefined;
}

export function findProgram(name: string, folders: string[], debianPackage: string): string {
  const found = [...(process.env.PATH ?? "").split(delimiter), ...folders]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!found) throw new PlainError(`Core needs ${name}: run \`sudo apt-get install -y ${debianPackage}\`.`);
  return found;
}

/** Below the range that the system hands out by itself, so that it is still free after a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const probe = createServer().listen(10_000 + Math.floor(Math.random() * 22_000), "127.0.0.1");
    if (!(await once(probe, "listening").catch(() => null))) continue;
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), "close");
    return port;
  }
}

export function localServer(
  { name, ready, stopsOn }: { name: string; ready: RegExp; stopsOn: NodeJS.Signals },
  [program, ...args]: [string, ...string[]],
  options: SpawnOptions = {},
): LocalServer {
  let running: { child: ReturnType<typeof spawn>; exited: Promise<unknown> } | null = null;

  async function stop(signal = stopsOn): Promise<void> {
    running?.child.kill(signal);
    await running?.exited;
    running = null;
  }

  function start(): Promise<void> {
    const child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
    // Its own children hold the pipe, so this waits for them too.
    const exited = once(child, "close").catch(() => undefined);
    const stopWithUs = (): boolean => child.kill(stopsOn);
    process.once("exit", stopWithUs);
    running = { child, exited };
    return new Promise((resolve, reject) => {
      let said = "";
      const timer = setTimeout(() => void stop(), START_TIMEOUT_MS);
      child.stderr.on("data", (text: Buffer) => {
        said = (said + text.toString()).slice(-4000);
        if (!ready.test(said)) return;
        clearTimeout(timer);
        resolve();
      });
      void exited.then(() => {
        clearTimeout(timer);
        process.off("exit", stopWithUs);
        const lines = said.trim().split("\n");
        const cause = lines.find((line) => /FATAL|\[(FTL|ERR)\]/.test(line)) ?? lines.at(-1);
        reject(new PlainError(`${name} did not start: ${cause ?? ""}`));
      });
    });
  }

  return { start, stop, pid: () => running?.child.pid };
}
