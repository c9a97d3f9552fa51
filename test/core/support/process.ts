// What needs no test runner, so that browser tests and benchmarks can use it too.
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createCoreClient } from "#client/core.ts";
import { spawnFelt } from "../../support/process.ts";

export function coreFolder() {
  const dir = mkdtempSync(joinPath(tmpdir(), "felt-core-"));
  // Under root, PostgreSQL runs as another user.
  chmodSync(dir, 0o711);
  return { dir, remove: () => rmSync(dir, { recursive: true, force: true }) };
}

export const clientOf = (url, token = null) => ({
  ...createCoreClient({ baseUrl: url, token: () => token, timeoutMs: 60_000 }),
  token,
});

export async function signIn(url, code) {
  return clientOf(url, (await clientOf(url).call("POST /admin/sign-in", { body: { code } })).token);
}

/** Waits until Core has committed all of a Leaf's journal and records. */
export async function synced(api, timeoutMs = 90_000) {
  for (const endMs = Date.now() + timeoutMs; ; await sleep(50)) {
    const { core } = await api.call("GET /core");
    if (core?.state === "online" && core.behind.events === 0 && !core.hasRecordsToSend) return core;
    if (Date.now() > endMs) throw new Error(`Not in step with Core: ${JSON.stringify(core)}`);
  }
}

/** Adds a venue to Core and enrols this Leaf as it. Returns its id. */
export async function join(admin, api, name) {
  const { id, enrolment } = await admin.call("POST /admin/venues", { body: { name } });
  await api.call("POST /core/enrol", { body: { code: enrolment.code } });
  await synced(api);
  return id;
}

/** The built `felt core`. With `--local`, `admin` is signed in; stop it with SIGTERM, or its servers stay. */
export async function serveCore(env, args = ["--local"]) {
  const addresses = { CORE_ADDR: "127.0.0.1:0", CORE_LINK_ADDR: "127.0.0.1:0" };
  const { child, output, exited } = spawnFelt(["core", ...args], { ...addresses, ...env });
  await new Promise((resolve, reject) => {
    child.stdout.on("data", () => /Sign in/.test(output.stdout) && resolve());
    void exited.then(({ stderr }) => reject(new Error(`Core stopped: ${stderr}`)));
  });
  const [, url] = /serving at (\S+)/.exec(output.stdout);
  const [, code] = /\/admin#(\S+)/.exec(output.stdout) ?? [];
  return {
    ...{ url, output, pid: child.pid, admin: code && (await signIn(url, code)) },
    kill: (signal = "SIGTERM") => (child.kill(signal), exited),
  };
}
