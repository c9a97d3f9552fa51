import { createHash, generateKeyPairSync, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:tls";
import { CODE_PREFIX, codeContentSchema, LINK_NAME, type IssuedKeys } from "#contract/core/enrolment.ts";
import { refuse, refuseField } from "#domain/refusal.ts";
import { hostOf } from "#leaf/platform/outbound/address.ts";
import { createCaller, unreachable, type Ask } from "./caller.ts";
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

/** Mail and chat programs break lines and add quotes. */
function readCode(text: string): { url: string; pin: string; secret: string } {
  const packed = text.replace(/\s/g, "");
  const start = packed.indexOf(CODE_PREFIX);
  try {
    const json = Buffer.from(
      /^[\w-]*/.exec(packed.slice(start + CODE_PREFIX.length))?.[0] ?? "",
      "base64url",
    );
    const [url, pin, secret] = codeContentSchema.parse(start < 0 ? null : JSON.parse(json.toString()));
    return { url, pin, secret };
  } catch {
    return refuseField("code", `Must be the whole code from Core's admin, which starts with ${CODE_PREFIX}`);
  }
}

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
    if (!raw || createHash("sha256").update(raw).digest("base64url") !== pin)
      refuse("core_unknown", `What answers at ${url.host} is not the Core that made this code.`);
    return new X509Certificate(raw).toString();
  } finally {
    socket.on("error", () => undefined).destroy();
  }
}

export type NewKeys = Omit<Keys, "issuedAtMs">;

const withPair = (
  { venueId, certificate, apiKey, expiresAt }: IssuedKeys,
  { privateKey }: KeyPair,
): Omit<NewKeys, "url" | "authority"> => ({
  ...{ venueId, certificate, apiKey, expiresAt, privateKey },
});

/** With the same `pair`, a code whose answer was lost works again. */
export async function enrol(code: string, leafId: string, pair: KeyPair): Promise<NewKeys> {
  const { url, pin, secret } = readCode(code);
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
