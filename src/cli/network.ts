import { resolve } from "node:path";
import type { NetworkSettings } from "#leaf/features/network/index.ts";
import type { TrustsProxy } from "#leaf/platform/http/site.ts";
import { rangesOf } from "#leaf/platform/lan.ts";
import type { IsInside } from "#leaf/platform/outside.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { readAddress } from "./environment.ts";

function nameOf({ FELT_NAME }: NodeJS.ProcessEnv): string | undefined {
  const name = (FELT_NAME || "felt").toLowerCase().replace(/\.local\.?$/, "");
  if (!/^[a-z\d]([a-z\d-]{0,38}[a-z\d])?$/.test(name))
    throw new PlainError(
      `FELT_NAME must be off, or up to 40 letters, digits and hyphens, not ${FELT_NAME ?? ""}.`,
    );
  return ["off", "false", "no", "0"].includes(name) ? undefined : name;
}

export function givenUrlOf({ FELT_URL }: NodeJS.ProcessEnv): string | undefined {
  if (!FELT_URL) return undefined;
  const url = URL.canParse(FELT_URL) ? new URL(FELT_URL) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new PlainError(`FELT_URL must look like https://poker.example.com, with no path, not ${FELT_URL}.`);
  return url.origin;
}

function rangesIn(env: NodeJS.ProcessEnv, variable: string, whose: string): TrustsProxy | undefined {
  const text = env[variable];
  if (!text) return undefined;
  try {
    return rangesOf(text.split(/[\s,]+/).filter(Boolean));
  } catch {
    throw new PlainError(
      `${variable} must list ${whose} addresses or ranges, as in 127.0.0.1,10.0.0.0/24, not ${text}.`,
    );
  }
}

export const trustOf = (env: NodeJS.ProcessEnv): TrustsProxy | undefined =>
  rangesIn(env, "FELT_TRUST_PROXY", "the proxy's");

function filesOf({ HTTPS_CERT_FILE, HTTPS_KEY_FILE }: NodeJS.ProcessEnv): string[] | undefined {
  if (HTTPS_CERT_FILE)
    return [HTTPS_CERT_FILE, HTTPS_KEY_FILE].flatMap((path) => (path ? resolve(path) : []));
  if (HTTPS_KEY_FILE) throw new PlainError("HTTPS_KEY_FILE needs HTTPS_CERT_FILE beside it.");
  return undefined;
}

/** The part of a venue's dependencies that says how it meets the network. */
export function networkOf(env: NodeJS.ProcessEnv): {
  network: NetworkSettings;
  trustsProxy: TrustsProxy | undefined;
  isInside: IsInside | undefined;
} {
  return {
    trustsProxy: trustOf(env),
    isInside: rangesIn(env, "FELT_INSIDE", "the venue's own"),
    network: {
      name: nameOf(env),
      url: givenUrlOf(env),
      httpsAddress: env.HTTPS_ADDR ? readAddress("HTTPS_ADDR", env.HTTPS_ADDR, 8443) : undefined,
      certificateFiles: filesOf(env),
      say: (sentence) => console.log(sentence),
    },
  };
}
