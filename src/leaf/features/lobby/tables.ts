import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EventChanges } from "#contract/lobby.ts";
import type { Listing } from "#domain/lobby/listing.ts";
import type { Ending, Standing } from "#domain/lobby/queue.ts";
import type { SettingsInput, SettingsPatch } from "#domain/tournament/settings.ts";

export const plans = sqliteTable("event_plans", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  notes: text("notes").notNull(),
  templateId: text("template_id").notNull(),
  /** A copy, so that what was advertised is what is played. */
  template: text("template", { mode: "json" }).$type<SettingsInput>().notNull(),
  settings: text("settings", { mode: "json" }).$type<SettingsPatch>().notNull(),
  firstDate: text("first_date").notNull(),
  lastDate: text("last_date"),
  weekdays: text("weekdays", { mode: "json" }).$type<number[]>().notNull(),
  time: text("time").notNull(),
  isStopped: integer("is_stopped", { mode: "boolean" }).notNull(),
});

export const events = sqliteTable("events", {
  id: text("id").primaryKey(),
  planId: text("plan_id"),
  /** The date that the plan gives it, wherever it has been moved to. */
  planDate: text("plan_date"),
  tournamentId: text("tournament_id"),
  changes: text("changes", { mode: "json" }).$type<EventChanges>().notNull(),
  isSkipped: integer("is_skipped", { mode: "boolean" }).notNull(),
  /** The plan no longer has this date. It stays, so that calendars hear of it. */
  isDropped: integer("is_dropped", { mode: "boolean" }).notNull(),
  listing: text("listing", { mode: "json" }).$type<Listing>().notNull(),
  startsAtMs: integer("starts_at_ms"),
  /** Rises with each change of the listing. */
  sequence: integer("sequence").notNull(),
  revisedAtMs: integer("revised_at_ms").notNull(),
});

export const reservations = sqliteTable("reservations", {
  /** The order of asking. */
  turn: integer("turn").primaryKey(),
  id: text("id").notNull(),
  eventId: text("event_id").notNull(),
  playerId: text("player_id").notNull(),
  status: text("status").$type<Standing["status"]>().notNull(),
  endedBy: text("ended_by").$type<Ending>(),
  hasWaited: integer("has_waited", { mode: "boolean" }).notNull(),
  askedAtMs: integer("asked_at_ms").notNull(),
  changedAtMs: integer("changed_at_ms").notNull(),
});

export const houseRules = sqliteTable("house_rules", {
  id: integer("id").primaryKey(),
  text: text("text").notNull(),
});

export type PlanRow = typeof plans.$inferSelect;
export type EventRow = typeof events.$inferSelect;
export type ReservationRow = typeof reservations.$inferSelect;
