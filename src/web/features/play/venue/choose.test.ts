import { expect, test } from "vitest";
import { chooseTournament } from "./choose.ts";

const of = (stages) =>
  Object.entries(stages).map(([id, stage]) => ({ id, name: id, stage, finishedAt: null }));

test.each([
  ["nothing", {}, {}, undefined],
  ["the main event before a side event", { main: "playing", side: "playing" }, {}, "main"],
  ["the player's choice", { main: "playing", next: "registration" }, { chosenId: "next" }, "next"],
  ["not a choice that is gone", { main: "playing" }, { chosenId: "old" }, "main"],
  [
    "what it showed, when an older one starts",
    { main: "playing", side: "playing" },
    { shownId: "side" },
    "side",
  ],
  ["the end of what it showed", { main: "completed", next: "registration" }, { shownId: "main" }, "main"],
  ["the next one, when opened afresh", { main: "completed", next: "registration" }, {}, "next"],
  ["the one due first", { far: "registration", near: "registration" }, { dueId: () => "near" }, "near"],
  ["no cancelled one unasked", { main: "cancelled" }, {}, undefined],
])("a phone follows %s", (_, stages, hints, id) => {
  expect(chooseTournament(of(stages), hints)).toBe(id);
});
