import { summed } from "../indexes.ts";
import { sumOf } from "../lists.ts";
import { balanceOf } from "./accounts.ts";
import { bountyFund } from "./bounties/chain.ts";
import { fewestChips, ledgerTotal } from "./chips/ledger.ts";
import { countActive } from "./entries/census.ts";
import { isUsable, seatedTables, type SeatedTable } from "./seating/tables.ts";
import type { Entry, Sale, Tournament } from "./state.ts";

// Each sum is over the state as it stands, and owes nothing to the events that made it.
const tabs = summed(({ tab }: Entry) => tab);
const prizes = summed(({ prize }: Entry) => prize);
const bountiesOnHeads = summed(({ bounty }: Entry) => bounty);
const bountiesWon = summed(({ bountyWon }: Entry) => bountyWon);
const ticketsTaken = summed(({ ticket }: Sale) => ticket?.value ?? 0);
const misfits = summed(({ status, seat }: Entry) => Number((status === "active") !== Boolean(seat)));
const chairsInUse = summed(({ table, players }: SeatedTable) =>
  sumOf(players.keys(), (number) => Number(isUsable(table, number))),
);

/** Two in one chair, or one in a chair that is blocked, missing or at a closed table, leaves the count short. */
function seatsAreSound(tournament: Tournament): boolean {
  return (
    misfits(tournament.entries) === 0 && chairsInUse(seatedTables(tournament)) === countActive(tournament)
  );
}

function moneyIsConserved({ balances, entries }: Tournament): boolean {
  return sumOf(Object.values(balances), (balance) => balance ?? 0) + tabs(entries) === 0;
}

function chipsAreConserved(tournament: Tournament): boolean {
  return tournament.chipsInPlay === ledgerTotal(tournament);
}

function everyoneHasAChip(tournament: Tournament): boolean {
  return tournament.chipsInPlay >= fewestChips(tournament);
}

function roomTablesAreUsedOnce({ tables }: Tournament): boolean {
  const used = tables.filter(({ roomTableId }) => roomTableId !== null);
  return new Set(used.map(({ roomTableId }) => roomTableId)).size === used.length;
}

function prizesAddUp(tournament: Tournament): boolean {
  const { outcome, entries } = tournament;
  const awarded = prizes(entries);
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
  if (held + bountiesWon(entries) !== (stage === "cancelled" ? 0 : bountyFund(tournament))) return false;
  return stage === "completed" ? held === 0 : held >= bountiesOnHeads(entries);
}

function ticketsAddUp(tournament: Tournament): boolean {
  const { seatTickets, sales, stage } = tournament;
  const issued = sumOf(seatTickets, ({ value, cashedBy }) => (cashedBy ? 0 : value));
  const taken = stage === "cancelled" ? 0 : ticketsTaken(sales);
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
