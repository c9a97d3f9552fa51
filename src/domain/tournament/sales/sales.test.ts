import { expect, test } from "vitest";
import {
  addOn,
  bust,
  closeEntries,
  created,
  enter,
  given,
  MINUTE,
  named,
  onSale,
  passed,
  rebuy,
  started,
  undo,
} from "#test/support/given.ts";
import { moneyReport } from "../pool/report.ts";

const round = { levelType: "round", smallBlind: 100, bigBlind: 200, durationSeconds: 1200 };
const settings = {
  levels: [round, { levelType: "break", durationSeconds: 600 }, round, round],
  lateRegistration: { untilLevel: 1, throughBreak: false },
  rebuy: { max: 1, amount: 1000, chips: 10_000 },
  addOn: { max: 1, amount: 500, chips: 5000, afterLevel: 1 },
};
const night = given(started(settings));
const bustAndRebuy = (entryId) => ({ type: "bust", busts: [{ entryId, rebuy: {} }] });

test("a second rebuy and a late one are refused, and an override is marked on its sale", () => {
  night.when(rebuy("ann"), rebuy("ann")).isRefused("rebuy_limit_reached", { canOverride: true });
  night.when(passed(20 * MINUTE - 1), rebuy("ann")).isAccepted();
  const late = night.when(passed(20 * MINUTE));
  late.when(rebuy("ann")).isRefused("rebuys_closed", { canOverride: true });
  expect(late.when(rebuy("ann", { isOverride: true })).tournament.sales.at(-1)).toMatchObject({
    kind: "rebuy",
    isOverride: true,
  });
});

test("add-ons are sold in the break after their level, one each", () => {
  night.when(addOn("ann")).isRefused("add_ons_not_open");
  const atBreak = night.when(passed(20 * MINUTE), named("first", addOn("ann")));
  atBreak.leaves({ chipsInPlay: 65_000, balances: { pool: 8500 } });
  atBreak.when(addOn("ann")).isRefused("add_on_limit_reached", { blockedBy: "first", canOverride: true });
  atBreak.when(passed(10 * MINUTE), addOn("bob")).isRefused("add_ons_closed");
});

test("a rebuy can depend on the stack", () => {
  const capped = given(started({ rebuy: { ...settings.rebuy, maxStack: 5000 } }));
  capped.when(rebuy("ann")).isRefused("invalid_request");
  capped.when(rebuy("ann", { stack: 5001 })).isRefused("stack_too_large");
  capped.when(rebuy("ann", { stack: 5000 })).isAccepted();
  capped.when(bustAndRebuy("ann")).isAccepted();
});

test("a bust with its rebuy is one action: the player keeps the seat, and one undo takes back both", () => {
  const back = night.when(named("hand", bustAndRebuy("ann")));
  expect(back.entry("ann")).toMatchObject({ status: "active", seat: night.entry("ann").seat });
  back.leaves({ chipsInPlay: 70_000, balances: { pool: 9000 } });
  back.when(undo("hand")).leaves({ hands: [], chipsInPlay: 60_000, balances: { pool: 8000, cash: -8000 } });
});

test("undoing a rebuy lets the bust before it stand", () => {
  const undone = night.when(named("out", bust("ann")), named("back", rebuy("ann")));
  undone.when(undo("out")).isRefused("undo_blocked", { blockedBy: "back" });
  expect(undone.when(undo("back")).results.ann).toEqual([4, 0]);
});

test("the last player waits while the other may rebuy", () => {
  const waiting = given(started(settings, { players: ["ann", "bob"] }), bust("bob")).leaves({
    stage: "playing",
  });
  expect(waiting.when(closeEntries).leaves({ stage: "completed" }).results.ann).toEqual([1, 4000]);
});

test("a named price is charged in place of the usual one", () => {
  const desk = given(created({ profiles: [{ name: "Member", amount: 1500, chips: 20_000 }] }));
  desk.when(enter("ann", { profile: "Member" })).leaves({ chipsInPlay: 20_000, balances: { cash: -1500 } });
  desk.when(enter("ann", { profile: "Staff" })).isRefused("invalid_request");
});

test("refunding an entry gives back what was bought for it too, and both stay in the report", () => {
  const refunded = night.when(rebuy("ann"), onSale("ann enters", { type: "refund" }));
  refunded.leaves({ chipsInPlay: 45_000, balances: { cash: -6000, pool: 6000 } });
  expect(refunded.read(moneyReport)).toMatchObject({ sales: 9000, refunds: 3000, prizePool: 6000 });
});

test("an add-on before the start takes nobody's early sign-up bonus", () => {
  const early = {
    addOn: { max: 1, amount: 500, chips: 5000 },
    earlySignupBonusChips: 1000,
    earlySignupCutoff: { firstPlayers: 2 },
  };
  const { tournament } = given(created(early), enter("ann"), addOn("ann"), enter("bob"));
  expect(tournament.sales.at(-1).bonuses).toEqual([{ kind: "earlySignup", chips: 1000 }]);
});
