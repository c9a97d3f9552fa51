import { expect, test } from "vitest";
import { bust, closeEntries, given, named, onSale, pay, started, undo } from "#test/support/given.ts";
import { playerChanges } from "./changes.ts";

const amounts = [5000, 3000, 2500, 2000, 1800, 1600, 1500, 1400, 1200];
const players = ["x", "y", "z", "a", "b", "c", "d", "e", "f", "g"];
const night = given(
  started({ payouts: { amounts } }, { players }),
  closeEntries,
  named("y out", bust("y", "a")),
  named("z out", bust("z", "a")),
);
const amend = (actionId, busts, fields = {}) => ({ type: "amendHand", actionId, busts, ...fields });

test("someone who left without telling is put out before those recorded, whose places and prizes follow", () => {
  expect(night.results).toMatchObject({ y: [10, 0], z: [9, 1200] });
  const mended = night.when({ ...bust("x"), before: "y out" });
  expect(mended.results).toMatchObject({ x: [10, 0], y: [9, 1200], z: [8, 1400] });
  const preview = playerChanges(night.tournament, mended.tournament, night.nowMs);
  expect(preview.map(({ playerId, before, after }) => [playerId, after.tab - before.tab])).toEqual([
    ["z", 200],
    ["y", 1200],
    ["x", 0],
  ]);
});

test("nobody can be put out before a hand that they played", () => {
  night.when({ ...bust("a"), before: "z out" }).isRefused("played_later", { blockedBy: "z out" });
});

test("two hands can change places, and a prize already paid becomes a debt", () => {
  const swapped = night.when(
    pay("z", "payOut", 1200),
    amend("z out", [{ entryId: "z", by: ["a"] }], { before: "y out" }),
  );
  expect(swapped.results).toMatchObject({ y: [9, 1200], z: [10, 0] });
  expect(swapped.entry("z").tab).toBe(-1200);
  expect(swapped.when(pay("z", "collect", 1200)).entry("z").tab).toBe(0);
});

test("the wrong player busted gets their seat back, and the right one the place", () => {
  const mended = night.when(amend("z out", [{ entryId: "x" }]));
  expect(mended.results).toMatchObject({ x: [9, 1200], z: [null, 0] });
  expect(mended.entry("z").seat).toEqual(night.read(({ hands }) => hands[1].busts[0].seat));
  night.when(amend("z out", [{ entryId: "z", by: ["a"] }])).isRefused("nothing_changed");
});

test("two desks can neither bust one player nor pay one prize twice, and the second is told of the first", () => {
  night.when(bust("z")).isRefused("already_busted", { blockedBy: "z out" });
  night
    .when(named("paid", pay("z", "payOut", 1200)), pay("z", "payOut", 1200))
    .isRefused("not_owed", { blockedBy: "paid" });
});

test("a sale rung up as cash moves to the card machine", () => {
  night
    .when(onSale("a enters", { type: "amendSale", tender: "card" }))
    .leaves({ balances: { cash: -18_000, card: -2000 } });
});

test("a reopened tournament waits for its corrections, and then records the new results", () => {
  const over = given(started(), bust("ann"), bust("bob"), named("last", bust("cat")));
  const swap = amend("last", [{ entryId: "dan" }]);
  over.when(swap).isRefused("tournament_completed");
  const mended = over.when({ type: "reopen" }, swap).leaves({ stage: "playing" });
  expect(mended.when({ type: "finish" }).leaves({ stage: "completed" }).results).toMatchObject({
    cat: [1, 8000],
    dan: [2, 0],
  });
  mended.when(undo("last"), { type: "finish" }).isRefused("not_decided");
});

test("a reopened tournament with one buy-in left has no winner, and says that it can be cancelled", () => {
  const over = given(started({}, { players: ["ann", "bob"] }), closeEntries, named("last", bust("ann")));
  const alone = over.when({ type: "reopen" }, undo("last"), undo("ann enters"));
  expect(alone.when({ type: "finish" }).refusal).toMatchObject({
    code: "not_decided",
    message: expect.stringMatching(/^Fewer than two buy-ins.*cancel/),
  });
  alone.when({ type: "cancel" }).leaves({ stage: "cancelled", balances: { cash: 0 } });
});

test("a missed bust that ends play can be undone like any last bust", () => {
  const over = given(
    started(),
    bust("ann"),
    named("second", bust("bob")),
    named("missed", { ...bust("cat"), before: "second" }),
  );
  over.leaves({ stage: "completed" }).when(undo("missed")).leaves({ stage: "playing" });
});
