import fc from "fast-check";
import { expect, test } from "vitest";
import { given, seated, started } from "#test/support/given.ts";
import { sharePrizes } from "./ties.ts";

// A pool of 10,000 pays 4000, 3000, 1800 and 1200.
const twoTables = given(
  started(
    { payouts: { basisPoints: [4000, 3000, 1800, 1200] }, buyIn: { amount: 2500 } },
    { tables: [9, 9] },
  ),
  seated({ "Table 1": { seats: { 1: "ann", 2: "bob" } }, "Table 2": { seats: { 1: "cat", 2: "dan" } } }),
);

test.each([
  ["at one table the larger stack places higher", { ann: 100, bob: 900 }, { bob: [3, 1800], ann: [4, 1200] }],
  ["equal stacks tie", { ann: 500, bob: 500 }, { ann: [3, 1500], bob: [3, 1500] }],
  ["a stack not given makes a tie", { ann: 500, bob: undefined }, { ann: [3, 1500], bob: [3, 1500] }],
  ["different tables tie whatever the stacks", { ann: 100, cat: 900 }, { ann: [3, 1500], cat: [3, 1500] }],
  [
    "two at one table and one at another average over every possible order",
    { ann: 900, bob: 100, cat: 500 },
    { dan: [1, 4000], ann: [2, 2600], cat: [2, 2000], bob: [4, 1400] },
  ],
])("%s", (_, stacks, placed) => {
  const busts = Object.entries(stacks).map(([entryId, stack]) => ({ entryId, stack }));
  expect(twoTables.when({ type: "bust", busts }).results).toMatchObject(placed);
});

function orders(items) {
  return items.length < 2
    ? [items]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

test("shares are within a cent of the average over all orders, and sum to the prizes", () => {
  const rows = fc.record({
    stack: fc.nat(2),
    seat: fc.record({ tableId: fc.constantFrom("a", "b", "c") }),
    prize: fc.nat(100_000),
  });
  const property = fc.property(fc.array(rows, { minLength: 2, maxLength: 5 }), (busts) => {
    const prizes = busts.map(({ prize }) => prize).sort((a, b) => b - a);
    const covers = (a, b) => a.seat.tableId === b.seat.tableId && a.stack > b.stack;
    const possible = orders(busts).filter((order) =>
      order.every((bust, at) => !order.slice(at).some((below) => covers(below, bust))),
    );
    const shares = sharePrizes(busts, prizes);
    expect(shares.reduce((a, b) => a + b)).toBe(prizes.reduce((a, b) => a + b));
    busts.forEach((bust, at) => {
      const average = possible.reduce((sum, order) => sum + prizes[order.indexOf(bust)], 0) / possible.length;
      expect(Math.abs(shares[at] - average)).toBeLessThan(1);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
