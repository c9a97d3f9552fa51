import { expect, test } from "vitest";
import { bust, given, named, started } from "#test/support/given.ts";
import { undoableActions } from "./undo.ts";

test("a move is offered for undoing only while somebody who moved is still in", () => {
  const before = given(started({}, { tables: [9, 9] }));
  const [first, second] = before.playersAt("Table 2");
  const night = before.when(named("break", { type: "breakTable", tableId: "Table 2" }), bust(first));
  expect(undoableActions(night.tournament)).toContain("break");
  expect(undoableActions(night.when(bust(second)).tournament)).not.toContain("break");
});
