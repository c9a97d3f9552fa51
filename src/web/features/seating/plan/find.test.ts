import { expect, test } from "vitest";
import { find } from "./find.ts";

const table = (name, ...names) => ({ name, players: names.map((each) => ({ id: each, name: each })) });
const ROOM = [
  table("Table 1", "Søren Holm"),
  table("Table 12", "Mei Tanaka", "李伟"),
  table("Window", "Mei Lund"),
];

test.each([
  ["  ", ["Table 1", "Table 12", "Window"], []],
  ["holm SOREN", ["Table 1"], ["Søren Holm"]],
  ["mei", ["Table 12", "Window"], ["Mei Tanaka", "Mei Lund"]],
  ["李", ["Table 12"], ["李伟"]],
  ["table 1", ["Table 1"], []],
  ["12", ["Table 12"], []],
  ["win", ["Window"], []],
  ["nobody", [], []],
])("“%s” finds %j", (text, tables, players) => {
  const found = find(ROOM, text);
  expect(found.tables.map(({ name }) => name)).toEqual(tables);
  expect([...found.entryIds]).toEqual(players);
});
