import { randomUUID } from "node:crypto";
import { groupBy } from "#domain/lists.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Row } from "./rows.ts";
import { keyOf, type Finalist, type Local } from "./store.ts";

/** Finds each seated player in the host's directory, or gives them the id under which the host will add them. */
export async function finalistsAt(tx: Tx, hostId: string, rows: Row[]): Promise<Finalist[]> {
  const links = await tx.rows<{ personId: string; playerId: string }>(
    "SELECT person_id, player_id FROM profile_links WHERE venue_id = $1 AND person_id = ANY($2)",
    [hostId, rows.map(({ locals }) => locals[0].personId)],
  );
  const linked = new Map(links.map(({ personId, playerId }) => [personId, playerId]));
  const copies = groupBy(
    await tx.rows<Local & { copyId: string }>(
      "SELECT home_id AS venue_id, home_player_id AS player_id, copy_id FROM finalist_copies WHERE host_id = $1 ORDER BY copy_id",
      [hostId],
    ),
    ({ venueId, playerId }) => keyOf(venueId, playerId),
  );

  const [taken, made] = [new Set<string>(), [] as (Local & { copyId: string })[]];
  const finalists = rows.flatMap(({ locals, rank, seat }): Finalist[] => {
    if (!seat) return [];
    const [{ venueId, playerId, personId }] = locals;
    const finalist = { home: { venueId, playerId }, rank, seat };
    const ownId = locals.find((each) => each.venueId === hostId)?.keptId ?? linked.get(personId ?? "");
    if (ownId !== undefined) return [{ ...finalist, hostPlayerId: ownId, isNewcomer: false }];
    // Two who were once read as one cannot share a copy.
    const copyId =
      locals
        .flatMap((each) => copies.get(keyOf(each.venueId, each.playerId)) ?? [])
        .find((each) => !taken.has(each.copyId))?.copyId ?? randomUUID();
    taken.add(copyId);
    made.push(...locals.map((each) => ({ venueId: each.venueId, playerId: each.playerId, copyId })));
    return [{ ...finalist, hostPlayerId: copyId, isNewcomer: true }];
  });
  await tx.run(
    `INSERT INTO finalist_copies SELECT "venueId", "playerId", $1, "copyId"
     FROM json_to_recordset($2) AS made ("venueId" uuid, "playerId" text, "copyId" text) ON CONFLICT DO NOTHING`,
    [hostId, JSON.stringify(made)],
  );
  return finalists;
}
