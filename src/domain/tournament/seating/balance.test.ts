import { expect, test } from "vitest";
import { bust, closeEntries, edit, MINUTE, named, passed, undo } from "#test/support/given.ts";
import {
  accept,
  adviceOf,
  breakTable,
  counts,
  dismiss,
  inShort,
  lock,
  move,
  movesOf,
  room,
  roomWith,
} from "#test/support/tables.ts";
import { proposeBalance } from "./balance.ts";
import { moverRule } from "./movers.ts";

test("8/8/6/6 becomes 7/7/7/7 in two moves, each of the next big blind to the worst seat", () => {
  const night = room("Bxxxxxxx.", "xxxxxx.Bx", "B.xxx.xx.", "x.xxB.x.x");
  expect(inShort(night)).toEqual(["t2s2 to Table 3 seat 6", "t1s4 to Table 4 seat 2"]);
  const level = night.when(movesOf(night).map((move) => accept(move)));
  expect(counts(level)).toEqual([7, 7, 7, 7]);
  expect(movesOf(level)).toEqual([]);
});

test("heads-up the button is the small blind, so the worst seat follows the other player", () => {
  expect(inShort(room("Bxxx", "B.x."))).toEqual(["t1s4 to Table 2 seat 4"]);
});

test("a gap below the threshold stands, unless it leaves a player alone", () => {
  const loose = edit({ seating: { balanceThreshold: 3 } });
  expect(movesOf(room("Bxxxx", "Bxxx."))).toEqual([]);
  expect(movesOf(room("Bxxxx", "Bxx..").when(loose))).toEqual([]);
  expect(counts(room("Bxx", "B..").when(loose, (night) => accept(movesOf(night)[0])))).toEqual([2, 2]);
});

test("a lone player goes to a game that has room", () => {
  expect(inShort(room("Bxxx.", "B...."))).toEqual(["t2s1 to Table 1 seat 5"]);
});

test("the floor may move someone else from the giving table, and a stale move is refused", () => {
  const night = room("Bxxxx", "Bxx..");
  const [move] = movesOf(night);
  night
    .when(accept(move, "t1s1"))
    .emits({ moves: [{ entryId: "t1s1", to: { tableId: "Table 2", number: 4 } }] });
  night.when(accept(move, "t2s1")).isRefused("invalid_request");
  night.when(accept(move), accept(move)).isRefused("move_stale");
  night.when(bust("t1s1"), accept(move)).isRefused("move_stale");
});

test("a break is proposed once the field fits, and leaves the other tables level", () => {
  const night = room("Bxxxx.", "Bxxx..", "Bxxx..");
  expect(night.read(proposeBalance).tableToBreak).toBeNull();
  night.when(breakTable("Table 3")).isRefused("no_room");
  expect(night.when(bust("t2s1")).read(proposeBalance).tableToBreak.name).toBe("Table 2");

  const broken = room("Bxxxx....", "Bxx......", "Bxxx.....")
    .when(breakTable("Table 3"))
    .emits("moved", "tableClosed");
  expect(counts(broken)).toEqual([6, 6, 0]);
  broken.when(breakTable("Table 3")).isRefused("table_closed");
  broken.when({ type: "openTable" }).emits({ table: { name: "Table 3", isOpen: true } });
});

test("a player from a broken table is as likely to draw one seat as another", () => {
  const night = room("Bxx.", "Bx..", "Bxx.");
  const draws = {};
  for (night.seed = 0; night.seed < 300; night.seed++) {
    const { tableId, number } = night.when(breakTable("Table 3")).entry("t3s1").seat;
    draws[`${tableId} ${number}`] = (draws[`${tableId} ${number}`] ?? 0) + 1;
  }
  expect(Object.values(draws).map((count) => Math.abs(count - 100) < 30)).toEqual([true, true, true]);
});

test("an empty table closes once nobody else can arrive", () => {
  room("Bxx.", "B...")
    .when(bust("t2s1"))
    .emits("busted")
    .when({ type: "closeRegistration" })
    .emits("registrationSet", { type: "tableClosed", tableId: "Table 2" });
});

test("by the house's choice the first player after the button moves", () => {
  const night = roomWith({ seating: { mover: "afterButton" } }, "xxBxxx", "Bxx.x.");
  expect(inShort(night)).toEqual(["t1s4 to Table 2 seat 4"]);
});

test("a locked player is passed over, and cannot be sent in another's place", () => {
  const night = room("Bxxxx", "Bxx..").when(lock("t1s4"));
  expect(inShort(night)).toEqual(["t1s5 to Table 2 seat 4"]);
  night.when(accept(movesOf(night)[0], "t1s4")).isRefused("player_locked", { playerId: "t1s4" });
  expect(inShort(night.when(lock("t1s4", false)))).toEqual(["t1s4 to Table 2 seat 4"]);
});

test("a blocked seat is never the one to fill", () => {
  const night = room("Bxxxx", "Bxx..").when({ type: "changeTable", tableId: "Table 2", blockedSeats: [4] });
  expect(inShort(night)).toEqual(["t1s4 to Table 2 seat 5"]);
  night.when({ ...accept(movesOf(night)[0]), seat: 4 }).isRefused("seat_unusable");
});

test("a move holds while its player walks over, though a bust elsewhere has changed the plan", () => {
  const night = room("Bxxxxx", "Bxxx..", "Bxxxx.");
  const [move] = movesOf(night);
  const later = night.when(bust("t3s1"), bust("t3s2"));
  expect(movesOf(later).map(({ id }) => id)).not.toContain(move.id);
  expect(counts(later.when(accept(move)))).toEqual([5, 5, 3]);
});

test("a move is stale once its player is out, and so is one that was never proposed", () => {
  const night = room("Bxxxxx", "Bxx...");
  night.when(bust("t1s4"), accept(movesOf(night)[0])).isRefused("move_stale");
  for (const id of ["", "nonsense", "4-1-1", "4-2-1", "04-1-2", "4-1-2-1"])
    night.when(accept({ id })).isRefused("move_stale");
});

test("a dismissed move stays away until its short table changes", () => {
  const night = room("Bxxxxxx", "Bxxx...");
  const [{ id }] = movesOf(night);
  const left = night.when(dismiss(id));
  expect(movesOf(left)).toEqual([]);
  expect(movesOf(left.when(bust("t1s1")))).toEqual([]);
  expect(movesOf(left.when(bust("t2s1")))).toHaveLength(2);
  left.when(dismiss(id)).isRefused("move_stale");
});

test("when two lone players are not to meet at one's table, they meet at the other's and nobody else moves", () => {
  const night = room("B..", "B..", "Bxx");
  expect(inShort(night)).toEqual(["t2s1 to Table 1 seat 2"]);
  expect(inShort(night.when(dismiss(movesOf(night)[0].id)))).toEqual(["t1s1 to Table 2 seat 2"]);
});

test("a lone player's move holds when the one before it brings back a pair that was left short", () => {
  const pair = room("Bx....", "Bxxx", "Bx", "Bx");
  const [toPair] = movesOf(pair);
  expect(toPair.to.tableId).toBe("Table 1");
  const night = pair.when(
    dismiss(toPair.id),
    bust("t3s1"),
    bust("t4s1"),
    move("t1s2", "Table 4", 1),
    bust("t4s2"),
  );
  expect(inShort(night)).toEqual(["t1s2 to Table 1 seat 2", "t3s2 to Table 1 seat 3"]);
  expect(night.when(movesOf(night).map((each) => accept(each))).playersAt("Table 1")).toHaveLength(3);
});

test("a break that was put off is proposed again after the next bust", () => {
  const left = room("Bxxx..", "Bxxx..", "Bxxx..").when(dismiss("break"));
  expect(adviceOf(left).tableToBreak).toBeNull();
  expect(adviceOf(left.when(bust("t1s1"))).tableToBreak.name).toBe("Table 1");
});

test("tables break shortest first or last first, and never with a locked player", () => {
  const night = room("Bxx...", "Bxxx..", "Bxxx..");
  expect(adviceOf(night).tableToBreak.name).toBe("Table 1");
  expect(adviceOf(night.when(edit({ seating: { breakOrder: "lastTable" } }))).tableToBreak.name).toBe(
    "Table 3",
  );
  expect(adviceOf(night.when(lock("t1s1"))).tableToBreak.name).toBe("Table 3");
  night.when(lock("t1s1"), breakTable("Table 1")).isRefused("player_locked");
});

test("a break that is undone and drawn again says so", () => {
  room("Bxx...", "Bxxx..", "Bxxx..")
    .when(named("first", breakTable("Table 1")), undo("first"))
    .when(breakTable("Table 1"))
    .emits({ type: "moved", earlierDraws: 1 }, "tableClosed");
});

test("five against eight must halt, six need not, and the director can waive it", () => {
  const night = room("Bxxxxxxx.", "Bxxxx....", "Bxxxxx...");
  expect(adviceOf(night).halts).toMatchObject([{ table: { name: "Table 2" }, behind: 3 }]);
  expect(adviceOf(night.when(edit({ seating: { haltGap: null } }))).halts).toEqual([]);
});

const stud = { stud: { ante: 25, bringIn: 25, completion: 100 }, durationSeconds: 600 };
const holdem = { smallBlind: 50, bigBlind: 100, durationSeconds: 600 };

test("in stud the seat last vacated is filled from the same seat at the giving table", () => {
  const night = roomWith({ levels: [stud] }, "Bxxxxxxx", "Bxxxxxxx").when(bust("t2s7"), bust("t2s2"));
  expect(night.read(moverRule)).toBe("sameSeat");
  expect(inShort(night)).toEqual(["t1s2 to Table 2 seat 2"]);
  expect(inShort(night.when(lock("t1s2")))).toEqual(["t1s3 to Table 2 seat 2"]);
});

test("in a mixed game's stud round the mover is the big blind of the next hand with a button", () => {
  const night = roomWith({ levels: [holdem, stud] }, "Bxxxxxxx", "Bxxxxxxx").when(bust("t2s7"), bust("t2s5"));
  const inStud = night.when(passed(10 * MINUTE), { type: "settle" });
  expect([night.read(moverRule), inStud.read(moverRule)]).toEqual(["nextBigBlind", "parkedButton"]);
  expect(inShort(inStud)).toEqual(["t1s4 to Table 2 seat 5"]);
});

test("a broken table's players join those in play before any empty table", () => {
  const night = room("Bx.......", "Bxxx.....").when(closeEntries, { type: "openTable" });
  expect(counts(night.when(breakTable("Table 1")))).toEqual([0, 6, 0]);
});
