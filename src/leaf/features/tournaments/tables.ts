import { integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { TicketView } from "#contract/tickets.ts";
import type { NightRecord } from "#domain/history/record.ts";
import type { Currency } from "#domain/money/currency.ts";
import type { Account } from "#domain/money/ledger.ts";
import type { Money } from "#domain/money/money.ts";
import type { Tournament } from "#domain/tournament/state.ts";

export const tournaments = sqliteTable("tournaments", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  stage: text("stage").$type<Tournament["stage"]>().notNull(),
  importedState: text("imported_state").$type<NightRecord["state"]>(),
  currency: text("currency", { mode: "json" }).$type<Currency>().notNull(),
  createdPosition: integer("created_position").notNull(),
  createdAtMs: integer("created_at_ms").notNull(),
  startedAtMs: integer("started_at_ms"),
  finishedAtMs: integer("finished_at_ms"),
  entries: integer("entries").notNull(),
  prizePool: integer("prize_pool").notNull(),
});

export const results = sqliteTable("results", {
  tournamentId: text("tournament_id").notNull(),
  playerId: text("player_id").notNull(),
  entryId: text("entry_id").notNull(),
  place: integer("place"),
  prize: integer("prize").$type<Money>().notNull(),
  knockouts: real("knockouts").notNull(),
  bountyWon: integer("bounty_won").$type<Money>().notNull(),
  points: integer("points").notNull(),
  entries: integer("entries").notNull(),
  rebuys: integer("rebuys").notNull(),
  addOns: integer("add_ons").notNull(),
  spent: integer("spent").notNull(),
  sidePrizes: integer("side_prizes").notNull(),
  /** Players, not entries. */
  fieldSize: integer("field_size").notNull(),
  isFinalTable: integer("is_final_table", { mode: "boolean" }).notNull(),
});

export const ledger = sqliteTable("ledger", {
  position: integer("position").notNull(),
  tournamentId: text("tournament_id").notNull(),
  currency: text("currency").notNull(),
  from: text("from_account").$type<Account>().notNull(),
  to: text("to_account").$type<Account>().notNull(),
  amount: integer("amount").notNull(),
});

/** A ticket is won in one tournament and used in another, so only the venue can say that it is used once. */
export const tickets = sqliteTable("tickets", {
  serial: integer("serial").primaryKey(),
  id: text("id").notNull(),
  wonIn: text("won_in").notNull(),
  playerId: text("player_id").notNull(),
  value: integer("value").$type<Money>().notNull(),
  target: text("target").notNull(),
  issuedAtMs: integer("issued_at_ms").notNull(),
  status: text("status").$type<TicketView["status"]>().notNull(),
  usedIn: text("used_in"),
});
