import { groupBy } from "#domain/lists.ts";
import { levelNumberAt } from "#domain/tournament/clock/arithmetic.ts";
import { readClock } from "#domain/tournament/clock/reading.ts";
import { countStanding } from "#domain/tournament/entries/census.ts";
import { lastEntries } from "#domain/tournament/entries/field.ts";
import { isRegistrationOpen } from "#domain/tournament/entries/registration.ts";
import { countsIn } from "#domain/tournament/formats/flights/days.ts";
import { rulesOf } from "#domain/tournament/formats/rules.ts";
import { formatSummary } from "#domain/tournament/formats/summary.ts";
import { statusOf } from "#domain/tournament/lifecycle/phase.ts";
import { payouts, prizePool } from "#domain/tournament/payouts/pool.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import { areAddOnsOpen, areRebuysOpen } from "#domain/tournament/sales/windows.ts";
import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import { blindsAt } from "../blinds.ts";
import { nowMsOf, type Night } from "./night.ts";
import type { EntryStatus } from "./shapes.ts";
import type { Player, Table, TournamentState } from "./types.ts";

function playersOf(night: Night): Player[] {
  const { tournament, names } = night;
  const resultOf = new Map(results(tournament, nowMsOf(night)).map((result) => [result.playerId, result]));
  const sales = groupBy(tournament.sales, ({ entryId, kind }) => `${kind} ${entryId}`);
  const countOf = countsIn(tournament);
  return [...lastEntries(tournament).values()]
    .map((entry) => {
      const { id, playerId, status, seat, bounty } = entry;
      const { place = null, prize = 0, knockouts = 0, bountyWon = 0 } = resultOf.get(playerId) ?? {};
      return {
        ...{ playerId, name: names.get(playerId) ?? playerId, entryId: id },
        ...{ status: status as EntryStatus, seat, stack: countOf(entry)?.stack ?? null },
        rebuys: sales.get(`rebuy ${id}`)?.length ?? 0,
        addOns: sales.get(`addOn ${id}`)?.length ?? 0,
        ...{ bounty, bountyWon, knockouts, place, prize },
      };
    })
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}

function tablesOf({ tournament }: Night, players: Player[]): Table[] {
  const seated = groupBy(players, ({ seat }) => seat?.tableId);
  return tournament.tables
    .filter(({ isOpen }) => isOpen)
    .map(({ id, name, seats, button }) => ({
      ...{ id, name, seats, button },
      players: (seated.get(id) ?? []).sort((a, b) => (a.seat?.number ?? 0) - (b.seat?.number ?? 0)),
    }));
}

function adviceOf(night: Night, playerOf: (entryId: string) => string): TournamentState["advice"] {
  const { moves, tableToBreak, redraw } = proposeBalance(night.tournament, nowMsOf(night));
  return {
    isRedrawDue: redraw !== null,
    tableToBreak: tableToBreak?.id ?? null,
    moves: moves.map(({ id, entryId, from, to }) => ({
      id,
      playerId: playerOf(entryId),
      fromTableId: from.tableId,
      toTableId: to.tableId,
    })),
  };
}

/** A copy, so that nothing a program does to it can reach the rules. */
export function stateOf(night: Night): TournamentState {
  const { tournament } = night;
  const { id, name, settings, chipsInPlay, sales } = tournament;
  const nowMs = nowMsOf(night);
  const clock = readClock(tournament, nowMs);
  const { state, position, remainingMs, elapsedMs } = clock;
  const players = playersOf(night);
  const playerIds = new Map(tournament.entries.map((entry) => [entry.id, entry.playerId]));
  const playerOf = (entryId: string): string => playerIds.get(entryId) ?? "";
  return structuredClone({
    id,
    name,
    phase: statusOf(tournament, nowMs).phase,
    format: formatSummary(tournament, nowMs),
    settings,
    clock: { state, level: levelNumberAt(settings.levels, position), position, remainingMs, elapsedMs },
    ...blindsAt(clock, settings.levels),
    registration: { isOpen: isRegistrationOpen(tournament, nowMs) },
    rebuys: { isOpen: areRebuysOpen(tournament, nowMs) },
    addOns: { isOpen: areAddOnsOpen(tournament, nowMs) },
    entries: countStanding(tournament),
    remaining: rulesOf(tournament).playersLeft(tournament),
    chipsInPlay,
    prizePool: prizePool(tournament),
    payouts: [...payouts(tournament)],
    players,
    tables: tablesOf(night, players),
    advice: adviceOf(night, playerOf),
    matches: tournament.rounds.flatMap(({ matches }, index) =>
      matches.map(({ tableId, entryIds }) => ({
        round: index + 1,
        tableId,
        playerIds: entryIds.map(playerOf),
      })),
    ),
    tickets: tournament.seatTickets.map(({ id, entryId, value, cashedBy }) => ({
      id,
      playerId: playerOf(entryId),
      value,
      isCashed: cashedBy !== null,
    })),
    sales: sales.map(({ id, actionId, entryId, kind, price }) => ({
      id,
      actionId,
      entryId,
      kind,
      amount: price.amount,
    })),
  });
}
