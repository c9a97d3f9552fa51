import { playerTable, type Players } from "../players/index.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Source } from "./records.ts";

/** The directory. Bars stay at the venue. */
export function playerSource({ db }: Platform, players: Players): Source<"player"> {
  return {
    touchedBy({ kind, id, type, payload }) {
      if (kind !== "player" || !players.has(id)) return [];
      // A duplicate's details show under the player whom it is, or was, merged into.
      const { keptId } = type === "merged" || type === "unmerged" ? payload() : {};
      return [id, players.keptIdOf(id), ...(typeof keptId === "string" ? [keptId] : [])];
    },
    allIds: () =>
      db
        .select({ id: playerTable.id })
        .from(playerTable)
        .all()
        .map(({ id }) => id),
    read(id) {
      const { id: keptId, barred: _, visits: __, ...details } = players.get(id);
      return keptId === id ? { ...details, mergedInto: null } : { mergedInto: keptId };
    },
    mediaIdsOf: (player) => (player.mergedInto === null && player.photoId !== null ? [player.photoId] : []),
  };
}
