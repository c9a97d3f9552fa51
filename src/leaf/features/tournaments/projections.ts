import { and, eq } from "drizzle-orm";
import { finalSeatsOf } from "#domain/history/record-of.ts";
import { countStanding } from "#domain/tournament/entries/census.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import type { TournamentEvent } from "#domain/tournament/evolve.ts";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";
import { prizePool } from "#domain/tournament/payouts/pool.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { insertInto, prepared } from "#leaf/platform/storage/prepared.ts";
import type { Dependencies } from "./dependencies.ts";
import { ledger, results, tournaments } from "./tables.ts";
import { tallyIn } from "./takes.ts";

const [insertTransfer, insertResult] = [insertInto(ledger), insertInto(results)];
const setFigures = prepared((db) =>
  db.$client.prepare("UPDATE tournaments SET name = ?, entries = ?, prize_pool = ? WHERE id = ?"),
);

export function summaryOf(
  tournament: Tournament,
): Pick<typeof tournaments.$inferInsert, "name" | "stage" | "entries" | "prizePool"> {
  const { name, stage } = tournament;
  return { name, stage, entries: countStanding(tournament), prizePool: prizePool(tournament) };
}

/** The row that lists read, so that they never load a tournament. */
export function projectSummary(
  { db }: Dependencies,
  change: Change,
  before: Tournament | null,
  after: Tournament,
  position: number,
): void {
  const { id, stage, currency } = after;
  const summary = summaryOf(after);
  if (!before) {
    db.insert(tournaments)
      .values({ id, currency, createdPosition: position, createdAtMs: change.atMs, ...summary })
      .run();
    return;
  }
  if (before.stage === stage && before.days === after.days) {
    setFigures(db).run(summary.name, summary.entries, summary.prizePool, id);
    return;
  }
  // A later flight starts the clock again, and undoing a first draw takes the start back.
  const hasBegun = (each: Tournament): boolean => each.stage !== "registration" || each.days.length > 1;
  const isStart = !hasBegun(before) && hasBegun(after) && stage !== "cancelled";
  const start = isStart ? { startedAtMs: change.atMs } : hasBegun(after) ? {} : { startedAtMs: null };
  const finish = before.stage === stage ? {} : { finishedAtMs: isOver(after) ? change.atMs : null };
  db.update(tournaments)
    .set({ ...summary, ...start, ...finish })
    .where(eq(tournaments.id, id))
    .run();
}

/** With all that a player's history shows, so that it never loads a tournament. */
export function resultRowsOf(tournament: Tournament): (typeof results.$inferSelect)[] {
  const [tally, finalSeats] = [tallyIn(tournament), finalSeatsOf(tournament)];
  const all = tournament.outcome?.results ?? [];
  const recorded = new Map(
    tournament.record?.players.map((player) => [player.playerId, player.isFinalTable]),
  );
  return all.map((result) => ({
    ...result,
    ...tally([result.playerId]),
    tournamentId: tournament.id,
    fieldSize: all.length,
    isFinalTable: recorded.get(result.playerId) ?? (result.place !== null && result.place <= finalSeats),
  }));
}

export function projectResults(db: Database, tournament: Tournament): void {
  for (const row of resultRowsOf(tournament)) insertResult(db, row);
}

export function projectEvent(
  { db, players }: Dependencies,
  after: Tournament,
  event: TournamentEvent,
  position: number,
): void {
  const tournamentId = after.id;
  for (const transfer of event.transfers ?? [])
    insertTransfer(db, { position, tournamentId, currency: after.currency.code, ...transfer });
  if (event.type === "completed") {
    projectResults(db, after);
  } else if (event.type === "sidePrizeAwarded" || event.type === "sidePrizeUndone") {
    // These can come after the finish.
    const { playerId } = findEntry(after, event.award.entryId);
    db.update(results)
      .set({ sidePrizes: tallyIn(after)([playerId]).sidePrizes })
      .where(and(eq(results.tournamentId, tournamentId), eq(results.playerId, playerId)))
      .run();
  } else if (event.type === "reopened") {
    db.delete(results).where(eq(results.tournamentId, tournamentId)).run();
  } else if (event.type === "entered" && event.sale.kind === "buyIn") {
    players.countVisit(event.playerId, 1);
  } else if ((event.type === "entryUndone" || event.type === "refunded") && event.sale.kind === "buyIn") {
    players.countVisit(findEntry(after, event.sale.entryId).playerId, -1);
  }
}
