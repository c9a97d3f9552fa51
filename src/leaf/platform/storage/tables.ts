import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const meta = sqliteTable("meta", {
  key: text("key").primaryKey(),
  value: text("value").notNull(),
});

export const journal = sqliteTable("journal", {
  position: integer("position").primaryKey(),
  epoch: text("epoch").notNull(),
  eventId: text("event_id").notNull(),
  stream: text("stream").notNull(),
  type: text("type").notNull(),
  schemaVersion: integer("schema_version").notNull(),
  commandId: text("command_id").notNull(),
  operatorId: text("operator_id"),
  deviceId: text("device_id"),
  atMs: integer("at_ms").notNull(),
  payload: text("payload", { mode: "json" }).$type<Record<string, unknown>>().notNull(),
});

/** Names, contact details and free text: beside the journal and not in it, so that they can be erased. */
export const journalPersonal = sqliteTable("journal_personal", {
  position: integer("position").primaryKey(),
  subjectId: text("subject_id"),
  details: text("details", { mode: "json" }).$type<Record<string, unknown>>().notNull(),
});

export const savedReplies = sqliteTable("saved_replies", {
  operatorId: text("operator_id").notNull(),
  key: text("key").notNull(),
  fingerprint: text("fingerprint").notNull(),
  reply: text("reply", { mode: "json" }).notNull(),
});

export const sharedItems = sqliteTable("shared_items", {
  id: text("id").primaryKey(),
  kind: text("kind").notNull(),
  sourceId: text("source_id").notNull(),
  sourceItemId: text("source_item_id").notNull(),
  sourceName: text("source_name").notNull(),
  releasedAs: text("released_as"),
});
