import { expect, test } from "vitest";
import { bust } from "#test/support/given.ts";
import { move, room, tableNamed } from "#test/support/tables.ts";

const setButton = (seat) => ({ type: "setButton", tableId: "Table 1", seat });
const advance = { type: "advanceButton", tableId: "Table 1" };
function positions(night) {
  const { button, blinds } = tableNamed(night, "Table 1");
  return [button, blinds.small, blinds.big];
}

test("the button and the blinds go round a player at a time", () => {
  const night = room("Bx.xx.").when(setButton(1));
  expect([night, night.when(advance), night.when(advance, advance)].map(positions)).toEqual([
    [1, 2, 4],
    [2, 4, 5],
    [4, 5, 1],
  ]);
});

test("a dead button skips ahead over empty seats, so that newcomers behind it are dealt in", () => {
  const night = room("x..xxxxxB").when(setButton(9));
  expect(positions(night)).toEqual([9, 1, 4]);
  expect(positions(night.when(bust("t1s1"), advance))).toEqual([3, 4, 5]);
});

test("when the big blind goes out, the small blind is dead and nobody skips the big", () => {
  expect(positions(room("Bxxxx").when(setButton(1), bust("t1s3"), advance))).toEqual([2, 3, 4]);
});

test.each([
  ["button", "t1s1", [3, 3, 2]],
  ["small blind", "t1s2", [3, 3, 1]],
  ["big blind", "t1s3", [2, 2, 1]],
])("nobody takes two big blinds running when the %s goes out to leave two", (_, out, expected) => {
  expect(positions(room("Bxx").when(setButton(1), bust(out), advance))).toEqual(expected);
});

test("a third player at a heads-up table parts the button from the blinds", () => {
  const night = room("Bx..", "Bxxx").when(setButton(1), move("t2s4", "Table 1", 3), advance);
  expect(positions(night)).toEqual([1, 2, 3]);
});

test("the button stays on the table, and needs two players to move on", () => {
  room("Bxx").when(setButton(4)).isRefused("invalid_request");
  room("B..", "Bxx").when(advance).isRefused("no_game");
});
