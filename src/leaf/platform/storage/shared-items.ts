import { and, eq, isNull } from "drizzle-orm";
import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { refuse } from "#domain/refusal.ts";
import type { Database } from "./database.ts";

// Sharing writes this table, and the features whose things can be shared ask it before each change.

export const sharedItems = sqliteTable("shared_items", {
  id: text("id").primaryKey(),
  kind: text("kind").notNull(),
  sourceId: text("source_id").notNull(),
  sourceItemId: text("source_item_id").notNull(),
  sourceName: text("source_name").notNull(),
  releasedAs: text("released_as"),
});

/** The name of the venue that owns it, if another does. */
export function sharedFrom(db: Database, id: string): string | null {
  const isShared = and(eq(sharedItems.id, id), isNull(sharedItems.releasedAs));
  return db.select().from(sharedItems).where(isShared).get()?.sourceName ?? null;
}

export function requireUnshared(db: Database, { id, name }: { id: string; name: string }): void {
  const from = sharedFrom(db, id);
  if (from !== null)
    refuse("shared_read_only", `${name} is shared from ${from}, and can be changed or deleted only there.`);
}
