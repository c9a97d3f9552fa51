import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/**
 * - `carried`: it came from another database, and the running venue has yet to act on it.
 * - `erased`: the rows are done.
 * - `swept`: so is the file.
 * - `done`: so are the backups beside it.
 */
export type Stage = "carried" | "erased" | "swept" | "done";

export const erasures = sqliteTable("erasures", {
  playerId: text("player_id").primaryKey(),
  atMs: integer("at_ms").notNull(),
  stage: text("stage").$type<Stage>().notNull(),
});

export const requests = sqliteTable("erasure_requests", {
  playerId: text("player_id").primaryKey(),
  atMs: integer("at_ms").notNull(),
});

/** What the sweep has yet to look for in the kept import files. */
export const searches = sqliteTable("erasure_searches", { traces: text("traces").notNull() });
