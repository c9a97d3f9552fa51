import { expect, test } from "vitest";
import { levelsSchema } from "#domain/structures/levels.ts";
import { rotate, ROTATIONS } from "./rotation.ts";
import { chipSteps, suggestLevel, unpayable } from "./suggest.ts";

const CHIPS = [25, 100, 500, 1000];
function added(count) {
  const levels = [];
  while (levels.length < count) levels.push(suggestLevel(levels, levels.length, CHIPS));
  return levels;
}

test("added levels climb in usual steps", () => {
  expect(added(8).map((level) => level.bigBlind)).toEqual([50, 100, 150, 200, 300, 400, 600, 800]);
});

test("a chip pays until the row that removes it", () => {
  const levels = added(3);
  levels[1].chipUpDenominationValue = 25;
  const steps = chipSteps(levels, CHIPS);
  expect(levels.map((level, index) => unpayable(level, steps[index]))).toEqual([
    [],
    [],
    ["smallBlind", "bigBlind"],
  ]);
});

test("8-Game gives each game its own kind of stakes", () => {
  const levels = rotate(added(9), { games: ROTATIONS["8-Game"], levelsPerGame: 1, setsStakes: true }, []);
  expect(
    levelsSchema
      .parse(levels)
      .map(({ stud, limits }) => (stud ? "S" : limits ? "L" : "B"))
      .join(""),
  ).toBe("LLLSSSBBL");
});
