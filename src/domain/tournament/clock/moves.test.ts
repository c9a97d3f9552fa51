import { expect, test } from "vitest";
import { created, edit, given, MINUTE, named, passed, started } from "#test/support/given.ts";
import { isRegistrationOpen } from "../entries/registration.ts";

const round = (bigBlind) => ({ bigBlind, durationSeconds: 20 * 60 });
const levels = [round(100), round(200), { levelType: "break", durationSeconds: 10 * 60 }, round(400)];
const underWay = () => given(started({ levels, lateRegistration: { untilLevel: 1 } }), passed(5 * MINUTE));

const [next, previous, endBreak] = [{ type: "nextLevel" }, { type: "previousLevel" }, { type: "endBreak" }];
const [pause, resume] = [{ type: "pause" }, { type: "resume" }];
const jump = (to) => ({ type: "jumpToLevel", ...to });
const add = (minutes) => ({ type: "addTime", seconds: minutes * 60 });
const set = (minutes) => ({ type: "setTime", seconds: minutes * 60 });
const breakFor = (minutes) => ({ type: "startBreak", minutes });
const undo = (actionId) => ({ type: "undoClockMove", actionId });
const face = ({ clock }) => [clock.position, clock.remainingMs / MINUTE, clock.extraBreakMs / MINUTE];

test.each([
  ["next starts the next level in full", [next], [1, 20, 0]],
  ["next stops at a break", [next, next], [2, 10, 0]],
  ["previous starts the row before in full", [jump({ level: 3 }), previous], [2, 10, 0]],
  ["previous leaves a repeating last level", [passed(300 * MINUTE), previous], [2, 10, 0]],
  ["a level's number does not count breaks", [jump({ level: 3 })], [3, 20, 0]],
  ["a position reaches a break", [jump({ position: 2 })], [2, 10, 0]],
  ["added time may exceed the level's length", [add(10)], [0, 25, 0]],
  ["a deduction carries across the level's end", [add(-17)], [1, 18, 0]],
  ["a deduction of all that is left starts the next level", [add(-15)], [1, 20, 0]],
  ["a deduction carries while paused too", [pause, add(-17)], [1, 18, 0]],
  ["the time can be set", [set(3)], [0, 3, 0]],
  ["an unscheduled break holds the level's time", [breakFor(5), passed(2 * MINUTE)], [0, 15, 3]],
  ["the level goes on after it", [breakFor(5), passed(6 * MINUTE)], [0, 14, 0]],
  ["it can be ended early", [breakFor(5), passed(MINUTE), endBreak], [0, 15, 0]],
  ["time added during it goes to the break", [breakFor(5), add(2)], [0, 15, 7]],
  ["time taken off it never eats into the level", [breakFor(1), add(-2)], [0, 15, 0]],
  ["a scheduled break can be ended early", [jump({ position: 2 }), endBreak], [3, 20, 0]],
])("%s", (_, steps, expected) => {
  expect(face(underWay().when(steps))).toEqual(expected);
});

test("a move leaves a paused clock paused, and the elapsed time alone", () => {
  const { clock } = underWay().when(pause, next, add(-3), set(1), passed(MINUTE));
  expect(clock).toMatchObject({ state: "paused", elapsedMs: 5 * MINUTE, remainingMs: MINUTE });
});

test.each([
  ["first_level", [previous]],
  ["last_level", [jump({ level: 3 }), next]],
  ["invalid_request", [jump({ level: 4 })]],
  ["invalid_request", [jump({ level: 0 })]],
  ["invalid_request", [jump({ position: 4 })]],
  ["invalid_request", [jump({})]],
  ["invalid_request", [jump({ level: 1, position: 1 })]],
  ["invalid_request", [add(24 * 60)]],
  ["already_on_break", [breakFor(5), breakFor(5)]],
  ["not_on_break", [breakFor(5), endBreak, endBreak]],
  ["clock_interrupted", [{ type: "interruptClock", cause: "restart", stoppedAtMs: 0 }, add(1)]],
  ["already_undone", [named("move", next), undo("move"), undo("move")]],
  ["not_last_clock_move", [named("move", next), add(1), undo("move")]],
  ["levels_edited", [named("move", next), edit({ levels: levels.slice(1) }), undo("move")]],
])("a move that makes no sense is refused with %s (%#)", (code, steps) => {
  underWay().when(steps).isRefused(code);
});

test("nothing moves the clock before the start", () => {
  given(created()).when(next).isRefused("not_started");
});

test("a move made from a level that has just ended by itself is refused, and blames nobody", () => {
  underWay()
    .when(add(1), passed(16 * MINUTE), { ...next, fromPosition: 0 })
    .isRefused("clock_moved", { blockedBy: undefined });
});

test.each([next, jump({ level: 3 }), add(7), add(-16), set(1), breakFor(30)])(
  "undoing %j puts the clock where it would have been, through a pause and a level change",
  (move) => {
    const later = [passed(4 * MINUTE), pause, passed(9 * MINUTE), resume, passed(13 * MINUTE)];
    const undone = underWay().when(named("move", move), later, undo("move"));
    expect(undone.clock).toEqual(underWay().when(later).clock);
  },
);

test("entries closed by a slip of the thumb are open again after the undo", () => {
  const slipped = underWay().when(named("slip", next));
  expect(slipped.read(isRegistrationOpen)).toBe(false);
  expect(slipped.when(undo("slip")).read(isRegistrationOpen)).toBe(true);
});
