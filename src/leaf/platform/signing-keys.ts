import { KeyObject, webcrypto } from "node:crypto";

export const P256 = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

export const newKeys = (): Promise<webcrypto.CryptoKeyPair> =>
  webcrypto.subtle.generateKey(P256, true, ["sign", "verify"]);

export const pemOf = (key: webcrypto.CryptoKey): string =>
  KeyObject.from(key).export({ type: "pkcs8", format: "pem" }).toString();
