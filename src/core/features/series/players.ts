import type { PlayedSeries } from "#contract/core/series.ts";
import { leaderboardPath } from "#domain/series/words.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Whose } from "../people/index.ts";
import type { Board } from "./boards.ts";
import type { Row } from "./rows.ts";
import type { Scope } from "./scope.ts";
import { IS_ACCEPTED, keyOf, listSeries } from "./store.ts";
import { aliasOf, announcedFinal, playerView } from "./views.ts";

const MOST_PLAYED = 50;

/** The latest series in whose tables they stand. */
export async function playedBy({ boards }: Scope, tx: Tx, { venues }: Whose): Promise<[Board, Row][]> {
  const locals = venues.flatMap(({ venueId, playerIds }) => playerIds.map((id) => [venueId, id] as const));
  const found = await tx.rows<{ id: string }>(
    `SELECT id FROM series WHERE taken_down_for IS NULL AND id IN (
       SELECT series_id FROM unnest($1::uuid[], $2::text[]) AS own (venue_id, player_id)
       JOIN night_results USING (venue_id, player_id) JOIN series_venues USING (venue_id)
       WHERE ${IS_ACCEPTED} AND entry -> 'tournamentIds' ? tournament_id
     ) ORDER BY ends_on DESC, id LIMIT $3`,
    [locals.map(([venueId]) => venueId), locals.map(([, id]) => id), MOST_PLAYED],
  );
  const played: [Board, Row][] = [];
  for (const { id } of found) {
    const board = await boards.of(tx, id);
    const row = locals.map((local) => board.byLocal.get(keyOf(...local))).find(Boolean);
    if (row) played.push([board, row]);
  }
  return played;
}

export const playedView = ([board, row]: [Board, Row]): PlayedSeries => ({
  ...{ id: board.series.id, name: board.series.name, players: board.rows.length },
  ...{ standing: playerView(board, row), final: announcedFinal(board), alias: row.seat && aliasOf(row) },
});

export function addToProfiles(scope: Scope): void {
  const { people, secrets, boards } = scope;

  people.onStandings(async (tx, whose) =>
    (await playedBy(scope, tx, whose)).map(playedView).map(({ id, name, players, standing }) => ({
      ...{ name, path: leaderboardPath(id), of: players },
      ...{ rank: standing.rank, points: standing.points, played: standing.played },
    })),
  );

  people.onExport("series", async (tx, whose) => {
    const organised = [];
    for (const listed of await listSeries(tx, secrets, ["organiser_id = $1"], [whose.personId])) {
      const { description, rules, qualifying, invitations } = (await boards.of(tx, listed.id)).series;
      organised.push({
        ...listed,
        description,
        rules,
        qualifying,
        invitations: invitations.map(({ name }) => name),
      });
    }
    return { played: (await playedBy(scope, tx, whose)).map(playedView), organised };
  });
}
