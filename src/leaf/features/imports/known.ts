import { setImmediate } from "node:timers/promises";
import { and, gt, max, sql } from "drizzle-orm";
import type { KnownPlayer } from "#domain/players/import/plan.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { marksIn, playerTable } from "../players/index.ts";

const PAGE = 500;
const { serial } = playerTable;

/** Listed players and their merged duplicates, in the order they were added. */
export function playersAfter(db: Database, afterSerial: number): (KnownPlayer & { serial: number })[] {
  const { id, name, nickname, email, phone, notes, customFields, mergedInto, isListed, isErased } =
    playerTable;
  return db
    .select({
      serial,
      id,
      name,
      nickname,
      email,
      phone,
      notes,
      customFields,
      mergedInto,
      feltProfile: playerTable.passport,
    })
    .from(playerTable)
    .where(and(gt(serial, afterSerial), sql`(${isListed} OR ${mergedInto} IS NOT NULL) AND NOT ${isErased}`))
    .orderBy(serial)
    .limit(PAGE)
    .all();
}

export function lastSerial(db: Database): number {
  return (
    db
      .select({ last: max(serial) })
      .from(playerTable)
      .get()?.last ?? 0
  );
}

/** A page of players, or the marks of those who were erased. */
export type KnownPage = KnownPlayer[] | { marks: string[] };

/** The whole directory as pages of JSON, read between the venue's other work. */
export async function knownPlayers(db: Database): Promise<{ pages: string[]; upToSerial: number }> {
  const pages = [JSON.stringify({ marks: [...marksIn(db)] })];
  for (let upToSerial = 0; ;) {
    const page = playersAfter(db, upToSerial);
    const last = page.at(-1);
    if (!last) return { pages, upToSerial };
    pages.push(JSON.stringify(page));
    upToSerial = last.serial;
    await setImmediate();
  }
}
