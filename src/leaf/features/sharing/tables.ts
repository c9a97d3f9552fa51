import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Shared } from "#contract/core/sharing.ts";
import type { SharedKind } from "#contract/sharing.ts";

export const sharedOffers = sqliteTable("shared_offers", {
  id: text("id").primaryKey(),
  kind: text("kind").$type<SharedKind>().notNull(),
  name: text("name").notNull(),
});

export const sharedCopies = sqliteTable("shared_copies", {
  key: text("key").primaryKey(),
  shared: text("shared", { mode: "json" }).$type<Shared>().notNull(),
  partIds: text("part_ids", { mode: "json" }).$type<string[]>().notNull(),
});

export type OfferRow = typeof sharedOffers.$inferSelect;
export type CopyRow = typeof sharedCopies.$inferSelect;
