import fc from "fast-check";
import { expect, test } from "vitest";
import { ladderByShares } from "../payouts/shares.ts";
import { apportion, MAX_TOTAL, money, shareOf, total } from "./money.ts";

const seeded = { seed: 1, numRuns: 300 };
const amounts = fc.oneof(fc.nat(1000), fc.integer({ min: 0, max: MAX_TOTAL }));

test.each([
  [100, [1, 1, 1], [34, 33, 33]],
  [10, [1, 2, 4], [1, 3, 6]],
  [5, [0, 0], [3, 2]],
  [7, [0, 1], [0, 7]],
])("%i apportioned by %j is %j", (amount, weights, parts) => {
  expect(apportion(amount, weights)).toEqual(parts);
});

test("apportioning loses nothing, and each part is within one unit of exact", () => {
  const weightLists = fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 1 });
  const property = fc.property(amounts, weightLists, (amount, weights) => {
    const parts = apportion(amount, weights);
    expect(total(parts)).toBe(amount);
    parts.forEach((part, at) =>
      expect([0, 1]).toContain(part - shareOf(amount, weights[at], total(weights))),
    );
  });
  fc.assert(property, seeded);
});

test("a share is exact where floating point is not", () => {
  expect(shareOf(999_999_999_999_999, 9999, 10_000)).toBe(999_899_999_999_999);
});

test("a fraction, or a total too large to count exactly, is never money", () => {
  expect(() => money(0.5)).toThrow(RangeError);
  expect(() => money(NaN)).toThrow(RangeError);
  expect(() => total([MAX_TOTAL, 1])).toThrow("count exactly");
});

test.each([
  ["first", [6350, 2500, 1000]],
  ["spread", [5850, 3000, 1000]],
])("what rounding leaves over goes to %s", (remainder, prizes) => {
  expect(ladderByShares(9850, [5500, 3000, 1500], { roundingUnit: 500, remainder })).toEqual(prizes);
});

test("a ladder sums to the pool, never rises, and is round below first place", () => {
  const shareLists = fc.array(fc.integer({ min: 1, max: 10_000 }), { minLength: 1, maxLength: 40 });
  const roundings = fc.record({
    roundingUnit: fc.constantFrom(1, 5, 100, 2500),
    remainder: fc.constantFrom("first", "spread"),
  });
  const property = fc.property(amounts, shareLists, roundings, (pool, shares, rounding) => {
    const prizes = ladderByShares(
      pool,
      shares.toSorted((a, b) => b - a),
      rounding,
    );
    expect(total(prizes)).toBe(pool);
    expect(prizes).toEqual(prizes.toSorted((a, b) => b - a));
    expect(prizes.slice(1).filter((prize) => prize % rounding.roundingUnit !== 0)).toEqual([]);
  });
  fc.assert(property, seeded);
});
