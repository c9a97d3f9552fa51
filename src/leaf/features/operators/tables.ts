import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ProviderView } from "#contract/sign-on.ts";
import { ROLES } from "#domain/roles.ts";

export const operators = sqliteTable("operators", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  role: text("role", { enum: ROLES }).notNull(),
  /** Null for someone who comes only by single sign-on. */
  pinHash: text("pin_hash"),
  passphraseHash: text("passphrase_hash"),
  /** A hash of who they are at the provider of single sign-on. */
  account: text("account"),
  isDisabled: integer("is_disabled", { mode: "boolean" }).notNull(),
});

/** The devices on which an operator has logged in. The id is a hash of the key that the device keeps. */
export const devices = sqliteTable("devices", {
  id: text("id").notNull(),
  operatorId: text("operator_id").notNull(),
  name: text("name").notNull(),
  /** From outside, this device and the PIN are enough. */
  isTrusted: integer("is_trusted", { mode: "boolean" }).notNull(),
});

export const sessions = sqliteTable("sessions", {
  id: text("id").primaryKey(),
  operatorId: text("operator_id").notNull(),
  deviceId: text("device_id").notNull(),
  expiresAtMs: integer("expires_at_ms").notNull(),
  isSignedOn: integer("is_signed_on", { mode: "boolean" }).notNull(),
});

export const signOn = sqliteTable("sign_on", {
  id: integer("id").primaryKey(),
  name: text("name").notNull(),
  issuer: text("issuer").notNull(),
  clientId: text("client_id").notNull(),
  clientSecret: text("client_secret"),
  groupsClaim: text("groups_claim").notNull(),
  groups: text("group_roles", { mode: "json" }).$type<ProviderView["groups"]>().notNull(),
  needsSecondFactor: integer("needs_second_factor", { mode: "boolean" }).notNull(),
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
