import { expect, test } from "vitest";
import { currencyOf } from "./currency.ts";
import { notesFor } from "./notes.ts";

function counted(amounts, code) {
  const { piles, change } = notesFor(amounts, currencyOf(code));
  return [...piles.map(({ count, value }) => `${count} x ${value}`), change];
}

test("each prize takes its own notes, so two of 50 are not one of 100", () => {
  expect(counted([34_000, 29_000, 25_000, 12_000], "EUR")).toEqual(["8 x 10000", "2 x 5000", "5 x 2000", 0]);
});

test("what is less than a whole unit is change", () => {
  expect(counted([28_775, 50], "USD")).toEqual([
    "2 x 10000",
    "1 x 5000",
    "1 x 2000",
    "1 x 1000",
    "1 x 500",
    "2 x 100",
    125,
  ]);
});

test("a currency with no decimals has no change", () => {
  expect(counted([16_000], "JPY")).toEqual(["1 x 10000", "1 x 5000", "1 x 1000", 0]);
});

test("notes are not guessed at", () => {
  expect(notesFor([1000], currencyOf("KES"))).toBeUndefined();
});
