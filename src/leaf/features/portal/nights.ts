import { isDeepStrictEqual } from "node:util";
import { and, desc, eq, gt, inArray } from "drizzle-orm";
import type { OwnStanding } from "#contract/portal.ts";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { resultTable, tournamentTable, type Tournaments } from "../tournaments/index.ts";
import type { Nudges } from "./nudges.ts";
import { standingsOf, type Standings } from "./standings.ts";

/** Staff and TVs are served first, and a rush of sales is looked over once. */
const GATHER_MS = 100;
const RECENT_MS = 12 * 60 * 60_000;

/** Nudges whoever a command has touched. Returns the way to read one player's night. */
export function followNights(
  { db, machine, time, onError }: Platform,
  tournaments: Tournaments,
  { nudge }: Nudges,
): (playerIds: string[]) => OwnStanding[] {
  const made = new WeakMap<Tournament, Standings>();
  /** Each unfinished tournament as its players were last told of it. */
  const told = new Map<string, Standings>();
  const changed = new Set<string>();

  function standingsIn(tournament: Tournament): Standings {
    const standings = made.get(tournament) ?? standingsOf(tournament, time.nowMs());
    made.set(tournament, standings);
    return standings;
  }

  for (const tournament of tournaments.unfinished()) told.set(tournament.id, standingsIn(tournament));

  function tell(id: string): void {
    const tournament = tournaments.get(id);
    const [before, after] = [told.get(id), standingsIn(tournament)];
    for (const playerId of new Set([...(before?.keys() ?? []), ...after.keys()]))
      if (!isDeepStrictEqual(before?.get(playerId), after.get(playerId))) nudge(playerId);
    if (isOver(tournament)) told.delete(id);
    else told.set(id, after);
  }

  function tellAll(): void {
    try {
      if (db.$client.open) changed.forEach(tell);
    } catch (error) {
      onError(error);
    }
    changed.clear();
  }

  tournaments.project(({ id }, _, change) => {
    change.afterCommit(() => {
      if (changed.size === 0) setTimeout(tellAll, GATHER_MS).unref();
      changed.add(id);
    });
  });

  function justFinished(playerIds: string[]): Tournament[] {
    const { id, finishedAtMs } = tournamentTable;
    return db
      .select({ id })
      .from(resultTable)
      .innerJoin(tournamentTable, eq(id, resultTable.tournamentId))
      .where(and(inArray(resultTable.playerId, playerIds), gt(finishedAtMs, machine.wallMs() - RECENT_MS)))
      .orderBy(desc(finishedAtMs))
      .all()
      .map((row) => tournaments.get(row.id));
  }

  return (playerIds) => {
    // Or a phone could fetch a state that is undone before anyone is told of it, and keep it.
    tellAll();
    return [...tournaments.unfinished(), ...justFinished(playerIds)]
      .filter(({ settings }) => !settings.isCountsOnly)
      .flatMap((tournament) => playerIds.flatMap((id) => standingsIn(tournament).get(id) ?? []))
      .sort((a, b) => Number(a.place !== null) - Number(b.place !== null));
  };
}
