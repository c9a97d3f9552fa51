import type { OwnSeat, OwnStanding } from "#contract/portal.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import { alternates, isIn, standingEntries } from "#domain/tournament/entries/field.ts";
import { countsIn } from "#domain/tournament/formats/flights/days.ts";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import { seatChanges } from "#domain/tournament/seating/pending.ts";
import type { Entry, Sale, Seat, Tournament } from "#domain/tournament/state.ts";
import { instant } from "#leaf/platform/index.ts";

/** By the id that each player entered under. */
export type Standings = Map<string, OwnStanding>;

/** Nothing here changes when someone else busts, or every phone would have to fetch it again. */
export function standingsOf(tournament: Tournament, nowMs: number): Standings {
  const { id: tournamentId, name, currency } = tournament;
  const isFinished = isOver(tournament);
  const entriesOf = groupBy(standingEntries(tournament), ({ playerId }) => playerId);
  const salesOf = groupBy(tournament.sales, ({ entryId }) => entryId);
  const movedFrom = new Map(seatChanges(tournament).map(({ entryId, from }) => [entryId, from]));
  const positions = new Map(alternates(tournament).map(({ id }, index) => [id, index + 1]));
  const tableNames = new Map(tournament.tables.map((table) => [table.id, table.name]));
  const countOf = countsIn(tournament);

  const named = (seat: Seat | null | undefined): OwnSeat | null =>
    seat && !isFinished ? { ...seat, tableName: tableNames.get(seat.tableId) ?? "" } : null;

  function queueOf({ id, ticket }: Entry): OwnStanding["queue"] {
    const position = positions.get(id);
    if (!ticket || position === undefined || isFinished) return null;
    return {
      ticket: ticket.number,
      position,
      calledAt: ticket.calledAtMs === null ? null : instant(ticket.calledAtMs),
    };
  }

  return new Map(
    results(tournament, nowMs).map(({ playerId, entryId, place, prize, knockouts, bountyWon }) => {
      const entries = entriesOf.get(playerId) ?? [];
      const entry = entries.find(({ id }) => id === entryId) as Entry;
      const sales = entries.flatMap(({ id }) => salesOf.get(id) ?? []);
      const bought = (kind: Sale["kind"]): number => sales.filter((sale) => sale.kind === kind).length;
      const count = isIn(entry) && !isFinished ? countOf(entry) : null;
      const standing = {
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
      return [playerId, standing];
    }),
  );
}
