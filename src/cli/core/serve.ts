import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { FastifyInstance } from "fastify";
import { createCore } from "#core/core.ts";
import { makeSignInCode } from "#core/features/admins/index.ts";
import { startLocalServers } from "#core/local/index.ts";
import { readKeyring } from "#core/platform/keys/keyring.ts";
import { lanUrl } from "#leaf/platform/lan.ts";
import type { Address } from "../environment.ts";
import { explainListenError, untilStopped } from "../listen.ts";
import { trustOf } from "../network.ts";
import { release } from "../release.ts";
import { startLocalHost } from "./local-host.ts";
import { createFaultLog } from "./log.ts";
import { meshOf } from "./mesh-settings.ts";
import { providerOf } from "./provider.ts";
import { addressesOf, coreDirOf, originOf, serverUrlOf } from "./settings.ts";

const publicDir = fileURLToPath(new URL("../core-public", import.meta.url));

/** Returns the host and port at which others reach it. */
async function listenOn(server: FastifyInstance, address: Address, variable: string): Promise<string> {
  const { host = "0.0.0.0" } = address;
  await server.listen({ host, port: address.port, backlog: 4096 }).catch((error: unknown) => {
    throw explainListenError(error, address, variable);
  });
  return new URL(lanUrl({ address: host, port: (server.server.address() as AddressInfo).port })).host;
}

export const signInUrl = (pages: string, code: string): string => `${pages}/admin#${code}`;

export async function serveCore(args: string[]): Promise<void> {
  const { local: isLocal } = parseArgs({ args, options: { local: { type: "boolean" } } }).values;
  const { env } = process;
  const [dir, addresses, stopped] = [coreDirOf(env), addressesOf(env), untilStopped()];
  const urls = {
    pages: originOf(env, "CORE_URL", ["https", "http"]) ?? "",
    link: originOf(env, "CORE_LINK_URL", ["https"]) ?? "",
    broker: originOf(env, "CORE_BROKER_URL", ["tls"]) ?? "",
  };
  const trustsProxy = trustOf(env);
  const mesh = meshOf(env);
  const provider = providerOf(env);
  const isOnLoopback = addresses.link.host === "127.0.0.1";
  const local = isLocal ? await startLocalServers(dir, isOnLoopback ? "127.0.0.1" : "0.0.0.0") : null;
  try {
    const { databaseUrl, natsUrl } = local ?? {
      databaseUrl: serverUrlOf(env, "databaseUrl"),
      natsUrl: serverUrlOf(env, "natsUrl"),
    };
    const core = await createCore({
      ...{ databaseUrl, natsUrl, urls, publicDir, trustsProxy, keyring: readKeyring(dir) },
      ...{ version: release.version, onError: createFaultLog(), mesh, provider },
    });
    try {
      const pages = await listenOn(core.servers.pages, addresses.pages, "CORE_ADDR");
      urls.pages ||= `http://${pages}`;
      const link = await listenOn(core.servers.link, addresses.link, "CORE_LINK_ADDR");
      urls.link ||= `https://${link}`;
      urls.broker ||= `tls://${new URL(urls.link).hostname}:${new URL(natsUrl.split(",")[0] ?? "").port || "4222"}`;
      const code = local && !provider && (await makeSignInCode(core.platform.db, "Admin"));
      console.log(
        [
          `\nFelt Core is serving at ${urls.pages}\n`,
          `  Venues   ${urls.link} and ${urls.broker}`,
          `  Data     ${dir}`,
          code
            ? `  Sign in  ${signInUrl(urls.pages, code)} (once, within 15 minutes)`
            : `  Sign in  ${provider ? `at ${urls.pages}/admin` : "with felt core sign-in"}`,
          "",
        ].join("\n"),
      );
      const stopHost = local && startLocalHost(env, urls.link);
      await stopped;
      await stopHost?.();
    } finally {
      await core.close();
    }
  } finally {
    await local?.stop();
  }
}
