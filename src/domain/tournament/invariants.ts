import { sumOf } from "../lists.ts";
import { balanceOf } from "./accounts.ts";
import { bountyFund } from "./bounties/chain.ts";
import { fewestChips, ledgerTotal } from "./chips/ledger.ts";
import type { Tournament } from "./state.ts";

function seatsAreSound({ tables, entries }: Tournament): boolean {
  // One bit for each seat that is taken or blocked.
  const open = new Map(
    tables
      .filter((table) => table.isOpen)
      .map((table) => [
        table.id,
        { seats: table.seats, taken: sumOf(table.blockedSeats, (number) => 1 << number) },
      ]),
  );
  return entries.every(({ status, seat }) => {
    if (!seat) return status !== "active";
    const table = open.get(seat.tableId);
    const bit = 1 << seat.number;
    if (status !== "active" || !table || seat.number < 1 || seat.number > table.seats || table.taken & bit)
      return false;
    table.taken |= bit;
    return true;
  });
}

function moneyIsConserved({ balances, entries }: Tournament): boolean {
  return (
    sumOf(Object.values(balances), (balance) => balance ?? 0) + sumOf(entries, (entry) => entry.tab) === 0
  );
}

function chipsAreConserved(tournament: Tournament): boolean {
  return tournament.chipsInPlay === ledgerTotal(tournament);
}

function everyoneHasAChip(tournament: Tournament): boolean {
  return tournament.chipsInPlay >= fewestChips(tournament);
}

function roomTablesAreUsedOnce({ tables }: Tournament): boolean {
  const used = tables.flatMap(({ roomTableId }) => roomTableId ?? []);
  return new Set(used).size === used.length;
}

function prizesAddUp(tournament: Tournament): boolean {
  const { outcome, entries } = tournament;
  const awarded = sumOf(entries, (entry) => entry.prize);
  if (awarded + balanceOf(tournament, "prizes") !== 0) return false;
  if (!outcome) return true;
  const sums = [
    awarded,
    sumOf(outcome.payouts, (payout) => payout.amount),
    sumOf(outcome.results, (result) => result.prize),
  ];
  return [...sums, balanceOf(tournament, "pool")].every((sum) => sum === outcome.prizePool);
}

function bountiesAddUp(tournament: Tournament): boolean {
  const { entries, stage } = tournament;
  const held = balanceOf(tournament, "bounties");
  if (
    held + sumOf(entries, (entry) => entry.bountyWon) !==
    (stage === "cancelled" ? 0 : bountyFund(tournament))
  )
    return false;
  return stage === "completed" ? held === 0 : held >= sumOf(entries, (entry) => entry.bounty);
}

function ticketsAddUp(tournament: Tournament): boolean {
  const { seatTickets, sales, stage } = tournament;
  const issued = sumOf(seatTickets, ({ value, cashedBy }) => (cashedBy ? 0 : value));
  const taken = stage === "cancelled" ? 0 : sumOf(sales, ({ ticket }) => ticket?.value ?? 0);
  return balanceOf(tournament, "tickets") === issued - taken;
}

const invariants = {
  seatsAreSound,
  roomTablesAreUsedOnce,
  moneyIsConserved,
  chipsAreConserved,
  everyoneHasAChip,
  prizesAddUp,
  bountiesAddUp,
  ticketsAddUp,
};

/** Names what must always hold and does not. A command that leaves any is rolled back. */
export function brokenInvariants(tournament: Tournament): string[] {
  return Object.entries(invariants).flatMap(([name, holds]) => (holds(tournament) ? [] : [name]));
}
