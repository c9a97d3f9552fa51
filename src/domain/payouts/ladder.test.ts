import fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf } from "../lists.ts";
import { apportion } from "../money/money.ts";
import { standardPayouts } from "../structures/builtin/money.ts";
import { payoutsSchema } from "../tournament/payouts/settings.ts";
import { ladderFor } from "./ladder.ts";

const rulesOf = (rules) => payoutsSchema.parse({ roundingUnit: 1, ...rules });
const falling = (max) =>
  fc
    .array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 12 })
    .map((all) => all.sort((a, b) => b - a));
const amount = fc.oneof(...[50, 5000, 1_000_000, 1e12].map((max) => fc.integer({ min: 1, max })));

const methods = {
  brackets: fc.constant(standardPayouts.brackets),
  basisPoints: falling(100).map((weights) => apportion(10_000, weights)),
  amounts: falling(100_000),
  percentOfField: fc.record({
    paidPercent: fc.integer({ min: 1, max: 100 }),
    smallestPrize: fc.option(amount),
    firstToSecond: fc.constantFrom(1, 1.6, 5),
  }),
};
const cases = Object.keys(methods).flatMap((method) =>
  [null, "pool", "first", "house"].map((paidBy) => [method, paidBy]),
);

test.each(cases)(
  "by %s, with a bubble prize from %s, prizes sum to the pool and never rise",
  (method, paidBy) => {
    const rules = fc.record({
      [method]: methods[method],
      bubblePrize: paidBy ? fc.record({ amount, paidBy: fc.constant(paidBy) }) : fc.constant(null),
      roundingUnit: fc.constantFrom(1, 5, 100, 500, 10_000),
      remainder: fc.constantFrom("first", "spread"),
      countEntries: fc.boolean(),
    });
    const players = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 300 }));
    fc.assert(
      fc.property(rules, amount, players, fc.nat(20), (asked, pool, count, reentries) => {
        const field = { players: count, entries: count + reentries };
        const ladder = ladderFor(rulesOf(asked), pool, field);
        expect(sumOf(ladder, (prize) => prize)).toBe(pool);
        expect(
          ladder.every(
            (prize, index) => Number.isInteger(prize) && prize > 0 && prize <= (ladder[index - 1] ?? prize),
          ),
        ).toBe(true);
        const plain = ladderFor(rulesOf({ ...asked, bubblePrize: null }), pool, field);
        expect(ladder.length).toBeLessThanOrEqual(Math.min(count, plain.length + 1));
      }),
      { endOnFailure: true, seed: 1, numRuns: 200 },
    );
  },
);

test("fixed prizes scale down to a small pool, and a surplus goes by the remainder rule", () => {
  const ladder = (pool, remainder) =>
    ladderFor(rulesOf({ amounts: [600, 400], remainder }), pool, { entries: 9, players: 9 });
  expect([ladder(500), ladder(1500), ladder(1500, "spread")]).toEqual([
    [300, 200],
    [1100, 400],
    [900, 600],
  ]);
});

test("a bubble prize adds one paid place at most, even where rounding spreads a smaller pool further", () => {
  const amounts = [99_994, 91_995, 50_803, 34_049, 31_398, 24_947, 20_057, 14_761, 12_216];
  const places = (bubblePrize) =>
    ladderFor(rulesOf({ amounts, remainder: "spread", bubblePrize }), 8, { entries: 9, players: 9 }).length;
  expect([places(null), places({ amount: 4 })]).toEqual([4, 5]);
});
