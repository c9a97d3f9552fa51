import { expect, test } from "vitest";
import {
  bust,
  closeEntries,
  enter,
  given,
  MINUTE,
  named,
  rebuy,
  started,
  undo,
} from "#test/support/given.ts";
import { runningPenalties } from "./penalties.ts";

const SETTINGS = {
  buyIn: { amount: 10_000, chips: 10_000, rake: [] },
  reentry: { max: 1 },
  rebuy: { max: 1, amount: 10_000, chips: 10_000 },
  payouts: { basisPoints: [5000, 3000, 2000], roundingUnit: 1 },
};
const night = () => given(started(SETTINGS));
const penalize = (kind, amount) => named("penalty", { type: "penalize", entryId: "ann", kind, amount });
const remove = (removal, stack = 4000) =>
  named("removal", { type: "removePlayer", entryId: "ann", removal, stack });
const serve = { type: "servePenalty", penaltyId: "penalty" };

test("a round is a hand for each player at the table when it was given, the offender included", () => {
  expect(night().when(penalize("rounds", 2), bust("bob")).read(runningPenalties)).toMatchObject([
    { hands: 8 },
  ]);
});

test("a penalty runs until the floor ends it or the player is out, and a warning never runs", () => {
  const timed = night().when(penalize("minutes", 10));
  expect(timed.read(runningPenalties)).toMatchObject([{ endsAtMs: timed.nowMs + 10 * MINUTE }]);
  for (const step of [serve, bust("ann"), undo("penalty")])
    expect(timed.when(step).read(runningPenalties)).toEqual([]);
  timed.when(serve, serve).isRefused("penalty_served");
  expect(night().when(penalize("warning")).read(runningPenalties)).toEqual([]);
});

test("a chip penalty takes chips out of play until it is undone", () => {
  night()
    .when(penalize("chips", 500))
    .leaves({ chipsInPlay: 39_500 })
    .when(undo("penalty"))
    .leaves({ chipsInPlay: 40_000, penalties: [] });
});

test.each([
  ["hands", undefined],
  ["rounds", 21],
  ["warning", 1],
  ["chips", 40_000],
])("a penalty of %s with an amount of %s is refused", (kind, amount) => {
  night().when(penalize(kind, amount)).isRefused("invalid_request");
});

test("a disqualified player's stack leaves play, and they cannot buy their way back", () => {
  const out = night().when(remove("disqualified")).leaves({ chipsInPlay: 36_000 });
  out.when(enter("ann", { isOverride: true })).isRefused("disqualified", { blockedBy: "removal" });
  out.when(rebuy("ann")).isRefused("stack_removed");
  expect(out.when(undo("removal")).leaves({ chipsInPlay: 40_000 }).entry("ann")).toMatchObject({
    status: "active",
    seat: night().entry("ann").seat,
  });
});

test("a player who left may enter again", () => {
  expect(night().when(remove("left"), enter("ann")).entry("ann")).toMatchObject({
    status: "active",
    number: 5,
  });
});

test("a disqualified player keeps their place and prize, unless they forfeit and the others move up", () => {
  const inTheMoney = night().when(closeEntries, bust("dan"));
  expect(inTheMoney.when(remove("disqualified")).results).toMatchObject({ ann: [3, 8000], dan: [4, 0] });
  expect(inTheMoney.when(remove("forfeited")).results).toMatchObject({ ann: [4, 0], dan: [3, 8000] });
});
