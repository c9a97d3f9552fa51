import { resolve } from "node:path";
import { localUrlsIn } from "#core/local/index.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { readAddress, type Address } from "../environment.ts";

type Env = NodeJS.ProcessEnv;

export const coreDirOf = (env: Env): string => resolve(env.CORE_DIR || "core-data");

/** On loopback unless told otherwise: the pages are plain HTTP, for a proxy to stand before. */
export function addressesOf(env: Env): Record<"pages" | "link", Address> {
  return {
    pages: readAddress("CORE_ADDR", env.CORE_ADDR || "127.0.0.1:8100", 8100),
    link: readAddress("CORE_LINK_ADDR", env.CORE_LINK_ADDR || "127.0.0.1:8101", 8101),
  };
}

export function originOf(env: Env, variable: string, protocols: string[]): string | undefined {
  const text = env[variable];
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url?.host || !protocols.includes(url.protocol.slice(0, -1)) || !["", "/"].includes(url.pathname))
    throw new PlainError(
      `${variable} must look like ${protocols[0] ?? ""}://core.example.com, with no path, not ${text}.`,
    );
  return `${url.protocol}//${url.host}`;
}

const VARIABLES = { databaseUrl: "CORE_DATABASE_URL", ownerUrl: "CORE_OWNER_URL", natsUrl: "CORE_NATS_URL" };

/** As given, or else that of the servers which `felt core --local` runs from this folder. */
export function serverUrlOf(env: Env, which: keyof typeof VARIABLES): string {
  const url = env[VARIABLES[which]] || localUrlsIn(coreDirOf(env))?.[which];
  if (!url) throw new PlainError(`Set ${VARIABLES[which]}, or run felt core --local to try Core out.`);
  return url;
}
