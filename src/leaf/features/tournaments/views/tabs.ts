import type { TabView } from "#contract/sales.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import type { Tournament } from "#domain/tournament/state.ts";

/** Each player's money over all their entries, for those who have any to speak of. */
export function tabsOf(
  tournament: Tournament,
  nowMs: number,
  keptIdOf: (playerId: string) => string,
): Omit<TabView, "name">[] {
  const places = new Map(
    results(tournament, nowMs).map(({ playerId, place }) => [keptIdOf(playerId), place]),
  );
  const payments = groupBy(tournament.payments, (payment) => payment.entryId);
  const awards = groupBy(
    tournament.stage === "cancelled" ? [] : tournament.sideAwards,
    (award) => award.entryId,
  );
  const tickets = groupBy(tournament.seatTickets, (ticket) => ticket.entryId);
  return [...groupBy(tournament.entries, (entry) => keptIdOf(entry.playerId))]
    .map(([playerId, own]) => ({
      playerId,
      place: places.get(playerId) ?? null,
      prize: sumOf(own, (entry) => entry.prize),
      bountyWon: sumOf(own, (entry) => entry.bountyWon),
      sidePrizes: sumOf(
        own.flatMap(({ id }) => awards.get(id) ?? []),
        (award) => award.amount,
      ),
      paidOut: sumOf(
        own.flatMap(({ id }) => payments.get(id) ?? []),
        (payment) => Math.max(0, payment.amount),
      ),
      ticketValue: sumOf(
        own.flatMap(({ id }) => tickets.get(id) ?? []),
        ({ value, cashedBy }) => (cashedBy ? 0 : value),
      ),
      tab: sumOf(own, (entry) => entry.tab),
    }))
    .filter(({ prize, bountyWon, sidePrizes, paidOut, tab }) =>
      [prize, bountyWon, sidePrizes, paidOut, tab].some((amount) => amount !== 0),
    )
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}
