import { eq, inArray, or } from "drizzle-orm";
import type { Database } from "#leaf/platform/storage/database.ts";
import { createRows } from "./records.ts";
import { namesakes, players } from "./tables.ts";

export const ERASED_NAME = "Erased player";
export const ERASED_REASON = "Erased";

const BLANK = {
  nameChoice: "hidden",
  ...{ name: ERASED_NAME, foldedName: "", unmergedChoice: null },
  ...{ nickname: null, email: null, phone: null, notes: null, photoId: null, barred: null, passport: null },
  ...{ isListed: false, isErased: true },
} as const;

/** Leaves of these very rows only their ids, their visits and their merges with each other. */
export function blankPlayers(db: Database, ids: string[]): void {
  const rows = createRows(db);
  const touched = new Set(ids);
  const joined = or(inArray(players.id, ids), inArray(players.mergedInto, ids));
  // An older backup may have them merged with someone who has since proved to be another person.
  for (const { id, mergedInto } of db.select().from(players).where(joined).all()) {
    if (mergedInto === null || ids.includes(id) === ids.includes(mergedInto)) continue;
    rows.addVisits(mergedInto, -rows.own(id).visits);
    db.update(players).set({ mergedInto: null }).where(eq(players.id, id)).run();
    touched.add(id).add(rows.kept(mergedInto).id);
  }
  for (const id of ids) {
    // No scan reads as this code.
    const blank = { ...BLANK, customFields: [], cardCode: `erased:${id}` };
    db.update(players).set(blank).where(eq(players.id, id)).run();
  }
  db.delete(namesakes)
    .where(or(inArray(namesakes.firstId, ids), inArray(namesakes.secondId, ids)))
    .run();
  for (const id of touched) rows.reindex(id);
}
