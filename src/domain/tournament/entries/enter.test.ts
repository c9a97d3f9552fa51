import { expect, test } from "vitest";
import {
  bust,
  created,
  edit,
  enter,
  given,
  MINUTE,
  named,
  passed,
  started,
  undo,
} from "#test/support/given.ts";
import { alternates } from "./field.ts";

const [close, reopen, seatNext] = ["closeRegistration", "reopenRegistration", "seatAlternate"].map(
  (type) => ({ type }),
);

test("a buy-in splits into pool, bounty and rake at the price of the moment", () => {
  const buyIn = { amount: 5000, bounty: 1000, rake: [{ category: "house", amount: 500 }] };
  const night = given(
    created({ buyIn }),
    enter("ann"),
    edit({ buyIn: { amount: 6000 } }),
    enter("bob", { tender: "owes" }),
  );
  expect(night.tournament.balances).toEqual({ cash: -5000, pool: 8000, bounties: 2000, "rake:house": 1000 });
  night.leaves({ chipsInPlay: 30_000, entries: [{ tab: 0 }, { tab: -6000 }] });
});

test("a second buy-in is refused, naming the first", () => {
  given(started())
    .when(enter("ann"))
    .isRefused("already_entered", { playerId: "ann", blockedBy: "ann enters" });
});

test.each([0, 1, 2])("a limit of %i re-entries allows that many and no more", (max) => {
  const rounds = Array.from({ length: max }, () => [enter("ann"), bust("ann")]);
  given(started({ reentry: { max } }), bust("ann"), rounds)
    .when(enter("ann"))
    .isRefused("reentry_limit_reached");
});

test("an undone re-entry does not count against the limit", () => {
  given(started({ reentry: { max: 1 } }), bust("ann"), named("again", enter("ann")), undo("again"))
    .when(enter("ann"))
    .emits({ type: "entered", sale: { kind: "reentry" } });
});

test("a full tournament takes re-entries and no new players", () => {
  const full = given(started({ maxPlayers: 4, reentry: { max: null } }), bust("ann"));
  full.when(enter("eve")).isRefused("tournament_full");
  full.when(enter("ann")).emits("entered");
});

test.each([
  [{ untilLevel: 5, throughBreak: false }, 100],
  [{ untilLevel: 5, throughBreak: true }, 110],
  [{ untilLevel: 2 }, 40],
  [{ untilLevel: 5, untilMinutes: 30 }, 30],
])("entries %j close after %i minutes, to the millisecond", (lateRegistration, minutes) => {
  const lastMoment = given(started({ lateRegistration }), passed(minutes * MINUTE - 1));
  lastMoment.when(enter("eve")).isAccepted();
  lastMoment.when(passed(1), enter("eve")).isRefused("registration_closed");
});

test("with no late registration, entries close at the start", () => {
  given(started({ lateRegistration: { untilLevel: 0 } }))
    .when(enter("eve"))
    .isRefused("registration_closed");
});

test("entries reopened before the cut-off still close at it; reopened after, they stay open", () => {
  given(started(), close).when(enter("eve")).isRefused("registration_closed");
  const late = given(started(), close, reopen, enter("eve"), passed(110 * MINUTE));
  late.when(enter("fay")).isRefused("registration_closed");
  late.when(reopen, passed(600 * MINUTE), enter("fay")).isAccepted();
});

test("alternates hold no chips and are seated in order, with a re-entry behind them", () => {
  const full = given(started({ reentry: { max: 1 } }, { tables: [4] }), enter("eve"), enter("fay"));
  full.leaves({ chipsInPlay: 60_000 }).when(seatNext).isRefused("no_free_seat");
  const queue = full.when(bust("cat"), enter("cat"));
  expect(queue.read(alternates).map(({ playerId }) => playerId)).toEqual(["eve", "fay", "cat"]);
  queue
    .when(seatNext)
    .emits({ entryId: "eve", seat: full.entry("cat").seat })
    .leaves({ chipsInPlay: 75_000 });
});

test("with no tables planned, one opens when the last is full", () => {
  given(created({}, { players: 9 }))
    .when(enter("ann"))
    .emits({ table: { name: "Table 2" } }, { seat: { tableId: "Table 2" } });
});
