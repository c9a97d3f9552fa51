import { expect, test } from "vitest";
import { ladderOf, meaningOf, placesOf } from "./ladder.ts";
import { en } from "./messages/en/index.ts";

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

test("a rung is told by its places, in figures alone from a hundred", () => {
  const told = [
    [2, 2],
    [5, 8],
    [65, 128],
  ].map(([from, to]) => placesOf({ from, to }, en));
  expect(told).toEqual(["2nd", "5th–8th", "65–128"]);
});

test("a rung means a seat, the remainder, or a round that it does not reach beyond", () => {
  const meaning = (format, from, to) => meaningOf({ from, to }, { tournament: { format }, messages: en });
  const satellite = { satellite: { seats: 3, remainder: 500 } };
  expect([meaning(satellite, 1, 3), meaning(satellite, 4, 4), meaning(satellite, 9, 9)]).toEqual([
    "Seat",
    "Remainder",
    "",
  ]);
  const items = [8, 4, 2].map((players, at) => ({ number: at + 1, players, place: players / 2 + 1 }));
  const headsUp = { kind: "headsUp", rounds: { items } };
  expect([
    meaning(headsUp, 2, 2),
    meaning(headsUp, 3, 4),
    meaning(headsUp, 5, 8),
    meaning(headsUp, 3, 8),
  ]).toEqual(["", "Semi-finals", "Quarter-finals", ""]);
});
