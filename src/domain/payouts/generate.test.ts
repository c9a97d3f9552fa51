import fc from "fast-check";
import { expect, test } from "vitest";
import ladders from "#test/vectors/ladders.json";
import { generateLadder, paidPlaces } from "./generate.ts";
import { tiersOf } from "./ladder.ts";

test.each([
  [10_112, 15, 1517],
  [959, 15, 144],
  [278, 15, 42],
  [2392, 12.5, 299],
  [100, 7, 7],
  [2, 15, 1],
])("%i entries at %d %% pay %i places", (entries, percent, places) =>
  expect(paidPlaces(entries, percent)).toBe(places),
);

test.each(ladders)(
  "it follows the $event more closely than a plain power law",
  ({ pool, paid, smallest, tiers, powerLawWorstPercent }) => {
    const ladder = generateLadder({
      pool,
      places: paid,
      roundingUnit: 1,
      firstPrize: tiers[0][2],
      smallestPrize: smallest,
    });
    const errors = tiers.flatMap(([from, to, real]) =>
      ladder.slice(from - 1, to).map((prize) => Math.abs(prize / real - 1)),
    );
    expect(ladder).toHaveLength(paid);
    expect([ladder[0], ladder.at(-1)]).toEqual([tiers[0][2], smallest]);
    expect(Math.max(...errors) * 100).toBeLessThan(powerLawWorstPercent);
  },
);

test("a big field gets round prizes, the ratio asked for, and buckets that only grow", () => {
  const ladder = generateLadder({
    pool: 40_000_000,
    places: 110,
    roundingUnit: 100,
    firstToSecond: 1.5,
    smallestPrize: 110_000,
  });
  expect(ladder[0] / ladder[1]).toBeCloseTo(1.5, 1);
  expect(ladder.slice(1).filter((prize) => prize % 5000 !== 0)).toEqual([]);
  const sizes = tiersOf(ladder).map(({ from, to }) => to - from + 1);
  expect(sizes.slice(0, 9)).toEqual(Array(9).fill(1));
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
});

test("any ladder sums to the pool, never rises, keeps its smallest prize and is whole units but for one place", () => {
  const amount = fc.oneof(fc.integer({ min: 1, max: 5000 }), fc.integer({ min: 1, max: 1e12 }));
  const request = fc.record({
    pool: amount,
    places: fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 3000 })),
    roundingUnit: fc.constantFrom(1, 7, 25, 100, 500, 10_000),
    firstToSecond: fc.double({ min: 1, max: 5, noNaN: true }),
    smallestPrize: fc.option(amount, { freq: 2 }),
    firstPrize: fc.option(amount, { freq: 2 }),
  });
  fc.assert(
    fc.property(request, (asked) => {
      const ladder = generateLadder(asked);
      expect(ladder.reduce((sum, prize) => sum + prize, 0)).toBe(asked.pool);
      expect(ladder.every((prize, index) => prize > 0 && prize <= (ladder[index - 1] ?? Infinity))).toBe(
        true,
      );
      expect(ladder.at(-1)).toBeGreaterThanOrEqual(Math.min(asked.pool, asked.smallestPrize ?? 0));
      expect(ladder.slice(asked.firstPrize ? 2 : 1).some((prize) => prize % asked.roundingUnit !== 0)).toBe(
        false,
      );
      if (asked.pool >= asked.places * ((asked.smallestPrize ?? 0) + asked.roundingUnit))
        expect(ladder).toHaveLength(asked.places);
    }),
    { seed: 1, numRuns: 300 },
  );
});
