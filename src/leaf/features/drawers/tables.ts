import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { DrawerLine } from "#contract/drawers.ts";
import type { Currency } from "#domain/money/currency.ts";

export const drawers = sqliteTable("drawers", {
  serial: integer("serial").primaryKey(),
  id: text("id").notNull(),
  name: text("name").notNull(),
  currency: text("currency", { mode: "json" }).$type<Currency>().notNull(),
  ownerId: text("owner_id").notNull(),
  openedAtMs: integer("opened_at_ms").notNull(),
  closedAtMs: integer("closed_at_ms"),
});

export type Drawer = typeof drawers.$inferSelect;

/** What was done to a drawer by hand. Its sales and payments are in the ledger. */
export const drawerLines = sqliteTable("drawer_lines", {
  position: integer("position").primaryKey(),
  drawerId: text("drawer_id").notNull(),
  kind: text("kind").$type<DrawerLine["kind"]>().notNull(),
  amount: integer("amount").notNull(),
  expected: integer("expected"),
  ownerId: text("owner_id").notNull(),
  nextOwnerId: text("next_owner_id"),
});

export const seasonWithdrawals = sqliteTable("season_withdrawals", {
  position: integer("position").primaryKey(),
  id: text("id").notNull(),
  currency: text("currency", { mode: "json" }).$type<Currency>().notNull(),
  amount: integer("amount").notNull(),
  isUndone: integer("is_undone", { mode: "boolean" }).notNull(),
});
