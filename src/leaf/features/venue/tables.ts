import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Currency } from "#domain/money/currency.ts";

export const venue = sqliteTable("venue", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  currency: text("currency", { mode: "json" }).$type<Currency>().notNull(),
  timeZone: text("time_zone").notNull(),
  locale: text("locale").notNull(),
  cashUnit: integer("cash_unit").notNull(),
  countsBlind: integer("counts_blind", { mode: "boolean" }).notNull(),
  isSetUp: integer("is_set_up", { mode: "boolean" }).notNull(),
});
