import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ScreenRecord } from "#contract/screens.ts";
import type { ScreenSettings } from "#domain/screens/settings.ts";

export const screens = sqliteTable("screens", {
  id: text("id").primaryKey(),
  /** The key itself is on the screen alone. */
  keyHash: text("key_hash").notNull(),
  name: text("name").notNull(),
  group: text("group_name").notNull(),
  settings: text("settings", { mode: "json" }).$type<ScreenSettings>().notNull(),
  override: text("override", { mode: "json" }).$type<NonNullable<ScreenRecord["override"]>>(),
});

export type ScreenRow = typeof screens.$inferSelect;
