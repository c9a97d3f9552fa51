import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ReceiptView } from "#contract/receipts.ts";

/** What was printed, less the names of people, which are looked up on reading. */
export type ReceiptContent = Pick<
  ReceiptView,
  | "kind"
  | "tournamentName"
  | "currency"
  | "amount"
  | "lines"
  | "tender"
  | "chips"
  | "bountyChips"
  | "seat"
  | "alternateNumber"
>;

export const receipts = sqliteTable("receipts", {
  serial: integer("serial").primaryKey(),
  number: text("number").notNull(),
  actionId: text("action_id").notNull(),
  tournamentId: text("tournament_id").notNull(),
  playerId: text("player_id").notNull(),
  operatorId: text("operator_id"),
  atMs: integer("at_ms").notNull(),
  content: text("content", { mode: "json" }).$type<ReceiptContent>().notNull(),
  /** The sale or payment that it is about, which its corrections share. */
  subjectId: text("subject_id").notNull(),
  corrects: text("corrects"),
  wasPrinted: integer("was_printed", { mode: "boolean" }).notNull(),
});

export const printers = sqliteTable("printers", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  host: text("host").notNull(),
  port: integer("port").notNull(),
  paperWidthMm: integer("paper_width_mm").$type<58 | 80>().notNull(),
  printsEverySale: integer("prints_every_sale", { mode: "boolean" }).notNull(),
  printsCopy: integer("prints_copy", { mode: "boolean" }).notNull(),
  operatorId: text("operator_id"),
});

export type Printer = typeof printers.$inferSelect;
