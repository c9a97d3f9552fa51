import { expect, test } from "vitest";
import { changesBetween } from "./changes.ts";

test("an edit reads in money and plain words, without the fields that stayed", () => {
  const before = { buyIn: { amount: 2000, chips: 5000 }, isOn: false, notes: "Old" };
  const after = { buyIn: { amount: 2550, chips: 5000 }, isOn: true, notes: null, levels: [{ ante: 25 }] };
  expect(changesBetween(before, after, (cents) => `€${cents / 100}`)).toEqual([
    { label: "Buy in amount", value: "€20 → €25.5" },
    { label: "On", value: "no → yes" },
    { label: "Notes", value: "Old → none" },
    { label: "Levels 1 ante", value: "25" },
  ]);
});
