import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const finishes = sqliteTable("finishes", {
  tournamentId: text("tournament_id").primaryKey(),
  atMs: integer("at_ms").notNull(),
  chips: integer("chips").notNull(),
  bigBlind: integer("big_blind").notNull(),
  ante: integer("ante").notNull(),
  bbAnte: integer("bb_ante").notNull(),
  levelSeconds: integer("level_seconds").notNull(),
  entries: integer("entries").notNull(),
  elapsedMs: integer("elapsed_ms").notNull(),
});

export const closingTime = sqliteTable("closing_time", {
  id: integer("id").primaryKey(),
  timeOfDay: text("time_of_day"),
});
