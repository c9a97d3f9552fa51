import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ROLES } from "#domain/roles.ts";

export const operators = sqliteTable("operators", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  role: text("role", { enum: ROLES }).notNull(),
  pinHash: text("pin_hash").notNull(),
  isDisabled: integer("is_disabled", { mode: "boolean" }).notNull(),
});

/** The devices on which an operator has logged in. The id is a hash of the key that the device keeps. */
export const devices = sqliteTable("devices", {
  id: text("id").notNull(),
  operatorId: text("operator_id").notNull(),
  name: text("name").notNull(),
});

export const sessions = sqliteTable("sessions", {
  id: text("id").primaryKey(),
  operatorId: text("operator_id").notNull(),
  deviceId: text("device_id").notNull(),
  expiresAtMs: integer("expires_at_ms").notNull(),
});

/** A revoked token's row stays, since the journal names it as an author. */
export const apiTokens = sqliteTable("api_tokens", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  role: text("role", { enum: ROLES }).notNull(),
  site: text("site"),
  secretHash: text("secret_hash").notNull(),
  ending: text("ending").notNull(),
  issuerId: text("issuer_id").notNull(),
  issuedAtMs: integer("issued_at_ms").notNull(),
  expiresAtMs: integer("expires_at_ms"),
  lastUsedAtMs: integer("last_used_at_ms"),
  revokedAtMs: integer("revoked_at_ms"),
});
