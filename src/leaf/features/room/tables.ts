import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const roomTables = sqliteTable("room_tables", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  seats: integer("seats").notNull(),
  lentTo: text("lent_to"),
});
