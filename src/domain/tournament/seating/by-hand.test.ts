import { expect, test } from "vitest";
import { bust, named, undo } from "#test/support/given.ts";
import { lock, move, room } from "#test/support/tables.ts";
import { pendingMoves } from "./pending.ts";

const night = () => room("Bxx.", "Bxx.");
const change = (fields) => ({ type: "changeTable", tableId: "Table 1", ...fields });

test("swapping two players is one action, and one undo sends both back", () => {
  const swapped = night()
    .when(named("swap", move("t1s1", "Table 2", 3, "t2s3")))
    .emits({ type: "moved", cause: "swap" });
  expect([swapped.playersAt("Table 1")[0], swapped.playersAt("Table 2")[2]]).toEqual(["t2s3", "t1s1"]);
  const back = swapped.when(undo("swap")).emits("moveUndone");
  expect([back.playersAt("Table 1")[0], back.playersAt("Table 2")[2]]).toEqual(["t1s1", "t2s3"]);
});

test("of two moves to one seat, the second is told who has it", () => {
  night()
    .when(named("first", move("t1s1", "Table 2", 4)), move("t1s2", "Table 2", 4))
    .isRefused("seat_changed", { playerId: "t1s1", blockedBy: "first" });
  night()
    .when(bust("t2s3"), move("t1s1", "Table 2", 3, "t2s3"))
    .isRefused("seat_changed");
});

test("a lock goes with a player who is moved by hand", () => {
  expect(
    night()
      .when(lock("t1s1"), move("t1s1", "Table 2", 4))
      .entry("t1s1"),
  ).toMatchObject({
    isLocked: true,
    seat: { tableId: "Table 2", number: 4 },
  });
});

test("a seat in use cannot be blocked or taken away, and a blocked one cannot be used", () => {
  night()
    .when(change({ blockedSeats: [2] }))
    .isRefused("seat_in_use", { playerId: "t1s2" });
  night()
    .when(change({ seats: 2 }))
    .isRefused("seat_in_use", { playerId: "t1s3" });
  night()
    .when(change({ blockedSeats: [4] }), move("t2s1", "Table 1", 4))
    .isRefused("seat_unusable");
  night()
    .when(move("t2s1", "Table 1", 5))
    .isRefused("seat_unusable");
});

test("the room is told of a move until it is done, undone or overtaken", () => {
  const moved = night().when(named("move", move("t1s1", "Table 2", 4)));
  const pending = (...steps) =>
    moved
      .when(...steps)
      .read(pendingMoves)
      .map(({ to }) => to);
  expect(pending()).toEqual([{ tableId: "Table 2", number: 4 }]);
  expect(pending(move("t1s1", "Table 1", 4))).toEqual([{ tableId: "Table 1", number: 4 }]);
  expect([pending({ type: "finishMoves" }), pending(undo("move")), pending(bust("t1s1"))]).toEqual([
    [],
    [],
    [],
  ]);
});
