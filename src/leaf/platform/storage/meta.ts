import { eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import { meta } from "./tables.ts";

export function readMeta(db: Database, key: string): string | undefined {
  return db.select().from(meta).where(eq(meta.key, key)).get()?.value;
}

export function writeMeta(db: Database, key: string, value: string): void {
  db.insert(meta).values({ key, value }).onConflictDoUpdate({ target: meta.key, set: { value } }).run();
}

/** A value made on first start and kept from then on. */
export function madeOnce(db: Database, key: string, make: () => string): string {
  const value = readMeta(db, key);
  if (value !== undefined) return value;
  const made = make();
  writeMeta(db, key, made);
  return made;
}
