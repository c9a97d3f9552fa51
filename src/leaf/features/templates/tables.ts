import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Kind } from "#domain/structures/blocks.ts";

export const library = sqliteTable("library", {
  id: text("id").primaryKey(),
  kind: text("kind").$type<Kind>().notNull(),
  content: text("content", { mode: "json" }).notNull(),
  createdAtMs: integer("created_at_ms").notNull(),
  updatedAtMs: integer("updated_at_ms").notNull(),
});
