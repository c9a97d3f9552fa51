import { eq } from "drizzle-orm";
import { mostPrivate } from "#domain/players/public-name.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import type { PlayerRecords } from "./records.ts";
import { players, type PlayerRow } from "./tables.ts";

/** None of these looks for obstacles. */
export interface Merging {
  merge: (change: Change, duplicate: PlayerRow, keptId: string) => void;
  unmerge: (change: Change, duplicate: PlayerRow) => void;
  /** Undoes a merge that makes these two records one player, if there is one. */
  part: (change: Change, id: string, otherId: string) => void;
}

export function createMerging(db: Database, records: PlayerRecords): Merging {
  const { own, kept, withDuplicates } = records;

  function restoreNameChoices(keeper: PlayerRow): void {
    for (const { id, nameChoice, unmergedChoice } of withDuplicates(keeper)) {
      if (unmergedChoice === null) continue;
      db.update(players)
        .set({ nameChoice: mostPrivate([nameChoice, unmergedChoice]), unmergedChoice: null })
        .where(eq(players.id, id))
        .run();
    }
  }

  function point(change: Change, duplicate: PlayerRow, keptId: string, type: "merged" | "unmerged"): void {
    const isMerged = type === "merged";
    db.update(players)
      .set({ mergedInto: isMerged ? keptId : null })
      .where(eq(players.id, duplicate.id))
      .run();
    records.addVisits(keptId, isMerged ? duplicate.visits : -duplicate.visits);
    for (const id of [duplicate.id, kept(keptId).id]) records.reindex(id);
    change.append({
      stream: `player:${duplicate.id}`,
      type,
      payload: { keptId },
      personal: { subjectId: duplicate.id, details: { name: duplicate.name } },
    });
    records.announce(change, keptId, duplicate.id);
  }

  const unmerge: Merging["unmerge"] = (change, duplicate) => {
    if (duplicate.mergedInto === null) return;
    restoreNameChoices(kept(duplicate.id));
    point(change, duplicate, duplicate.mergedInto, "unmerged");
  };

  return {
    unmerge,
    merge: (change, duplicate, keptId) => point(change, duplicate, keptId, "merged"),
    part(change, id, otherId) {
      if (kept(id).id !== kept(otherId).id) return;
      const isUnderOther = withDuplicates(own(otherId)).some((row) => row.id === id);
      unmerge(change, own(isUnderOther ? id : otherId));
    },
  };
}
