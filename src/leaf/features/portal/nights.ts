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
  /** Only a phone that has fetched its night can be out of date, and each fetches it after a restart. */
  const readers = new Set<string>();
  /** By unfinished tournament, each reader's standing as they were last told of it. */
  const told = new Map<string, Map<string, OwnStanding>>();
  const changed = new Set<string>();

  function standingOf(tournament: Tournament, playerId: string): OwnStanding | undefined {
    const standings = made.get(tournament) ?? standingsOf(tournament, time.nowMs());
    made.set(tournament, standings);
    const standing = standings(playerId);
    if (isOver(tournament)) return standing;
    const known = told.get(tournament.id) ?? new Map<string, OwnStanding>();
    if (standing) known.set(playerId, standing);
    else known.delete(playerId);
    told.set(tournament.id, known);
    return standing;
  }

  function tell(id: string): void {
    const tournament = tournaments.get(id);
    for (const playerId of readers) {
      const before = told.get(id)?.get(playerId);
      if (!isDeepStrictEqual(before, standingOf(tournament, playerId))) nudge(playerId);
    }
    if (isOver(tournament)) told.delete(id);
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
    for (const id of playerIds) readers.add(id);
    return [...tournaments.unfinished(), ...justFinished(playerIds)]
      .filter(({ settings }) => !settings.isCountsOnly)
      .flatMap((tournament) => playerIds.flatMap((id) => standingOf(tournament, id) ?? []))
      .sort((a, b) => Number(a.place !== null) - Number(b.place !== null));
  };
}
