import { randomUUID } from "node:crypto";
import type { Tx } from "../../platform/storage/database.ts";
import type { Whose } from "../people/index.ts";
import { lockVenue } from "../venues/index.ts";
import type { Scope } from "./scope.ts";
import { IS_ACCEPTED } from "./store.ts";

const OWN = "unnest($1::uuid[], $2::text[]) AS own (venue_id, player_id)";

function columnsOf({ venues }: Whose): [string[], string[]] {
  const locals = venues.flatMap(({ venueId, playerIds }) =>
    playerIds.map((playerId) => ({ venueId, playerId })),
  );
  return [locals.map(({ venueId }) => venueId), locals.map(({ playerId }) => playerId)];
}

async function keepRowsWhole(tx: Tx, whose: Whose): Promise<void> {
  if (whose.venues.length < 2) return;
  await tx.run(
    `INSERT INTO series_erased SELECT series_id, venue_id, player_id, md5($3::text || series_id)::uuid
     FROM ${OWN} JOIN series_venues USING (venue_id) ON CONFLICT DO NOTHING`,
    [...columnsOf(whose), randomUUID()],
  );
}

async function eraseCopies({ people }: Scope, tx: Tx, whose: Whose): Promise<void> {
  const copies = await tx.rows<{ hostId: string; copyId: string }>(
    `WITH gone AS (
       DELETE FROM finalist_copies USING ${OWN} WHERE (home_id, home_player_id) = (venue_id, player_id)
       RETURNING host_id, copy_id
     ) SELECT DISTINCT * FROM gone ORDER BY host_id`,
    columnsOf(whose),
  );
  for (const { hostId, copyId } of copies) {
    await lockVenue(tx, hostId);
    await tx.run("UPDATE series_finals SET is_resting = false WHERE host_id = $1", [hostId]);
    const playerIds = await people.idsOf(tx, hostId, copyId);
    const isLinked = (await people.identify(tx, hostId, [copyId])).get(copyId)?.personId !== null;
    // One venue cannot erase a player whom another has made its own. The person can.
    if (isLinked || (whose.personId === null && playerIds.length > 1)) continue;
    // A copy that was spared keeps its other homes, so that the person can still reach it.
    await tx.run("DELETE FROM finalist_copies WHERE host_id = $1 AND copy_id = $2", [hostId, copyId]);
    await people.eraseAt(tx, { venueId: hostId, playerIds });
  }
}

/** The results are the players', so a series that venues have joined goes on, under the terms that it has. */
async function leaveSeries({ secrets, publishing }: Scope, tx: Tx, personId: string): Promise<void> {
  const own = await tx.rows<{ id: string; isJoined: boolean }>(
    `SELECT id, EXISTS (SELECT FROM series_venues WHERE series_id = id AND ${IS_ACCEPTED}) AS is_joined
     FROM series WHERE organiser_id = $1 ORDER BY id`,
    [personId],
  );
  const disown = "UPDATE series SET organiser_id = NULL, description = $2 WHERE id = $1";
  for (const { id, isJoined } of own)
    if (isJoined) await publishing.change(tx, id, null, () => tx.run(disown, [id, secrets.seal("")]));
    else await publishing.remove(tx, id, null);
}

export function followErasures(scope: Scope): void {
  scope.people.onErase(async (tx, whose) => {
    await keepRowsWhole(tx, whose);
    await eraseCopies(scope, tx, whose);
    if (whose.personId !== null) await leaveSeries(scope, tx, whose.personId);
  });
}
