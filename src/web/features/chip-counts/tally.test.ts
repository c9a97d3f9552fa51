import { expect, test } from "vitest";
import { tallyOf } from "./tally.ts";

const at = (time, stack) => ({ count: { stack, at: `2026-03-03T${time}:00Z` } });

test.each([
  ["nobody counted", [{ count: null }], { chips: 0, counted: 0, missing: 1, difference: null }],
  ["all there", [at("20:00", 60), at("20:30", 40)], { chips: 100, counted: 2, missing: 0, difference: 0 }],
  ["short", [at("20:00", 60), at("20:01", 30)], { chips: 90, counted: 2, missing: 0, difference: -10 }],
  [
    "an old count",
    [at("20:00", 60), at("20:31", 40)],
    { chips: 40, counted: 1, missing: 1, difference: null },
  ],
  [
    "over already",
    [at("20:00", 70), at("20:00", 40), { count: null }],
    { chips: 110, counted: 2, missing: 1, difference: 10 },
  ],
])("a tally against 100 chips: %s", (_, players, tally) => {
  expect(tallyOf(players, 100)).toEqual(tally);
});

test("a count is not short for the chips of someone who has gone out since, but the next one is", () => {
  const out = [{ ...at("20:00", 10), status: "busted" }];
  expect(tallyOf([at("20:00", 60), at("20:00", 30)], 100, out).difference).toBe(null);
  expect(tallyOf([at("20:10", 60), at("20:10", 30)], 100, out).difference).toBe(-10);
});
