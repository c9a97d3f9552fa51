import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const coreLink = sqliteTable("core_link", {
  id: integer("id").primaryKey(),
  url: text("url").notNull(),
  authority: text("authority").notNull(),
  venueId: text("venue_id").notNull(),
  certificate: text("certificate").notNull(),
  privateKey: text("private_key").notNull(),
  apiKey: text("api_key").notNull(),
  issuedAtMs: integer("issued_at_ms").notNull(),
  expiresAt: text("expires_at").notNull(),
});

export type Keys = Omit<typeof coreLink.$inferSelect, "id">;

export const coreCursors = sqliteTable("core_cursors", {
  venueId: text("venue_id").primaryKey(),
  name: text("name"),
  coreUrl: text("core_url"),
  committed: integer("committed").notNull().default(0),
  delivered: integer("delivered").notNull().default(0),
});

export type Cursors = typeof coreCursors.$inferSelect;

export const coreDeliveries = sqliteTable("core_deliveries", {
  venueId: text("venue_id").notNull(),
  serial: integer("serial").notNull(),
});
