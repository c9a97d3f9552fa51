import { expect, test } from "vitest";
import {
  bust,
  closeEntries,
  created,
  edit,
  enter,
  given,
  named,
  started,
  undo,
} from "#test/support/given.ts";
import vectors from "#test/vectors/bounties.json";
import { payouts } from "../payouts/pool.ts";
import { poolBreakdown } from "./breakdown.ts";
import { moneyReport } from "./report.ts";

const ladder = (night) => night.read(payouts).map(({ amount }) => amount);

test("a published overlay is the guarantee less what the entries put in the pool", () => {
  const { entries, toPool, guarantee, overlay } = vectors.overlay;
  const { tournament } = given(created({ pool: { guarantee } }));
  const collected = entries * toPool;
  expect(poolBreakdown({ ...tournament, balances: { pool: collected } })).toMatchObject({
    overlay,
    prizePool: guarantee,
  });
});

test("an overlay is known before the start, and posted once entries close", () => {
  const buyIn = { amount: 3000, bounty: 500, rake: [{ category: "house", amount: 500 }] };
  const night = given(created({ buyIn, pool: { guarantee: 50_000 } }, { players: 4 }));
  expect(night.read(poolBreakdown)).toMatchObject({ collected: 8000, overlay: 42_000 });
  const closed = night
    .when({ type: "start" }, closeEntries)
    .leaves({ balances: { house: -42_000, pool: 50_000 } });
  closed
    .when({ type: "reopenRegistration" }, enter("eve"), closeEntries)
    .leaves({ balances: { house: -40_000, pool: 50_000 } });
});

test("fixed rake, the season's share and side prizes come off in that order, before house money goes on", () => {
  const sidePrizes = [
    { name: "High hand", amount: 1000 },
    { name: "Bad beat", amount: 300, paidBy: "house" },
  ];
  const pool = {
    fixedRake: [{ category: "staff", amount: 999 }],
    withheldBasisPoints: 1000,
    houseContribution: 2500,
    sidePrizes,
  };
  expect(given(started({ pool })).read(moneyReport)).toMatchObject({
    sales: 8000,
    houseMoney: 2800,
    prizePool: 7801,
    sidePrizes: 1300,
    rake: [
      { category: "staff", amount: 999 },
      { category: "season_reserve", amount: 700 },
    ],
  });
});

test("a side prize is won once, even after the finish, and then cannot be changed", () => {
  const award = named("award", { type: "awardSidePrize", name: "High hand", entryId: "ann" });
  const night = given(started({ pool: { sidePrizes: [{ name: "High hand", amount: 1000 }] } }));
  night.when(award, edit({ pool: { sidePrizes: [] } })).isRefused("invalid_request");
  const won = night.when(bust("ann"), bust("bob"), bust("cat"), award);
  expect([won.entry("ann").tab, won.results.dan]).toEqual([1000, [1, 7000]]);
  won.when(award).isRefused("already_awarded");
  expect(won.when(undo("award")).entry("ann").tab).toBe(0);
});

test("entries closed by mistake can be reopened: the places paid follow, and published payouts become a draft", () => {
  const published = given(started({}, { players: 7 }), closeEntries, { type: "publishPayouts" });
  expect(ladder(published)).toEqual([9100, 4900]);
  const reopened = published
    .when({ type: "reopenRegistration" }, enter("eve"))
    .leaves({ publishedPayouts: null });
  expect(ladder(reopened)).toEqual([8000, 4800, 3200]);
  reopened.when({ type: "publishPayouts" }).isRefused("registration_open");
});

test.each([
  ["pool", [7000, 4200, 2800, 2000]],
  ["first", [6000, 4800, 3200, 2000]],
  ["house", [8000, 4800, 3200, 2000]],
])("a bubble prize paid by the %s", (paidBy, prizes) => {
  expect(
    ladder(given(started({ payouts: { bubblePrize: { amount: 2000, paidBy } } }, { players: 8 }))),
  ).toEqual(prizes);
});

test("the house's added money counts towards its guarantee", () => {
  const night = given(started({ pool: { guarantee: 50_000, houseContribution: 2000 } }));
  expect(night.read(poolBreakdown)).toMatchObject({ overlay: 40_000, prizePool: 50_000 });
});

test("rake takes no more than the pool holds, and the house makes up a side prize", () => {
  const raked = given(started({ pool: { fixedRake: [{ category: "staff", amount: 9000 }] } }));
  expect(raked.read(poolBreakdown)).toMatchObject({ rake: [{ amount: 8000 }], overlay: 0, prizePool: 0 });
  const night = given(started({ pool: { sidePrizes: [{ name: "High hand", amount: 9000 }] } }));
  expect(night.read(poolBreakdown)).toMatchObject({ sidePrizesFromPool: 8000, sidePrizesFromHouse: 1000 });
});

test("published payouts become a draft when the shares change", () => {
  given(started(), closeEntries, { type: "publishPayouts" })
    .when(edit({ payouts: { basisPoints: [6000, 4000] } }))
    .leaves({ publishedPayouts: null });
});
