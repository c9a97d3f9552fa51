import { expect, test } from "vitest";
import { placingsOf } from "./placings.ts";
import { POINTS_PRESETS } from "./presets.ts";
import { pointsVocabulary } from "./vocabulary.ts";

const formulaOf = (id) => POINTS_PRESETS.find((preset) => preset.id === id).formula;
const pointsOf = (formula, values) =>
  placingsOf(
    formula,
    { players: 10, buyIn: 2000, rake: 0, placesPaid: 3, rebuys: 0, addOns: 0, knockouts: 0, ...values },
    { code: "EUR", exponent: 2 },
  ).map((placing) => placing.points ?? placing.problem.message);

// The worked examples of the PokerStars tournament leader board (pokerstarsnetwork.com).
test.each([
  [150, 3, 20, 163.09],
  [900, 25, 0, 23.88],
  [250, 10, 10, 100.54],
])("PokerStars: of %i players, place %i at a stake of %i gets %f", (players, place, stake, points) => {
  expect(
    pointsOf(formulaOf("pokerstars"), { players, buyIn: stake * 110, rake: stake * 10 })[place - 1],
  ).toBeCloseTo(points, 2);
});

test("the other presets give what their names say", () => {
  expect(pointsOf(formulaOf("linear"), { players: 3 })).toEqual([3, 2, 1]);
  expect(pointsOf(formulaOf("square-root"), { players: 16 }).filter(Number.isInteger)).toEqual([40, 20, 10]);
  expect(pointsOf(formulaOf("fixed-table"), { players: 12 }).slice(-4)).toEqual([15, 10, 5, 5]);
  expect(pointsOf(formulaOf("dr-neau"), { rebuys: 1 })[0]).toBe(5);
  expect(pointsOf(formulaOf("dr-neau"), { players: 4, buyIn: 0 })[0]).toBe(1);
});

test("every variable has a value on a plain night", () => {
  for (const { name } of pointsVocabulary.variables)
    expect(pointsOf(`if(${name} = ${name}, 1, 0)`, { players: 2 }), name).toEqual([1, 1]);
});

test("a formula that fails for one place is named there alone", () => {
  expect(pointsOf("log(n - r)", { players: 2 })).toEqual([0, "log(0) has no value."]);
});
