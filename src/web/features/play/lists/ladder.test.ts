import { expect, test } from "vitest";
import { ladderOf } from "./ladder.ts";

test("neighbours that win the same share a line, and a prize that is not cash keeps its own", () => {
  const payouts = [500, 200, 200, 200, 100, 100, 0].map((amount, index) => ({ place: index + 1, amount }));
  const extraPrizes = [
    { place: 9, label: "A cap" },
    { place: 2, label: "A seat" },
  ];
  expect(ladderOf({ payouts, extraPrizes })).toEqual([
    { from: 1, to: 1, amount: 500, extras: [] },
    { from: 2, to: 2, amount: 200, extras: ["A seat"] },
    { from: 3, to: 4, amount: 200, extras: [] },
    { from: 5, to: 6, amount: 100, extras: [] },
    { from: 9, to: 9, amount: 0, extras: ["A cap"] },
  ]);
});
