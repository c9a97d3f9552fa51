import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../lib/run.js";

const PIN = "4821";
const OUTAGE_MS = 5000;

async function serve(folder, address) {
  const env = { ...process.env, ADDR: address, DATA_DIR: join(folder, "data"), FELT_ADMIN_PIN: PIN };
  const child = spawn(process.execPath, [join(folder, "dist/cli/felt.js"), "serve"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => {
      const [, printed] = /Console +(http\S+)/.exec(text) ?? [];
      if (printed) resolve(printed);
    });
    void exited.then(() => reject(new Error("Felt stopped; the cause is above.")));
  });
  return { url, stop: () => (child.kill(), exited) };
}

/** An empty venue on loopback, run from a copy of the build so that work can go on beside it. */
export async function startVenue() {
  // Inside the project, where Node finds the native modules.
  mkdirSync(join(root, ".cache"), { recursive: true });
  const folder = mkdtempSync(join(root, ".cache/soak-"));
  cpSync(join(root, "dist"), join(folder, "dist"), { recursive: true });
  let server = await serve(folder, "127.0.0.1:0");
  const { url } = server;
  let [token, commands] = [undefined, 0];

  async function call(method, path, body = method === "GET" ? undefined : {}) {
    const isFile = Buffer.isBuffer(body);
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        "content-type": isFile ? "application/octet-stream" : "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: isFile ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path} was refused: ${await response.text()}`);
    if (method !== "GET") commands++;
    return response.json();
  }

  async function logIn() {
    ({ token } = await call("POST", "/auth/login", { operator: "Admin", pin: PIN }));
  }

  const screens = async () => (await call("GET", "/views?topic=screens")).views[0].data;

  await logIn();
  return {
    url,
    call,
    screens,
    commands: () => commands,
    /** Undefined during an outage. */
    viewOnScreen: () =>
      screens().then(
        ({ items }) => items[0]?.health?.view,
        () => undefined,
      ),
    async restart() {
      await server.stop();
      await sleep(OUTAGE_MS);
      server = await serve(folder, new URL(url).host);
      await logIn();
    },
    async close() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
