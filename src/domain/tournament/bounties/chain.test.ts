import { expect, test } from "vitest";
import { bust, closeEntries, deal, edit, given, named, pay, started, undo } from "#test/support/given.ts";
import vectors from "#test/vectors/bounties.json";

const knockouts = (kind, bounty, rules = {}, more = {}) => ({
  buyIn: { amount: 2000 + bounty, bounty },
  bounty: { kind, ...rules },
  ...more,
});
const progressive = given(started(knockouts("progressive", 100)));

test.each(vectors.progressive)(
  "a progressive knockout of $victimBounty pays $cash, as published",
  (published) => {
    const { victimBounty, cashPercent, cash, toPool = 1000, fee = 0 } = published;
    const {
      buyIn: amount = toPool + victimBounty,
      winnerBountyAfter = victimBounty + published.addedToHead,
    } = published;
    const night = given(
      started({
        buyIn: { amount, bounty: victimBounty, rake: [{ category: "house", amount: fee }] },
        bounty: { kind: "progressive", cashBasisPoints: cashPercent * 100 },
      }),
      bust("ann", "bob"),
    );
    expect(night.bounties.bob).toEqual([winnerBountyAfter, cash]);
    night.leaves({ balances: { pool: 4 * toPool } });
  },
);

test.each([
  [vectors.attribution[0], { 1: 1000, 2: 0, 3: 0 }],
  [vectors.attribution[1], { A: 0, B: 500, C: 0, D: 1500 }],
  [vectors.attribution[2], { A: 0, B: 1000, C: 0, D: 1000 }],
])("the bounties of one hand go to those who won each victim's last pot (%#)", (published, won) => {
  const busts = Object.entries(published.knockouts).map(([entryId, by]) => ({ entryId, by }));
  const night = given(started(knockouts("fixed", 1000), { players: Object.keys(won) }), {
    type: "bust",
    busts,
  });
  for (const [name, amount] of Object.entries(won)) expect(night.entry(name).bountyWon).toBe(amount);
});

test("undoing an early progressive knockout changes those after it, and cash handed over becomes a debt", () => {
  const night = progressive.when(
    named("first", bust("ann", "bob")),
    pay("bob", "payOut", 50),
    bust("bob", "cat"),
  );
  expect(night.bounties).toMatchObject({ ann: [0, 0], bob: [0, 50], cat: [175, 75] });
  const undone = night.when(undo("first"));
  expect(undone.bounties).toMatchObject({ ann: [100, 0], bob: [0, 0], cat: [150, 50] });
  expect(undone.entry("bob").tab).toBe(-50);
});

test("the odd cent of a shared bounty goes to the first named, and cash rounds down onto the head", () => {
  const shared = given(started(knockouts("fixed", 101)), bust("ann", "cat", "bob"));
  expect(shared.bounties).toMatchObject({ bob: [101, 50], cat: [101, 51] });
  const rules = { cashBasisPoints: 7000, roundingUnit: 500 };
  expect(given(started(knockouts("progressive", 2500, rules)), bust("ann", "bob")).bounties.bob).toEqual([
    3500, 1500,
  ]);
});

test("someone who wins a knockout and busts on the same hand collects first", () => {
  const busts = [
    { entryId: "bob", by: ["cat"] },
    { entryId: "ann", by: ["bob"] },
  ];
  expect(progressive.when({ type: "bust", busts }).bounties).toMatchObject({ bob: [0, 50], cat: [175, 75] });
});

test("the winner collects their own bounty and any that nobody claimed", () => {
  const night = progressive.when(bust("ann"), bust("bob", "cat"), bust("cat", "dan"));
  expect(night.leaves({ stage: "completed" }).bounties).toEqual({
    ann: [0, 0],
    bob: [0, 0],
    cat: [0, 50],
    dan: [0, 350],
  });
});

test("when a deal ends play, each collects their own bounty", () => {
  const night = progressive.when(
    closeEntries,
    bust("ann", "bob"),
    bust("cat", "bob"),
    deal({ bob: [2, 5000], dan: [1, 3000] }, { endsPlay: true }),
  );
  expect(night.bounties).toMatchObject({ bob: [0, 300], dan: [0, 100] });
});

test("a knockout that is bought back pays only if the rebuy buys a new bounty", () => {
  const hand = { type: "bust", busts: [{ entryId: "ann", by: ["bob"], rebuy: {} }] };
  const withRebuy = (bounty) =>
    given(started(knockouts("fixed", 100, {}, { rebuy: { max: 1, amount: 1000, chips: 1, bounty } })), hand);
  expect(withRebuy(70).bounties).toMatchObject({ ann: [70, 0], bob: [100, 100] });
  expect(withRebuy(0).bounties).toMatchObject({ ann: [100, 0], bob: [100, 0] });
});

test("the cash share cannot change once someone is out", () => {
  const change = edit({ bounty: { cashBasisPoints: 7000 } });
  progressive.when(change).isAccepted();
  progressive.when(bust("ann", "bob"), change).isRefused("invalid_request");
});

test("an eliminator who has already fallen takes all in cash, having no head to add to", () => {
  const busts = [
    { entryId: "ann", by: ["bob"] },
    { entryId: "bob", by: ["ann"] },
  ];
  expect(progressive.when({ type: "bust", busts }).bounties).toMatchObject({ ann: [0, 150], bob: [0, 50] });
});
