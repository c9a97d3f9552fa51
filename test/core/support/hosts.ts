import { createClient } from "#client/http.ts";
import { spawnFelt } from "../../support/process.ts";

/** The built `felt core host`. It trusts loopback as its proxy, so a test names a venue with no look-up. */
export async function serveHost(env) {
  const { child, output, exited } = spawnFelt(["core", "host"], {
    ...{ CORE_HOST_ADDR: "127.0.0.1:0", FELT_TRUST_PROXY: "127.0.0.1" },
    ...env,
  });
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => {
      const [, printed] = /hosting \S+ at (\S+),/.exec(output.stdout) ?? [];
      if (printed) resolve(printed);
    });
    void exited.then(({ stderr }) => reject(new Error(`The host stopped: ${stderr}`)));
  });
  return {
    ...{ url, output, pid: child.pid },
    signal: (name) => child.kill(name),
    kill: (signal = "SIGKILL") => (child.kill(signal), exited),
  };
}

/** A venue's client, by way of this host. */
export function clientAt({ url }, hostName, token = null) {
  const send = (path, init) =>
    fetch(path, { ...init, headers: { ...init.headers, "x-forwarded-host": hostName } });
  return { ...createClient({ baseUrl: url, token: () => token, timeoutMs: 60_000, send }), token };
}

/** Adds a hosted venue and logs its admin in. `via` gives a client that goes through a host. */
export async function addHosted(admin, host, name) {
  const hostName = `${name.toLowerCase().replace(/\W+/g, "-")}.localhost`;
  const { id, ...added } = await admin.call("POST /admin/hosted-venues", { body: { name, hostName } });
  const logIn = added.logIn ?? (await admin.call("POST /admin/hosted-venues/{id}/reset-pin", { id }));
  const { token } = await clientAt(host, hostName).call("POST /auth/login", { body: logIn });
  const via = (other) => clientAt(other, hostName, token);
  return {
    id,
    hostName,
    logIn,
    via,
    api: via(host),
    view: () => admin.call("GET /admin/hosted-venues/{id}", { id }),
  };
}
