import type { RecordOf } from "#contract/core/records.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { endLink } from "./links.ts";
import type { Scope } from "./scope.ts";
import { blankIfErased, bury, erasedAmong } from "./tombstones.ts";

// What Core makes of the records that a venue sends. It all runs as that venue.

async function noteMerges(
  tx: Tx,
  venueId: string,
  id: string,
  record: RecordOf<"player"> | null,
): Promise<void> {
  await tx.run("DELETE FROM player_merges WHERE player_id = $1 OR kept_id = $1", [id]);
  const [ids, keptId] = record?.mergedInto === null ? [record.duplicateIds, id] : [[id], record?.mergedInto];
  if (keptId !== undefined && ids.length > 0)
    await tx.run(
      `INSERT INTO player_merges SELECT DISTINCT $1::uuid, unnest($2::text[]), $3
       ON CONFLICT (venue_id, player_id) DO UPDATE SET kept_id = $3`,
      [venueId, ids, keptId],
    );
}

export function followVenues(scope: Scope): void {
  const { records, hooks } = scope;

  async function lift(tx: Tx, venueId: string, ids: string[]): Promise<void> {
    const spared = await records.list(tx, venueId, "spared", ids);
    await tx.run("DELETE FROM erased_players WHERE player_id = ANY($1)", [[...spared.keys()]]);
  }

  records.onChanged("player", async (tx, venueId, id, record) => {
    await noteMerges(tx, venueId, id, record);
    if (record?.mergedInto !== null) return;
    const playerIds = [id, ...record.duplicateIds];
    const erased = await erasedAmong(tx, venueId, playerIds);
    if (record.isErased && erased.length < playerIds.length) {
      await bury(scope, tx, { venueId, playerIds });
      const whose = { personId: null, venues: [{ venueId, playerIds }] };
      for (const forget of hooks.erase) await tx.asPlatform(() => forget(tx, whose));
    } else if (erased.length > 0) {
      if (!record.isErased) await lift(tx, venueId, erased);
      await blankIfErased(scope, tx, venueId, id, record);
    }
  });

  records.onChanged("unlink", async (tx, venueId, linkId, ended) => {
    const sql = "SELECT player_id FROM profile_links WHERE id::text = $1";
    const link = ended && (await tx.row<{ playerId: string }>(sql, [linkId]));
    if (link) await endLink(scope, tx, venueId, link.playerId);
  });

  records.onChanged("standings", async (tx, venueId, seasonId, season) => {
    await tx.run("DELETE FROM season_players WHERE season_id = $1", [seasonId]);
    const playerIds = season?.rows.map(({ playerId }) => playerId);
    if (playerIds)
      await tx.run("INSERT INTO season_players VALUES ($1, $2, $3)", [venueId, seasonId, playerIds]);
  });
}
