// First, before the rest has loaded.
import "./small-heap.ts";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { createHost } from "#core/host/index.ts";
import { readKeyring } from "#core/platform/keys/keyring.ts";
import { isEverywhere, urlOf } from "#leaf/platform/lan.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { readAddress } from "../environment.ts";
import { explainListenError, untilStopped } from "../listen.ts";
import { trustOf } from "../network.ts";
import { publicDir, release, workerFile } from "../release.ts";
import { run } from "../run.ts";
import { createFaultLog } from "./log.ts";
import { addressesOf, coreDirOf, originOf, serverUrlOf } from "./settings.ts";

type Env = NodeJS.ProcessEnv;

function millisecondsOf(env: Env, variable: string, usualSeconds: number): number {
  const seconds = Number(env[variable] || usualSeconds);
  if (!(seconds >= 1 && seconds <= 86_400))
    throw new PlainError(`${variable} must be from 1 to 86400, not ${env[variable] ?? ""}.`);
  return seconds * 1000;
}

function patternOf({ CORE_HOSTED_URL: text }: Env): string | undefined {
  if (!text) return undefined;
  const [, pattern] = /^(https?:\/\/\*(?:\.[a-z\d-]+)+(?::\d{1,5})?)\/?$/.exec(text.toLowerCase()) ?? [];
  if (!pattern)
    throw new PlainError(`CORE_HOSTED_URL must look like https://*.venues.example.com, not ${text}.`);
  return pattern;
}

/** Beside `felt core --local`, it also ends when that does. */
const untilOrphaned = (): Promise<void> => new Promise((ended) => process.once("disconnect", ended));

async function serveHost(): Promise<void> {
  const { env } = process;
  const [coreDir, stopped] = [coreDirOf(env), Promise.race([untilStopped(), untilOrphaned()])];
  const address = readAddress("CORE_HOST_ADDR", env.CORE_HOST_ADDR || "127.0.0.1:8102", 8102);
  const [dir, pattern] = [resolve(env.CORE_HOST_DIR || join(coreDir, "hosted")), patternOf(env)];
  const peerUrl = originOf(env, "CORE_HOST_PEER_URL", ["http"]);
  const link = originOf(env, "CORE_LINK_URL", ["https"]) ?? `https://127.0.0.1:${addressesOf(env).link.port}`;
  const onError = createFaultLog();
  const host = await createHost({
    ...{ dir, release, workerFile, publicDir, onError, version: release.version, trustsProxy: trustOf(env) },
    ...{ databaseUrl: serverUrlOf(env, "databaseUrl"), natsUrl: "", keyring: readKeyring(coreDir) },
    urls: { link, pages: "", broker: "" },
    leaseMs: millisecondsOf(env, "CORE_HOST_LEASE_SECONDS", 10),
    idleMs: millisecondsOf(env, "CORE_HOST_IDLE_SECONDS", 600),
  });
  try {
    const { host: at = "0.0.0.0" } = address;
    await host.app.listen({ host: at, port: address.port, backlog: 4096 }).catch((error: unknown) => {
      throw explainListenError(error, address, "CORE_HOST_ADDR");
    });
    const { port } = host.app.server.address() as AddressInfo;
    const addresses = {
      url: peerUrl ?? urlOf("http", isEverywhere(at) ? "127.0.0.1" : at, port),
      pattern: pattern ?? `http://*.localhost:${port}`,
    };
    await host.start(addresses);
    // One venue's fault must not stop the others' clocks.
    process.on("uncaughtException", onError);
    console.log(`Felt is hosting ${addresses.pattern} at ${addresses.url}, from ${dir}`);
    await stopped;
  } finally {
    await host.close();
    if (process.connected) process.disconnect();
  }
}

run(serveHost);
