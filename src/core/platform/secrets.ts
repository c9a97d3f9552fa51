import { createCipheriv, createDecipheriv, createHmac, hash, hkdfSync, randomBytes } from "node:crypto";

/**
 * PostgreSQL keeps deleted values in dead rows, its log, replicas and dumps, where nothing can scrub them. So whatever
 * could name a person reaches it only sealed, with a key that it never sees.
 */
export interface Secrets {
  /** Any JSON value. */
  seal: (value: unknown) => Buffer;
  unseal: (sealed: Buffer) => unknown;
  sealBytes: (bytes: Uint8Array) => Buffer;
  unsealBytes: (sealed: Buffer) => Buffer;
  /** The same for the same text, and of no use without the key: for finding a row by a sealed value. */
  blind: (text: string) => string;
}

/** The first byte of a sealed value, so that the scheme can change. */
const SCHEME = Buffer.of(1);
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

export const newToken = (): string => randomBytes(24).toString("base64url");

/** Tokens are random, so a quick hash is enough. */
export const hashOf = (token: string | Uint8Array): string => hash("sha256", token, "base64url");

export function createSecrets({ masterKey }: { masterKey: string }): Secrets {
  const keyFor = (use: string): Buffer =>
    Buffer.from(hkdfSync("sha256", Buffer.from(masterKey, "base64"), "", use, 32));
  const [sealKey, blindKey] = [keyFor("seal"), keyFor("blind")];

  function sealBytes(bytes: Uint8Array): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", sealKey, nonce);
    return Buffer.concat([SCHEME, nonce, cipher.update(bytes), cipher.final(), cipher.getAuthTag()]);
  }

  function unsealBytes(sealed: Buffer): Buffer {
    const start = SCHEME.length + NONCE_BYTES;
    const decipher = createDecipheriv("aes-256-gcm", sealKey, sealed.subarray(SCHEME.length, start));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(sealed.subarray(start, -TAG_BYTES)), decipher.final()]);
  }

  return {
    sealBytes,
    unsealBytes,
    seal: (value) => sealBytes(Buffer.from(JSON.stringify(value))),
    unseal: (sealed) => JSON.parse(unsealBytes(sealed).toString()) as unknown,
    blind: (text) => createHmac("sha256", blindKey).update(text).digest("base64url"),
  };
}
