import { expect, test } from "vitest";
import { bust, closeEntries, deal, edit, enter, given, named, started, undo } from "#test/support/given.ts";
import { quoteDeal } from "../../deals/quote.ts";
import { dealTable } from "./strike.ts";

const settings = { buyIn: { amount: 25_000, chips: 147_500 }, payouts: { basisPoints: [5000, 3000, 2000] } };
/** Three left, with 590,000 chips, for 500, 300 and 200. */
const night = given(started(settings), closeEntries, named("fourth", bust("dan")));
const agreed = { ann: [295_000, 40_000], bob: [177_000, 35_000], cat: [118_000, 25_000] };

test("an ICM quote on the open prizes can be struck as it is", () => {
  const stacks = [295_000, 177_000, 118_000];
  const { icm } = quoteDeal({ stacks, prizes: night.read(dealTable).prizes });
  const shares = Object.fromEntries(["ann", "bob", "cat"].map((name, at) => [name, [stacks[at], icm[at]]]));
  const over = night.when(deal(shares, { method: "icm", endsPlay: true })).leaves({ stage: "completed" });
  expect(over.results).toEqual({ ann: [1, 38_393], bob: [2, 32_750], cat: [3, 28_857], dan: [4, 0] });
});

test("stacks that miss the chips in play show the gap, and go through only once it is accepted", () => {
  const miscounted = { ...agreed, ann: [265_000, 40_000] };
  const refused = night.when(deal(miscounted, { method: "icm" }));
  refused.isRefused("stacks_mismatch");
  expect(refused.refusal.message).toContain("30,000 short");
  night.when(deal(miscounted, { method: "icm", acceptsGap: true })).isAccepted();
});

test("any bust voids a quote, and so does a change of prizes", () => {
  const { basis } = night.read(dealTable);
  night.when(bust("cat"), deal({ ann: [1, 40_000], bob: [1, 40_000] }, { basis })).isRefused("quote_void");
  night
    .when(edit({ payouts: { basisPoints: [6000, 2000, 2000] } }), deal(agreed, { basis }))
    .isRefused("quote_void");
});

test("a deal must share out the open prizes to the cent", () => {
  for (const amount of [24_999, 25_001])
    night.when(deal({ ...agreed, cat: [118_000, amount] })).isRefused("invalid_request");
});

test("the money is owed at once, and places are still won at the table", () => {
  const dealt = night.when(deal(agreed));
  expect([dealt.results.ann, dealt.entry("ann").tab]).toEqual([[null, 40_000], 40_000]);
  expect(dealt.when(bust("ann"), bust("bob")).results).toMatchObject({
    cat: [1, 25_000],
    bob: [2, 35_000],
    ann: [3, 40_000],
  });
});

test("the title can go to the short stack, who takes the least", () => {
  const over = night.when(deal(agreed, { endsPlay: true, finishingOrder: ["cat", "ann", "bob"] }));
  expect(over.results).toMatchObject({ cat: [1, 25_000], ann: [2, 40_000], bob: [3, 35_000] });
});

test("money left to play for goes to the eventual winner, so play cannot end on it", () => {
  const shares = { ...agreed, ann: [295_000, 30_000] };
  night.when(deal(shares, { playFor: [10_000], endsPlay: true })).isRefused("invalid_request");
  const over = night.when(deal(shares, { playFor: [10_000] }), bust("ann"), bust("bob"));
  expect(over.results).toMatchObject({ cat: [1, 35_000], bob: [2, 35_000], ann: [3, 30_000] });
});

test("in a partial deal the dealers pool what they win, and the one who stayed out is paid by place", () => {
  const over = night.when(deal({ ann: [1, 3], cat: [1, 2] }), bust("ann"), bust("bob"));
  expect(over.results).toMatchObject({ cat: [1, 28_000], bob: [2, 30_000], ann: [3, 42_000] });
});

test("what a deal rests on cannot change until it is undone", () => {
  const dealt = night.when(named("deal", deal(agreed)));
  for (const change of [
    undo("fourth"),
    enter("eve", { isOverride: true }),
    edit({ pool: { guarantee: 200_000 } }),
  ]) {
    dealt.when(change).isRefused("deal_stands", { blockedBy: "deal" });
    dealt.when(undo("deal"), change).isAccepted();
  }
});

test("a deal that ended play can be undone, and until then no hand can follow it", () => {
  const over = night.when(named("deal", deal(agreed, { endsPlay: true })));
  expect(over.when(undo("deal")).leaves({ stage: "playing" }).entry("ann").tab).toBe(0);
  over.when({ type: "reopen" }, bust("ann")).isRefused("deal_stands");
});

test("stacks that come to more than the chips in play are a gap too", () => {
  const refused = night.when(deal({ ...agreed, ann: [296_000, 40_000] }, { method: "chipChop" }));
  refused.isRefused("stacks_mismatch");
  expect(refused.refusal.message).toContain("1,000 over");
});

test("the first dealer out takes nothing of what is held back for better places", () => {
  const shares = { ...agreed, ann: [295_000, 26_000] };
  const dealt = night.when(deal(shares, { playFor: [10_000, 4000] }), bust("ann"));
  expect(dealt.results).toMatchObject({ ann: [3, 26_000], bob: [null, 35_000] });
  expect(dealt.when(bust("bob")).results).toMatchObject({ cat: [1, 35_000], bob: [2, 39_000] });
});

test("hand-for-hand, nobody in a deal ties with a player who was out before it", () => {
  const dealt = given(
    started(settings),
    closeEntries,
    { type: "startHandForHand" },
    bust("dan"),
    deal(agreed),
  );
  expect(dealt.when(bust("cat")).results).toMatchObject({ cat: [3, 25_000], dan: [4, 0] });
});
