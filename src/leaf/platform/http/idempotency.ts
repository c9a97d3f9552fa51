import { hash } from "node:crypto";
import { and, eq, sql } from "drizzle-orm";
import type { Database } from "../storage/database.ts";
import { insertInto, prepared } from "../storage/prepared.ts";
import { savedReplies } from "../storage/tables.ts";
import { Problem } from "./problem.ts";

/** Counted and not timed, so that a step of the wall clock cannot make a key expire. */
const REPLIES_KEPT = 20_000;

/** In place of the fingerprint of a reply that an erasure has blanked. Its key stays spent. */
export const FORGOTTEN = "";

const findReply = prepared((db) =>
  db
    .select()
    .from(savedReplies)
    .where(
      and(
        eq(savedReplies.operatorId, sql.placeholder("operatorId")),
        eq(savedReplies.key, sql.placeholder("key")),
      ),
    )
    .prepare(),
);
const insertReply = insertInto(savedReplies);
const forgetUpTo = prepared((db) =>
  db
    .delete(savedReplies)
    .where(sql`rowid <= ${sql.placeholder("rowid")}`)
    .prepare(),
);

export interface KeyedRequest {
  operatorId: string;
  key: string;
  route: string;
  params: unknown;
  body: unknown;
}

export function readIdempotencyKey(header: string | string[] | undefined): string | undefined {
  if (header === undefined) return undefined;
  if (typeof header === "string" && /^[\x20-\x7e]{1,200}$/.test(header)) return header;
  throw new Problem(400, "invalid_idempotency_key", "An Idempotency-Key is 1 to 200 plain characters.");
}

function fingerprintOf({ route, params, body }: KeyedRequest): string {
  // A fast hash of a six-digit PIN would give the PIN away, and one of a passphrase would help to guess it.
  const text = JSON.stringify([route, params, body], (name, value: unknown) =>
    /^(pin|newPin|passphrase)$/.test(name) ? undefined : value,
  );
  return hash("sha256", text, "base64url");
}

/** The reply that this key already got, if any. */
export function savedReply(db: Database, request: KeyedRequest): { reply: unknown } | undefined {
  const saved = findReply(db).get({ operatorId: request.operatorId, key: request.key });
  if (saved?.fingerprint === FORGOTTEN) {
    throw new Problem(
      409,
      "reply_erased",
      "This was already done. Its reply named a player who has since been erased.",
    );
  }
  if (saved && saved.fingerprint !== fingerprintOf(request)) {
    throw new Problem(
      422,
      "idempotency_key_reused",
      "This Idempotency-Key was already used for a different request.",
    );
  }
  return saved;
}

/** Call inside the command's own transaction: the change and its reply are saved together or not at all. */
export function saveReply(db: Database, request: KeyedRequest, reply: unknown): void {
  const { operatorId, key } = request;
  const { lastInsertRowid } = insertReply(db, {
    operatorId,
    key,
    fingerprint: fingerprintOf(request),
    reply,
  });
  forgetUpTo(db).run({ rowid: Number(lastInsertRowid) - REPLIES_KEPT });
}
