import { expect, test } from "vitest";
import { search, searchGroups } from "./search.ts";

const items = [
  { label: "Rebuy" },
  { label: "Buy in" },
  { label: "Add-on" },
  { label: "Screens", words: "tv display" },
  { label: "Anna Łuk" },
  { label: "Søren Ås" },
  { label: "Ann" },
  { label: "山田太郎" },
];

test.each([
  ["buy", ["Buy in", "Rebuy"]],
  ["buyin", ["Buy in"]],
  ["addon", ["Add-on"]],
  ["TV", ["Screens"]],
  ["as soren", ["Søren Ås"]],
  ["luk", ["Anna Łuk"]],
  ["ann", ["Ann", "Anna Łuk"]],
  ["太郎", ["山田太郎"]],
  ["zz", []],
  [" ", items.map(({ label }) => label)],
])("%j finds %j", (text, labels) => {
  expect(search(items, text).map(({ label }) => label)).toEqual(labels);
});

test("the group with the best match leads, and one with none is left out", () => {
  const groups = ["Stop the shot clock", "Lobby", "Clock"].map((label) => ({
    title: label,
    items: [{ label }],
  }));
  expect(searchGroups(groups, "clock").map(({ title }) => title)).toEqual(["Clock", "Stop the shot clock"]);
});
