import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const erasures = sqliteTable("erasures", {
  playerId: text("player_id").primaryKey(),
  atMs: integer("at_ms").notNull(),
});
