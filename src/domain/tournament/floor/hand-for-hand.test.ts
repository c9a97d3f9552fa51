import { expect, test } from "vitest";
import { closeEntries, edit, given, MINUTE, passed, started } from "#test/support/given.ts";
import { roomWith } from "#test/support/tables.ts";

const level = (minutes) => ({ smallBlind: 50, bigBlind: 100, durationSeconds: minutes * 60 });
const pause = (minutes) => ({ levelType: "break", durationSeconds: minutes * 60 });
const [start, next, end] = ["startHandForHand", "nextHand", "endHandForHand"].map((type) => ({ type }));
const faceOf = ({ clock }) => [
  clock.state,
  clock.position,
  (clock.extraBreakMs || clock.remainingMs) / MINUTE,
];
const withOneMinuteLeft = (...levels) => given(started({ levels }), passed(9 * MINUTE), start);

test("the clock stands still, and each hand takes two minutes off it across the level's end", () => {
  const night = withOneMinuteLeft(level(10), level(10)).when(passed(30 * MINUTE));
  expect(faceOf(night)).toEqual(["paused", 0, 1]);
  expect(faceOf(night.when(next))).toEqual(["paused", 1, 9]);
  expect(faceOf(night.when(next, next, end, passed(MINUTE)))).toEqual(["running", 1, 6]);
  night.when({ type: "resume" }).isRefused("hand_for_hand");
});

test("the house may take three minutes a hand, and no more", () => {
  const night = withOneMinuteLeft(level(10), level(10));
  expect(faceOf(night.when(edit({ seating: { handForHandSeconds: 180 } }), next))).toEqual(["paused", 1, 8]);
  night.when(edit({ seating: { handForHandSeconds: 181 } })).isRefused("invalid_request");
});

test("a break runs in full, and the rest of the hand's time comes off the level after it", () => {
  const onBreak = withOneMinuteLeft(level(10), pause(5), level(10)).when(next);
  expect(faceOf(onBreak)).toEqual(["running", 1, 5]);
  onBreak.when(next).isRefused("on_break");
  expect(faceOf(onBreak.when(passed(60 * MINUTE)))).toEqual(["paused", 2, 9]);
  expect(faceOf(onBreak.when(passed(60 * MINUTE), next))).toEqual(["paused", 2, 7]);
});

test("a break that the director calls runs too, and the clock stops again after it", () => {
  const onBreak = withOneMinuteLeft(level(10), level(10)).when({ type: "startBreak", minutes: 5 });
  expect(faceOf(onBreak.when(passed(2 * MINUTE)))).toEqual(["running", 0, 3]);
  expect(faceOf(onBreak.when(passed(20 * MINUTE)))).toEqual(["paused", 0, 1]);
});

test("the clock stops after a break also once the levels have run out", () => {
  const night = given(started({ levels: [level(10)] }), passed(14 * MINUTE), start);
  const later = night.when({ type: "startBreak", minutes: 5 }, passed(8 * MINUTE), { type: "settle" });
  expect(faceOf(later)).toEqual(["paused", 1, 6]);
});

test("two phones that end the same hand take its time off once", () => {
  withOneMinuteLeft(level(10), level(10))
    .when({ ...next, hand: 1 }, { ...next, hand: 1 })
    .isRefused("hand_over");
});

test("tables report done, can take it back, and start each hand afresh", () => {
  const report = (isDone) => ({ type: "reportTable", tableId: "Table 1", isDone });
  const done = withOneMinuteLeft(level(10)).when(report(true));
  done.leaves({ handForHand: { hand: 1, tablesDone: ["Table 1"] } });
  done.when(report(false)).leaves({ handForHand: { tablesDone: [] } });
  done.when(next).leaves({ handForHand: { hand: 2, tablesDone: [] } });
});

const out = (entryId, stack) => ({ type: "bust", busts: [{ entryId, stack }] });
const buyIn = { amount: 10_000, rake: [] };
// Prizes of 300, 180 and 120.
const threePaid = () =>
  roomWith({ buyIn, payouts: { basisPoints: [5000, 3000, 2000], roundingUnit: 1 } }, "Bxx", "Bxx").when(
    closeEntries,
    out("t1s3"),
    out("t2s3"),
    start,
  );

test("busts at different tables on one deal tie, and on different deals do not", () => {
  expect(threePaid().when(out("t1s1", 900), out("t2s1", 100)).results).toMatchObject({
    t1s1: [3, 6000],
    t2s1: [3, 6000],
  });
  expect(threePaid().when(out("t1s1", 900), next, out("t2s1", 100)).results).toMatchObject({
    t1s1: [4, 0],
    t2s1: [3, 12_000],
  });
});

test("at one table the larger stack places higher, whichever was keyed in first", () => {
  expect(threePaid().when(out("t1s1", 900), out("t1s2", 100)).results).toMatchObject({
    t1s1: [3, 12_000],
    t1s2: [4, 0],
  });
});

test("with 50 paid and 52 left, three who go out on one deal share the prize for 50th", () => {
  const payouts = { basisPoints: Array(50).fill(200), roundingUnit: 1 };
  const night = given(
    started({ buyIn, payouts }, { players: 52, tables: Array(6).fill(9) }),
    closeEntries,
    start,
  );
  const three = ["Table 1", "Table 2", "Table 3"].map((name) => night.playersAt(name)[0]);
  const { results } = night.when(three.map((name) => out(name)));
  expect(three.map((name) => results[name])).toEqual([
    [50, 3467],
    [50, 3467],
    [50, 3466],
  ]);
});
