import type { OwnSeat, OwnStanding } from "#contract/portal.ts";
import { sumOf } from "#domain/lists.ts";
import { isIn, placingEntryOf } from "#domain/tournament/entries/census.ts";
import { alternates, entriesOf, findEntry } from "#domain/tournament/entries/field.ts";
import { countsIn } from "#domain/tournament/formats/flights/days.ts";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";
import { results, resultsIn } from "#domain/tournament/payouts/results.ts";
import { countSales } from "#domain/tournament/sales/limits.ts";
import { seatChanges } from "#domain/tournament/seating/pending.ts";
import { findTable } from "#domain/tournament/seating/tables.ts";
import type { Entry, Result, Sale, Seat, Tournament } from "#domain/tournament/state.ts";
import { instant } from "#leaf/platform/index.ts";

/** By the id that each player entered under. */
export type Standings = (playerId: string) => OwnStanding | undefined;

function resultsByPlayer(tournament: Tournament, nowMs: number): (playerId: string) => Result | undefined {
  if (isOver(tournament)) {
    const recorded = new Map(results(tournament, nowMs).map((result) => [result.playerId, result]));
    return (playerId) => recorded.get(playerId);
  }
  const resultOf = resultsIn(tournament, nowMs);
  return (playerId) => {
    const placing = placingEntryOf(tournament, playerId);
    return placing && resultOf(placing);
  };
}

/** Nothing here changes when someone else busts, or every phone would have to fetch it again. */
export function standingsOf(tournament: Tournament, nowMs: number): Standings {
  const { id: tournamentId, name, currency } = tournament;
  const isFinished = isOver(tournament);
  const resultOf = resultsByPlayer(tournament, nowMs);
  const movedFrom = new Map(seatChanges(tournament).map(({ entryId, from }) => [entryId, from]));
  const positions = new Map(alternates(tournament).map(({ id }, index) => [id, index + 1]));
  const countOf = countsIn(tournament);

  const named = (seat: Seat | null | undefined): OwnSeat | null =>
    seat && !isFinished ? { ...seat, tableName: findTable(tournament, seat.tableId).name } : null;

  function queueOf({ id, ticket }: Entry): OwnStanding["queue"] {
    const position = positions.get(id);
    if (!ticket || position === undefined || isFinished) return null;
    return {
      ticket: ticket.number,
      position,
      calledAt: ticket.calledAtMs === null ? null : instant(ticket.calledAtMs),
    };
  }

  return (playerId) => {
    const result = resultOf(playerId);
    if (!result) return undefined;
    const { entryId, place, prize, knockouts, bountyWon } = result;
    const [entry, entries] = [findEntry(tournament, entryId), entriesOf(tournament, playerId)];
    const bought = (kind: Sale["kind"]): number =>
      sumOf(entries, ({ id }) => countSales(tournament, id, kind));
    const count = isIn(entry) && !isFinished ? countOf(entry) : null;
    return {
      ...{ tournamentId, name, currency, isOver: isFinished, place, prize, knockouts, bountyWon },
      entryId: entry.id,
      status: entry.status as OwnStanding["status"],
      seat: named(entry.seat),
      movedFrom: named(movedFrom.get(entry.id)),
      queue: queueOf(entry),
      count: count && { stack: count.stack, at: instant(count.atMs) },
      entries: entries.length,
      rebuys: bought("rebuy"),
      addOns: bought("addOn"),
      bounty: entry.bounty,
      tab: sumOf(entries, ({ tab }) => tab),
    };
  };
}
