import { integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { FormulaProblem } from "#domain/formula/fault.ts";
import type { Line } from "#domain/leagues/lines.ts";
import type { ROLES, Rules } from "#domain/leagues/rules.ts";
import type { Currency } from "#domain/money/currency.ts";
import type { Score } from "#domain/points/score.ts";

export type Role = (typeof ROLES)[number];

/** Taken out by hand, or corrected while its season was archived. */
export type Mark = "leftOut" | "stale";

export const leagues = sqliteTable("leagues", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  description: text("description").notNull(),
  isPublic: integer("is_public", { mode: "boolean" }).notNull(),
  newcomers: text("newcomers").$type<Role>().notNull(),
});

export const leagueRoles = sqliteTable("league_roles", {
  leagueId: text("league_id").notNull(),
  playerId: text("player_id").notNull(),
  role: text("role").$type<Role>().notNull(),
});

export const seasons = sqliteTable("seasons", {
  id: text("id").primaryKey(),
  leagueId: text("league_id").notNull(),
  name: text("name").notNull(),
  startsOn: text("starts_on").notNull(),
  endsOn: text("ends_on"),
  rules: text("rules", { mode: "json" }).$type<Rules>().notNull(),
  currency: text("currency", { mode: "json" }).$type<Currency>().notNull(),
  /** Null until it is archived. Then, who its guests were, so that a later change of role leaves its table alone. */
  archivedGuests: text("archived_guests", { mode: "json" }).$type<string[]>(),
});

export const seasonNights = sqliteTable("season_nights", {
  seasonId: text("season_id").notNull(),
  tournamentId: text("tournament_id").notNull(),
  atMs: integer("at_ms").notNull(),
  date: text("date").notNull(),
  formula: text("formula"),
  weight: real("weight").notNull(),
  status: text("status").$type<"scored" | "waiting" | "blocked">().notNull(),
  problem: text("problem", { mode: "json" }).$type<FormulaProblem & { playerId: string | null }>(),
  lines: text("lines", { mode: "json" }).$type<Line[]>().notNull(),
  /** With their working, which is large: read it only for one player's figures. */
  scores: text("scores", { mode: "json" }).$type<Score[]>().notNull(),
});

export const seasonNightMarks = sqliteTable("season_night_marks", {
  seasonId: text("season_id").notNull(),
  tournamentId: text("tournament_id").notNull(),
  mark: text("mark").$type<Mark>().notNull(),
});

export const seasonAdjustments = sqliteTable("season_adjustments", {
  id: text("id").primaryKey(),
  seasonId: text("season_id").notNull(),
  playerId: text("player_id").notNull(),
  tournamentId: text("tournament_id"),
  points: integer("points").notNull(),
  reason: text("reason").notNull(),
  atMs: integer("at_ms").notNull(),
  operatorId: text("operator_id"),
});

export type LeagueRow = typeof leagues.$inferSelect;
export type SeasonRow = typeof seasons.$inferSelect;
export type NightRow = typeof seasonNights.$inferSelect;
export type AdjustmentRow = typeof seasonAdjustments.$inferSelect;
