import { expect, test } from "vitest";
import { chooseTournament } from "./choose.ts";

test.each([
  ["playing playing registration", undefined, "1"],
  ["playing playing", "0", "0"],
  ["playing completed", "1", "0"],
  ["registration registration completed", "2", "1"],
  ["completed completed cancelled", undefined, "0"],
  ["completed completed", "1", "1"],
  ["completed cancelled", "1", "1"],
  ["cancelled", undefined, undefined],
])("among %s, a screen that showed %s shows %s", (stages, shownId, chosen) => {
  // Here the older a tournament is, the later it finished.
  const items = stages
    .split(" ")
    .map((stage, index) => ({ id: String(index), name: "", stage, finishedAt: `2026-03-0${9 - index}` }));
  expect(chooseTournament(items, shownId)).toBe(chosen);
});
