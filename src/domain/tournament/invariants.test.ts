import { expect, test } from "vitest";
import { given, started } from "#test/support/given.ts";
import { brokenInvariants } from "./invariants.ts";

const { tournament } = given(started({}, { players: 40, tables: [9, 9, 9, 9, 9] }));
const { entries, tables } = tournament;
const [{ seat }] = entries;
const withLast = (change) => ({ entries: entries.with(-1, { ...entries.at(-1), ...change }) });
const withTable = (change) => ({
  tables: tables.map((table) => (table.id === seat.tableId ? { ...table, ...change } : table)),
});

test.each([
  ["two in one chair", withLast({ seat }), "seatsAreSound"],
  ["a player with no seat", withLast({ seat: null }), "seatsAreSound"],
  ["a seat kept after a bust", withLast({ status: "busted" }), "seatsAreSound"],
  ["a chair that is not there", withLast({ seat: { ...seat, number: 10 } }), "seatsAreSound"],
  ["a table that is not there", withLast({ seat: { tableId: "nowhere", number: 1 } }), "seatsAreSound"],
  ["a blocked chair", withTable({ blockedSeats: [seat.number] }), "seatsAreSound"],
  ["a closed table", withTable({ isOpen: false }), "seatsAreSound"],
  ["a cent from nowhere", withLast({ tab: 1 }), "moneyIsConserved"],
  ["a prize from nowhere", withLast({ prize: 1 }), "prizesAddUp"],
  ["a bounty from nowhere", withLast({ bountyWon: 1 }), "bountiesAddUp"],
  ["a lost sale", { sales: tournament.sales.toSpliced(20, 1) }, "chipsAreConserved"],
])("%s is caught right after a sound state, and leaves no trace on that one", (_, fault, name) => {
  expect(brokenInvariants(tournament)).toEqual([]);
  expect(brokenInvariants({ ...tournament, ...fault })).toEqual([name]);
  expect(brokenInvariants(tournament)).toEqual([]);
});
