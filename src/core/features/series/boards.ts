import type { FinalView } from "#contract/core/series.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Dependencies } from "./dependencies.ts";
import { rowsOf, type Rows } from "./rows.ts";
import { nightsOf, type Night } from "./scoring.ts";
import { hostingOf, keyOf, readSeries, STAMPS, type Series } from "./store.ts";

const [MOST_KEPT, KEPT_MS] = [200, 10 * 60_000];
const PLACES_SHOWN = 10;

/** A series as it stands. It holds names, so it lives in memory alone. */
export interface Board extends Rows {
  stamps: string;
  series: Series;
  nights: Night[];
  /** Those that a row's `played` counts in. */
  counted: Night[];
  /** Of the final. */
  results: FinalView["results"];
}

export interface Boards {
  /** As this transaction sees it. It costs one query unless something has changed. */
  of: (tx: Tx, id: string) => Promise<Board>;
  /** For anyone. Those who ask at the same moment share one look at the database. */
  shown: (id: string) => Promise<Board>;
}

async function resultsOf(
  { people }: Dependencies,
  tx: Tx,
  series: Series,
  { byLocal }: Rows,
): Promise<Board["results"]> {
  const [{ final }, hosting] = [series, hostingOf(series)];
  if (!final || !hosting?.tournamentId) return [];
  const placed = await tx.rows<{ playerId: string; place: number }>(
    `SELECT player_id, place FROM night_results WHERE venue_id = $1 AND tournament_id = $2 AND place <= $3
     ORDER BY place, player_id`,
    [final.hostId, hosting.tournamentId, PLACES_SHOWN],
  );
  const matched = new Map(hosting.matches.map(({ finalistId, playerId }) => [finalistId, playerId]));
  const seats = final.finalists.map(({ home, hostPlayerId }) => ({
    playerId: matched.get(hostPlayerId) ?? hostPlayerId,
    row: byLocal.get(keyOf(home.venueId, home.playerId)),
  }));
  const ids = [...placed, ...seats].map(({ playerId }) => playerId);
  const atHost = await people.identify(tx, final.hostId, ids);
  return placed.map(({ playerId, place }) => {
    const here = atHost.get(playerId);
    const row =
      seats.find((seat) => atHost.get(seat.playerId)?.key === here?.key)?.row ??
      byLocal.get(keyOf(final.hostId, playerId));
    // A name shows only if both the table and the host allow it.
    const name = here?.publicName ? (row ? row.name : here.publicName) : null;
    return { place, name, key: name === null ? null : (row?.key ?? null) };
  });
}

export function createBoards(dependencies: Dependencies): Boards {
  const { db, secrets, nights: allNights, chores } = dependencies;
  const kept = new Map<string, { stamps: string; board: Promise<Board>; usedMs: number }>();
  const looking = new Map<string, Promise<Board>>();

  async function build(tx: Tx, id: string, stamps: string, earlier?: Promise<Board>): Promise<Board> {
    const before = await earlier?.catch(() => undefined);
    const series = await readSeries(tx, secrets, id);
    const nights = await nightsOf(tx, allNights, series, before?.nights ?? []);
    const counted = nights.filter(({ status }) => status === "counted");
    const rows = await rowsOf(dependencies, tx, series, counted);
    return {
      ...rows,
      stamps,
      series,
      nights,
      counted,
      results: await resultsOf(dependencies, tx, series, rows),
    };
  }

  const of: Boards["of"] = async (tx, askedId) => {
    const sql = `SELECT id, ${STAMPS} AS stamps FROM series s WHERE id = $1`;
    const { id, stamps } =
      (await tx.row<{ id: string; stamps: string }>(sql, [askedId])) ?? refuseMissing("series");
    const had = kept.get(id);
    const board = had?.stamps === stamps ? had.board : build(tx, id, stamps, had?.board);
    kept.delete(id);
    kept.set(id, { stamps, board, usedMs: performance.now() });
    for (const oldest of kept.keys()) if (kept.size <= MOST_KEPT || !kept.delete(oldest)) break;
    return board.catch((error: unknown) => {
      if (kept.get(id)?.board === board) kept.delete(id);
      throw error;
    });
  };

  chores.every(60_000, () => {
    for (const [id, { usedMs }] of kept) if (performance.now() - usedMs > KEPT_MS) kept.delete(id);
    return Promise.resolve();
  });

  return {
    of,
    async shown(id) {
      const look = looking.get(id) ?? db.asPlatform((tx) => of(tx, id)).finally(() => looking.delete(id));
      looking.set(id, look);
      const board = await look;
      return board.series.takenDownFor === null ? board : refuseMissing("series");
    },
  };
}
