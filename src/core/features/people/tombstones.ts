import type { RecordOf } from "#contract/core/records.ts";
import { ERASED_NAME } from "#leaf/features/players/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { tiesOf } from "./identities.ts";
import { endLink } from "./links.ts";
import type { Played, Scope } from "./scope.ts";

// Erased players at Core. All of this works as the venue or as the platform, with the venue locked.

type Kept = Extract<RecordOf<"player">, { mergedInto: null }>;

const BLANK = {
  ...{ name: ERASED_NAME, nickname: null, email: null, phone: null, notes: null },
  ...{ nameChoice: "hidden" as const, publicName: null, photoId: null, mergedInto: null },
} as const;

export async function erasedAmong(tx: Tx, venueId: string, ids: string[]): Promise<string[]> {
  const sql = "SELECT player_id FROM erased_players WHERE venue_id = $1 AND player_id = ANY($2)";
  return (await tx.rows<{ playerId: string }>(sql, [venueId, ids])).map(({ playerId }) => playerId);
}

/** A kept record shows its duplicates' details too, so it is blanked for as long as any of them is erased. */
export async function blankIfErased(
  { records }: Scope,
  tx: Tx,
  venueId: string,
  id: string,
  record: Kept,
): Promise<void> {
  const { duplicateIds } = record;
  const erased = await erasedAmong(tx, venueId, [id, ...duplicateIds]);
  if (erased.length === 0) return;
  const isErased = erased.length > duplicateIds.length;
  await records.overwrite(tx, venueId, "player", id, { ...BLANK, customFields: [], duplicateIds, isErased });
}

/** Those whom the venue once merged with these, and then parted from them. An old backup may have them merged. */
async function partedFrom(tx: Tx, { venueId, playerIds }: Played): Promise<string[]> {
  const sql =
    "SELECT stream, payload FROM events WHERE venue_id = $1 AND type = 'unmerged' AND stream LIKE 'player:%'";
  const pairs = (await tx.rows<{ stream: string; payload: string }>(sql, [venueId])).map(
    ({ stream, payload }) => [
      stream.slice("player:".length),
      String((JSON.parse(payload) as { keptId: unknown }).keptId),
    ],
  );
  const isTheirs = (id: string): boolean => playerIds.includes(id);
  return [...new Set(pairs.filter((pair) => pair.some(isTheirs)).flat())].filter((id) => !isTheirs(id));
}

/** Unlinks and anonymises these records, and has the venue erase them, also after any restore. */
export async function bury(scope: Scope, tx: Tx, played: Played): Promise<void> {
  const { venueId, playerIds } = played;
  const [key] = playerIds;
  if (key === undefined) return;
  for (const id of playerIds) await endLink(scope, tx, venueId, id);
  await tx.run("INSERT INTO erased_players SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING", [
    venueId,
    playerIds,
  ]);
  const keptIds = (await tiesOf(tx, venueId, playerIds)).map(({ keptId }) => keptId);
  for (const [id, record] of await scope.records.list(tx, venueId, "player", keptIds))
    if (record.mergedInto === null) await blankIfErased(scope, tx, venueId, id, record);
  await scope.deliveries.send(tx, venueId, "erasure", key, {
    playerIds,
    spared: await partedFrom(tx, played),
  });
}
