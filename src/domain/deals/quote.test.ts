import { expect, test } from "vitest";
import vectors from "#test/vectors/icm.json";
import { chipChop } from "./chop.ts";
import { quoteDeal } from "./quote.ts";

test.each(vectors.chipChop)(
  "a chip chop of $remainingPool gives the published figures",
  ({ stacks, remainingPool, nextPrize, published, tolerance }) => {
    const prizes = stacks.map((_, index) =>
      index === 0 ? remainingPool - nextPrize * (stacks.length - 1) : nextPrize,
    );
    chipChop(stacks, prizes).forEach((share, index) =>
      expect(Math.abs(share - published[index])).toBeLessThanOrEqual(tolerance),
    );
  },
);

test("a chip chop above first prize comes with a capped one", () => {
  expect(quoteDeal({ stacks: [9000, 500, 500], prizes: [50_000, 30_000, 20_000] })).toMatchObject({
    icm: [47_948, 26_026, 26_026],
    chipChop: [56_000, 22_000, 22_000],
    cappedChipChop: [50_000, 25_000, 25_000],
    even: [33_334, 33_333, 33_333],
  });
});

test("rounding to notes of ten keeps the sum", () => {
  const table = { stacks: [295_000, 177_000, 118_000], prizes: [45_000, 26_000, 17_000] };
  expect(quoteDeal(table)).toMatchObject({ icm: [34_054, 28_775, 25_171], cappedChipChop: null });
  expect(quoteDeal({ ...table, roundingUnit: 1000 })).toMatchObject({
    icm: [34_000, 29_000, 25_000],
    exactIcm: [34_054, 28_775, 25_171],
  });
});

test("money left to play for comes off first prize, with a warning once first falls below second", () => {
  const table = { stacks: [600, 400], prizes: [1000, 600] };
  expect(quoteDeal({ ...table, playFor: [200] })).toMatchObject({
    shared: 1400,
    icm: [720, 680],
    isLadderUpsideDown: false,
  });
  expect(quoteDeal({ ...table, playFor: [500] }).isLadderUpsideDown).toBe(true);
  expect(() => quoteDeal({ ...table, playFor: [1001] })).toThrow("playFor.0");
});

test("a spare cent goes to the larger stack, and what is less than a note to the chip leader", () => {
  const stacks = [100, 900, 500];
  expect(quoteDeal({ stacks, prizes: [50_000, 30_000, 20_000] }).even).toEqual([33_333, 33_334, 33_333]);
  const inNotes = quoteDeal({ stacks, prizes: [50_000, 30_000, 19_500], roundingUnit: 1000 });
  expect(inNotes.even).toEqual([33_000, 33_500, 33_000]);
});
