import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { MAX_ACTIONS_TOLD, type TrackingView } from "#contract/tracking.ts";
import { sumOf } from "#domain/lists.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import { findTable, isSameSeat } from "#domain/tournament/seating/tables.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import { upgrade } from "#leaf/platform/journal/upgrade.ts";
import { journal } from "#leaf/platform/storage/tables.ts";
import { playingMs } from "../playing-time.ts";
import { narrator } from "../sentences/narrator.ts";
import { eventOf, streamOf } from "../store.ts";
import { results as resultTable } from "../tables.ts";
import { takeView, tallyIn } from "../takes.ts";
import type { Scope } from "./scope.ts";

type AnyEvent = ReturnType<typeof eventOf>;
type IsTheirs = (item: { entryId: string }) => boolean;

/** The feed sums up a table break or a round of prizes. A player's history tells their own part in it. */
function theirPart(event: AnyEvent, isTheirs: IsTheirs): AnyEvent {
  if (event.type === "chipsCounted") return { ...event, counts: event.counts.filter(isTheirs) };
  if (event.type === "moved" && event.cause !== "swap")
    return { ...event, cause: "byHand", moves: event.moves.filter(isTheirs) };
  if (event.type === "moveUndone") return { ...event, moves: event.moves.filter(isTheirs) };
  if (event.type === "awarded") return { ...event, awards: event.awards.filter(isTheirs) };
  return event;
}

export function addTrackingRoutes(
  router: Router,
  { db, engine, machine, time, venue, players, operators }: Scope,
): void {
  /** Every event that names one of the entries, whatever its type. */
  function historyOf(
    tournament: Tournament,
    entryIds: string[],
    isTheirs: IsTheirs,
  ): TrackingView["history"] {
    const tell = narrator(tournament, venue.get().locale, players.nameOf);
    const namesThem = sql`EXISTS (SELECT 1 FROM json_each(${JSON.stringify(entryIds)}) WHERE instr(${journal.payload}, value))`;
    return db
      .select()
      .from(journal)
      .where(and(eq(journal.stream, streamOf(tournament.id)), namesThem))
      .orderBy(desc(journal.position))
      .limit(MAX_ACTIONS_TOLD)
      .all()
      .map((row) => ({
        position: row.position,
        type: row.type,
        at: instant(row.atMs),
        operatorName: operators.nameOf(row.operatorId),
        summary: tell(theirPart(eventOf({ ...row, payload: upgrade(row) }), isTheirs)),
        isUndone: Object.hasOwn(tournament.undone, row.commandId),
      }));
  }

  router.answer("GET /tournaments/{id}/players/{playerId}", ({ params }) => {
    const tournament = engine.get(params.id);
    const { id: playerId, name, photoId } = players.get(params.playerId);
    const playerIds = players.idsOf(playerId);
    const entries = tournament.entries.filter((entry) => playerIds.includes(entry.playerId));
    if (entries.length === 0) refuseMissing("entry");

    const entryIds = entries.map(({ id }) => id);
    const isTheirs: IsTheirs = ({ entryId }) => entryIds.includes(entryId);
    const standing = entries.filter(({ status }) => status !== "withdrawn");
    const seat = standing.findLast((entry) => entry.seat)?.seat;
    const own = results(tournament, time.nowMs()).filter(isTheirs);
    // A formula's points come after the finish.
    const scored: { points: number }[] = db
      .select({ points: resultTable.points })
      .from(resultTable)
      .where(and(eq(resultTable.tournamentId, tournament.id), inArray(resultTable.playerId, playerIds)))
      .all();
    return {
      ...{ playerId, name, photoId },
      seat: seat ? { ...seat, tableName: findTable(tournament, seat.tableId).name } : null,
      playingMs: playingMs(db, tournament, standing, machine.wallMs()),
      moves: sumOf(
        tournament.reseatings,
        ({ moves }) => moves.filter((move) => isTheirs(move) && !isSameSeat(move.from, move.to)).length,
      ),
      ...takeView({
        ...tallyIn(tournament)(playerIds),
        place: own[0]?.place ?? null,
        knockouts: sumOf(own, (result) => result.knockouts),
        prize: sumOf(own, (result) => result.prize),
        bountyWon: sumOf(own, (result) => result.bountyWon),
        points: sumOf(scored.length > 0 ? scored : own, (result) => result.points),
      }),
      history: historyOf(tournament, entryIds, isTheirs),
    };
  });
}
