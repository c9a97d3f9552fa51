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
import { colorUpDue, lastNeedOf, nextColorUp } from "./color-up.ts";
import { chipsSold } from "./ledger.ts";

const buyIn = { chips: 10_000 };
const bonuses = { buyIn, earlySignupBonusChips: 1000, punctualityBonusChips: 500 };
const adjust = (chips, cause = "correction") => ({ type: "adjustChips", cause, chips });
const colorUp = (value, chips) => ({ type: "colorUp", value, chips });
const stacks = (night) =>
  night.events.filter(({ type }) => type === "entered").map((event) => event.chipChange);

test("the first players get the early bonus, all before the start the punctuality bonus, and no re-entry either", () => {
  const night = given(
    created({ ...bonuses, earlySignupCutoff: { firstPlayers: 2 }, reentry: { max: 1 } }),
  ).when(
    ...["ann", "bob", "cat"].map((name) => enter(name)),
    { type: "start" },
    enter("dan"),
    bust("ann"),
    enter("ann"),
  );
  expect(stacks(night)).toEqual([11_500, 11_500, 10_500, 10_000, 10_000]);
  expect(night.read(chipsSold)).toEqual([
    { kind: "buyIn", count: 4, chips: 40_000 },
    { kind: "reentry", count: 1, chips: 10_000 },
    { kind: "earlySignup", count: 2, chips: 2000 },
    { kind: "punctuality", count: 3, chips: 1500 },
  ]);
});

test("the early bonus ends a set time before the start is due", () => {
  const settings = {
    ...bonuses,
    startsAt: "2026-03-03T20:00:00Z",
    earlySignupCutoff: { minutesBeforeStart: 15 },
  };
  const night = given(created(settings)).when(passed(45 * MINUTE), enter("ann"), passed(1), enter("bob"));
  expect(stacks(night)).toEqual([11_500, 10_500]);
});

test("an undone buy-in takes out the bonus that it got, whatever the settings say by then", () => {
  given(created(bonuses, { players: ["ann", "bob"] }), edit({ earlySignupBonusChips: 9000 }))
    .when(undo("ann enters"))
    .leaves({ chipsInPlay: 11_500 });
});

test("an alternate's bonus comes into play with their seat", () => {
  given(created(bonuses, { players: 3, tables: [2] }))
    .leaves({ chipsInPlay: 23_000 })
    .when({ type: "openTable" }, { type: "seatAlternate" })
    .leaves({ chipsInPlay: 34_500 });
});

test("nothing takes chips in play below a chip for each player", () => {
  const night = given(started({ buyIn }), named("found", adjust(500, "foundChips")));
  night.when(adjust(-40_497)).isRefused("invalid_request", { faults: [{ path: "chips" }] });
  const bare = night.when(named("gone", adjust(-40_496, "removedStack"))).leaves({ chipsInPlay: 4 });
  for (const action of ["found", "ann enters"])
    bare.when(undo(action)).isRefused("too_few_chips", { blockedBy: "gone" });
  bare.when(undo("gone"), undo("found")).leaves({ chipsInPlay: 40_000, chipAdjustments: [] });
});

test.each([adjust(0), adjust(500, "removedStack"), colorUp(30), colorUp(5000)])(
  "%j is refused",
  (command) => {
    given(started()).when(command).isRefused("invalid_request");
  },
);

test("a colour-up falls due in its break, is made once, and can be undone with its race", () => {
  const night = given(started({ buyIn }));
  expect([night.read(colorUpDue), night.read((at, nowMs) => lastNeedOf(at, 25, nowMs))]).toEqual([
    null,
    { level: 5, stake: 150 },
  ]);
  const onBreak = night.when(passed(101 * MINUTE));
  expect([onBreak.read(colorUpDue), onBreak.read((at, nowMs) => lastNeedOf(at, 25, nowMs))]).toEqual([
    25,
    null,
  ]);

  const raced = onBreak.when(named("race", colorUp(25, 175))).leaves({ chipsInPlay: 40_175 });
  expect([raced.read(colorUpDue), nextColorUp(raced.tournament).value]).toEqual([null, 100]);
  raced.when(colorUp(25)).isRefused("already_colored_up", { blockedBy: "race" });
  expect(raced.when(undo("race")).leaves({ chipsInPlay: 40_000 }).read(colorUpDue)).toBe(25);
});
