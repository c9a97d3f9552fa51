// A venue's keys and calls with no venue behind them. It needs no test runner, so benchmarks use it too.
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { CODE_PREFIX } from "#contract/core/enrolment.ts";
import { createCaller } from "#leaf/features/link/caller.ts";

export const REPORT = { version: "0.0.0", running: 0, checks: [] };

/** Enrols with a real code, and returns the keys as a Leaf stores them. */
export async function enrolKeys(code, authority) {
  const [url, , secret] = JSON.parse(Buffer.from(code.slice(CODE_PREFIX.length), "base64url").toString());
  const { publicKey, privateKey } = generateKeyPairSync("ec", {
    namedCurve: "P-256",
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
  });
  const body = { secret, leafId: randomUUID(), publicKey };
  const issued = await createCaller({ url, authority }, "").ask("POST /link/enrol", { body });
  return { ...issued, url, authority, privateKey };
}
