import { expect, test } from "vitest";
import { range } from "#domain/lists.ts";
import { partOnScreen, partsOnPaper, rowsOf } from "./parts.ts";

const bracket = (rounds) =>
  range(1, rounds).flatMap((round) => range(1, 2 ** (rounds - round)).map((number) => ({ round, number })));

test.each([
  ["a phone shows a round and the next", [7, 3, 2], [3, 4]],
  ["a phone shows the final beside the winner", [7, 7, 2], [7, 8]],
  ["a laptop fills its width with earlier rounds", [7, 7, 5], [4, 8]],
  ["a small bracket is shown whole", [2, 2, 5], [1, 3]],
])("%s", (_, given, [fromRound, toRound]) => {
  expect(partOnScreen(...given)).toMatchObject({ fromRound, toRound });
});

test("a match stands beside the matches that feed it", () => {
  expect(rowsOf({ round: 4, number: 2 }, partOnScreen(7, 2, 3))).toEqual({ first: 5, span: 4 });
});

test.each([
  [1, 1],
  [5, 1],
  [6, 3],
  [7, 5],
  [10, 35],
])("%i rounds print on %i sheets, each match on one with those that feed it", (rounds, sheets) => {
  const parts = partsOnPaper(rounds);
  expect(parts).toHaveLength(sheets);
  for (const { round, number } of bracket(rounds)) {
    const feeders = round > 1 ? [0, 1].map((side) => ({ round: round - 1, number: 2 * number - side })) : [];
    const holders = parts.filter((part) =>
      [{ round, number }, ...feeders].every((each) => rowsOf(each, part)),
    );
    expect(holders).toHaveLength(1);
  }
});
