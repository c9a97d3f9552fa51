import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { DeliveryOf } from "#contract/core/deliveries.ts";

export type Terms = DeliveryOf<"series">;
export type Final = NonNullable<Terms["final"]>;

/** What the venue has done about the final that it was offered. */
export interface Hosting {
  finalId: string;
  /** Null if it declined. */
  eventId: string | null;
  matches: { finalistId: string; playerId: string }[];
}

export const series = sqliteTable("series", {
  id: text("id").primaryKey(),
  terms: text("terms", { mode: "json" }).$type<Terms>(),
  answer: text("answer").$type<"accepted" | "declined">(),
  hosting: text("hosting", { mode: "json" }).$type<Hosting>(),
});

export const seriesMarks = sqliteTable("series_marks", {
  seriesId: text("series_id").notNull(),
  targetId: text("target_id").notNull(),
  isMarked: integer("is_marked", { mode: "boolean" }).notNull(),
});

export type SeriesRow = typeof series.$inferSelect;

/** One that Core has not withdrawn. */
export type Offered = SeriesRow & { terms: Terms };
