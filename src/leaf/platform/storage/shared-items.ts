import { and, eq, isNull } from "drizzle-orm";
import { refuse } from "#domain/refusal.ts";
import type { Database } from "./database.ts";
import { sharedItems } from "./tables.ts";

// Sharing writes the table, and the features whose things can be shared ask it before each change.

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
