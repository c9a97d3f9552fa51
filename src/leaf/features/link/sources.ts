import { gt } from "drizzle-orm";
import type { Platform } from "#leaf/platform/index.ts";
import { playerTable, type Players } from "../players/index.ts";
import type { Source } from "./records.ts";

const IDS_AT_ONCE = 1000;

/** The directory. Bars stay at the venue. */
export function playerSource({ db }: Platform, players: Players): Source<"player"> {
  const { id, serial } = playerTable;
  const after = (last: number): { id: string; serial: number }[] =>
    db
      .select({ id, serial })
      .from(playerTable)
      .where(gt(serial, last))
      .orderBy(serial)
      .limit(IDS_AT_ONCE)
      .all();

  return {
    touchedBy({ kind, id, type, payload }) {
      if (kind !== "player") return [];
      if (type === "created") return [id];
      // A duplicate's details show under the player whom it is, or was, merged into.
      const { keptId } = type === "merged" || type === "unmerged" ? payload() : {};
      return [id, ...(typeof keptId === "string" ? [keptId] : [])].filter(players.has).flatMap(players.idsOf);
    },
    *allIds() {
      for (let rows = after(0); rows.length > 0; rows = after(rows.at(-1)?.serial ?? 0))
        yield* rows.map((row) => row.id);
    },
    read(id) {
      const { id: keptId, barred: _, visits: __, feltProfile: ___, ...details } = players.get(id);
      return keptId === id
        ? { ...details, mergedInto: null, duplicateIds: players.idsOf(id).slice(1) }
        : { mergedInto: keptId };
    },
    mediaIdsOf: (player) => (player.mergedInto === null && player.photoId !== null ? [player.photoId] : []),
  };
}
