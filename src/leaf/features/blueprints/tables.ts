import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { BlueprintTable } from "#domain/blueprints/tables.ts";

export const blueprints = sqliteTable("blueprints", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  tables: text("tables", { mode: "json" }).$type<BlueprintTable[]>().notNull(),
});
