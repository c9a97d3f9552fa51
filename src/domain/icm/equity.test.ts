import fc from "fast-check";
import { expect, test } from "vitest";
import vectors from "#test/vectors/icm.json";
import { icmAmounts } from "../deals/quote.ts";
import { seededRandom } from "../random.ts";
import { icmEquities } from "./equity.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const worstGap = (found, wanted) =>
  Math.max(...wanted.map((value, index) => (value === null ? 0 : Math.abs(found[index] - value))));

test.each(vectors.exact)(
  "exact case $id is met to a thousandth of a cent, and rounds the same",
  ({ stacks, prizes, equities, rounded }) => {
    expect(worstGap(icmEquities(stacks, prizes), equities)).toBeLessThan(0.001);
    expect(icmAmounts(stacks, prizes)).toEqual(rounded);
  },
);

test.each(vectors.icm)(
  "stacks $stacks give the published figures",
  ({ stacks, prizes, published, tolerance }) => {
    expect(worstGap(icmEquities(stacks, prizes), published)).toBeLessThanOrEqual(tolerance);
  },
);

test("5000, 3000 and 2000 playing for 500, 300 and 200", () => {
  expect(icmAmounts([5000, 3000, 2000], [50_000, 30_000, 20_000])).toEqual([38_393, 32_750, 28_857]);
});

test("players with no chips share the last places", () => {
  expect(icmAmounts([0, 7000, 0], [500, 300, 101])).toEqual([201, 500, 200]);
});

test("a field of 600 meets the closed form for prizes that fall by equal steps", () => {
  const random = seededRandom(7);
  const stacks = Array.from({ length: 600 }, () => 1 + random(10 ** (2 + random(5))));
  const prizes = stacks.map((_, above) => 10_000 * (stacks.length - 1 - above));
  const wanted = stacks.map((own) => 10_000 * (sum(stacks.map((other) => own / (own + other))) - 0.5));
  expect(worstGap(icmEquities(stacks, prizes), wanted)).toBeLessThan(0.001);
});

test("amounts sum to the prizes, more chips never pay less, and scaling the stacks changes nothing", () => {
  const amounts = fc.array(fc.oneof(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 1, max: 1e9 })), {
    minLength: 1,
    maxLength: 40,
  });
  fc.assert(
    fc.property(amounts, amounts, (stacks, ladder) => {
      const prizes = ladder.slice(0, stacks.length).sort((a, b) => b - a);
      const found = icmAmounts(stacks, prizes);
      expect(sum(found)).toBe(sum(prizes));
      expect(stacks.every((own, i) => stacks.every((other, j) => own <= other || found[i] >= found[j]))).toBe(
        true,
      );
      expect(
        icmAmounts(
          stacks.map((stack) => stack * 8),
          prizes,
        ),
      ).toEqual(found);
    }),
    { seed: 3, numRuns: 150 },
  );
});
