import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const playerClaims = sqliteTable("player_claims", {
  playerId: text("player_id").primaryKey(),
  /** Rises with each new PIN. */
  serial: integer("serial").notNull(),
  isClaimed: integer("is_claimed", { mode: "boolean" }).notNull(),
});

export const playerPhones = sqliteTable("player_phones", {
  tokenHash: text("token_hash").notNull(),
  playerId: text("player_id").notNull(),
  nudgeKey: text("nudge_key").notNull(),
  expiresAtMs: integer("expires_at_ms").notNull(),
});

export const failuresByName = sqliteTable("claim_failures_by_name", {
  nameKey: text("name_key").notNull(),
  failures: integer("failures").notNull(),
  failedAtMs: integer("failed_at_ms").notNull(),
  forgivenAtMs: integer("forgiven_at_ms"),
});

/** The last hour's wrong guesses, whatever the name. */
export const failuresLately = sqliteTable("claim_failures_lately", {
  addressKey: text("address_key").notNull(),
  isOutside: integer("is_outside", { mode: "boolean" }).notNull(),
  atMs: integer("at_ms").notNull(),
});
