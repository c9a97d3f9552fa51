import { createHmac, randomBytes } from "node:crypto";
import type { Database } from "#leaf/platform/storage/database.ts";
import { madeOnce } from "#leaf/platform/storage/meta.ts";

/** An HMAC in hex, under a secret of the venue's that is in no journal. */
export type Sign = (purpose: string, ...parts: (string | number)[]) => string;

export function createSigner(db: Database): Sign {
  const secret = Buffer.from(
    madeOnce(db, "claim_key", () => randomBytes(32).toString("hex")),
    "hex",
  );
  return (...message) => createHmac("sha256", secret).update(JSON.stringify(message)).digest("hex");
}
