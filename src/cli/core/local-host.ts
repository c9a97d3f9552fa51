import { fork } from "node:child_process";
import { once } from "node:events";
import { addressesOf } from "./settings.ts";

/** Starts `felt core host` beside a local Core, two ports above its pages. Returns what stops it. */
export function startLocalHost(env: NodeJS.ProcessEnv, linkUrl: string): () => Promise<unknown> {
  const { host = "", port } = addressesOf(env).pages;
  const address = `${host.includes(":") ? `[${host}]` : host}:${port === 0 ? 0 : port + 2}`;
  const child = fork(new URL("felt.js", import.meta.url), ["core", "host"], {
    env: { ...env, CORE_HOST_ADDR: env.CORE_HOST_ADDR || address, CORE_LINK_URL: linkUrl },
  });
  const exited = once(child, "exit");
  return () => {
    child.kill();
    return exited;
  };
}
