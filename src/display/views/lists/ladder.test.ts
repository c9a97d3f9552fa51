import { expect, test } from "vitest";
import { ladderOf } from "./ladder.ts";

test("equal prizes share a rung, unless one comes with something more", () => {
  const payouts = [500, 200, 200, 100, 100, 100, 0].map((amount, index) => ({ place: index + 1, amount }));
  const extraPrizes = [
    { place: 9, label: "Cap" },
    { place: 4, label: "Ticket" },
    { place: 4, label: "Mug" },
  ];
  expect(ladderOf({ payouts, extraPrizes })).toEqual([
    { from: 1, to: 1, amount: 500, extra: "" },
    { from: 2, to: 3, amount: 200, extra: "" },
    { from: 4, to: 4, amount: 100, extra: "Ticket, Mug" },
    { from: 5, to: 6, amount: 100, extra: "" },
    { from: 9, to: 9, amount: 0, extra: "Cap" },
  ]);
});
