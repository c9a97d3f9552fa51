import { generateKeyPairSync, hash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:tls";
import { LINK_NAME, type IssuedKeys } from "#contract/core/enrolment.ts";
import { refuse } from "#domain/refusal.ts";
import { hostOf } from "#leaf/platform/outbound/address.ts";
import { createCaller, unreachable, type Ask } from "./caller.ts";
import type { Code } from "./code.ts";
import type { Keys } from "./tables.ts";

const CONNECT_MS = 7000;

export interface KeyPair {
  publicKey: string;
  privateKey: string;
}

export const newKeyPair = (): KeyPair =>
  generateKeyPairSync("ec", {
    namedCurve: "P-256",
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
  });

const pinOf = (raw: Buffer): string => hash("sha256", raw, "base64url");

export const isMadeBy = ({ pin }: Code, authority: string): boolean =>
  pinOf(new X509Certificate(authority).raw) === pin;

/** Sends nothing: it only reads the certificates that are shown, and keeps the one that the code names. */
async function fetchAuthority(address: string, pin: string): Promise<string> {
  const url = new URL(address);
  const socket = connect({
    host: hostOf(url),
    port: Number(url.port || 443),
    servername: LINK_NAME,
    rejectUnauthorized: false,
  });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(CONNECT_MS) }).catch(() =>
      Promise.reject(unreachable(`Core, at ${url.host},`)),
    );
    const raw = (socket.getPeerCertificate(true).issuerCertificate as { raw: Buffer } | undefined)?.raw;
    if (!raw || pinOf(raw) !== pin)
      refuse(
        "core_unknown",
        `What answers at ${url.host} is not the Core that made this code. Ask its admin for a new code.`,
      );
    return new X509Certificate(raw).toString();
  } finally {
    socket.on("error", () => undefined).destroy();
  }
}

export type NewKeys = Omit<Keys, "issuedAtMs">;

const withPair = (
  { venueId, certificate, apiKey, expiresAt }: IssuedKeys,
  { privateKey }: KeyPair,
): Omit<NewKeys, "url" | "authority"> => ({ venueId, certificate, apiKey, expiresAt, privateKey });

/** With the same `pair`, a code whose answer was lost works again. */
export async function enrol({ url, pin, secret }: Code, leafId: string, pair: KeyPair): Promise<NewKeys> {
  const core = { url, authority: await fetchAuthority(url, pin) };
  const body = { secret, leafId, publicKey: pair.publicKey };
  return { ...core, ...withPair(await createCaller(core, "").ask("POST /link/enrol", { body }), pair) };
}

export async function rotate({ url, authority }: Keys, ask: Ask): Promise<NewKeys> {
  const pair = newKeyPair();
  return {
    url,
    authority,
    ...withPair(await ask("POST /link/rotate", { body: { publicKey: pair.publicKey } }), pair),
  };
}
