import { eq } from "drizzle-orm";
import { describeProblem } from "#domain/formula/fault.ts";
import { tableOf, type Row } from "#domain/leagues/table.ts";
import type { Season } from "#domain/leagues/tally.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Players } from "../players/index.ts";
import { tournamentTable } from "../tournaments/index.ts";
import type { Adjustments } from "./adjustments.ts";
import type { KeptLines } from "./kept-lines.ts";
import type { Store } from "./store.ts";
import { seasonNights, type NightRow, type SeasonRow } from "./tables.ts";

const MOST_KEPT = 250;

export type ListedNight = Omit<NightRow, "scores"> & { name: string };
export type TableRow = Row & { previousRank: number | null };

/** A season, worked out. */
export interface Reckoning {
  row: SeasonRow;
  /** Of any status, oldest first. */
  nights: ListedNight[];
  /** Those that `Played.night` counts. */
  scored: ListedNight[];
  season: Season;
  rows: TableRow[];
  /** Why there are no rows. */
  problem: string | null;
}

export interface Reckoner {
  /** Kept until anything in it may have changed. */
  of: (seasonId: string) => Reckoning;
  /** The season with other rules, or other nights. */
  with: (row: SeasonRow, nights: ListedNight[]) => Reckoning;
}

export function createReckoner(
  { db }: Platform,
  store: Store,
  adjustments: Adjustments,
  players: Players,
  keptLines: KeptLines,
): Reckoner {
  let kept = { revision: "", byId: new Map<string, Reckoning>() };

  function nightsOf(id: string): ListedNight[] {
    const { seasonId, tournamentId, atMs, date, formula, weight, status, problem } = seasonNights;
    const linesOf = keptLines.inSeason(id);
    return db
      .select({
        seasonId,
        tournamentId,
        atMs,
        date,
        formula,
        weight,
        status,
        problem,
        name: tournamentTable.name,
      })
      .from(seasonNights)
      .innerJoin(tournamentTable, eq(tournamentTable.id, tournamentId))
      .where(eq(seasonId, id))
      .orderBy(atMs, tournamentTable.createdPosition)
      .all()
      .map((night) => ({ ...night, lines: linesOf(night.tournamentId) }));
  }

  /** Among equals by public name, so that the order gives no hidden one away. */
  function inOrderShown(rows: TableRow[]): TableRow[] {
    const byStanding = (a: Row, b: Row): number =>
      (a.rank ?? Infinity) - (b.rank ?? Infinity) || b.total - a.total;
    const tied = rows
      .sort(byStanding)
      .filter((row, at) =>
        [rows[at - 1], rows[at + 1]].some((other) => other && byStanding(row, other) === 0),
      );
    const names = players.publicNamesOf(tied.map(({ playerId }) => playerId));
    const nameOf = ({ playerId }: Row): string => names.get(playerId) ?? "\uffff";
    return rows.sort((a, b) => byStanding(a, b) || alphabet.compare(nameOf(a), nameOf(b)));
  }

  function reckon(row: SeasonRow, nights: ListedNight[]): Reckoning {
    const keptIds = players.keptIds();
    function merged<Item extends { playerId: string }>(item: Item): Item {
      const playerId = keptIds.get(item.playerId);
      return playerId === undefined ? item : { ...item, playerId };
    }
    const [roles, { newcomers }] = [store.rolesIn(row.leagueId), store.league(row.leagueId)];
    const frozen = row.archivedGuests && new Set(row.archivedGuests.map((id) => keptIds.get(id) ?? id));
    const scored = nights.filter(({ status }) => status === "scored");
    const season: Season = {
      rules: row.rules,
      nights: scored.map((night) =>
        night.lines.some(({ playerId }) => keptIds.has(playerId))
          ? { ...night, lines: night.lines.map(merged) }
          : night,
      ),
      adjustments: adjustments.of(row.id).map(merged),
      isGuest: (id) => frozen?.has(id) ?? (roles.get(id) ?? newcomers) === "guest",
      exponent: row.currency.exponent,
    };
    const table = tableOf(season);
    const { total } = row.rules;
    if ("problem" in table) {
      const problem = describeProblem("formula" in total ? total.formula : "", table.problem);
      return { row, nights, scored, season, rows: [], problem };
    }
    const rows = inOrderShown(table.rows);
    return { row, nights, scored, season, rows, problem: null };
  }

  return {
    with: reckon,
    of(id) {
      const revision = store.revision();
      if (kept.revision !== revision || kept.byId.size >= MOST_KEPT) kept = { revision, byId: new Map() };
      const reckoning = kept.byId.get(id) ?? reckon(store.season(id), nightsOf(id));
      kept.byId.set(id, reckoning);
      return reckoning;
    },
  };
}
