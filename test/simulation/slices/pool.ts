import assert from "node:assert/strict";
import { moneyReport } from "#domain/tournament/pool/report.ts";
import { sum } from "../night.ts";
import { fundOf } from "./bounties.ts";
import { poolPartOf, randomRake } from "./sales.ts";

const SIDE_PRIZES = ["High hand", "Bad beat"];

export const settings = (dice) => ({
  pool: {
    guarantee: dice.pick([0, 0, 10_000, 5_000_001]),
    houseContribution: dice.pick([0, 0, 0, 2550]),
    fixedRake: dice.chance(40) ? randomRake(dice, 5000) : [],
    withheldBasisPoints: dice.pick([0, 0, 0, 333, 1000, 10_000]),
    sidePrizes: dice
      .some(SIDE_PRIZES, dice.random(3))
      .map((name) => ({ name, amount: dice.pick([0, 1500, 7777]), paidBy: dice.pick(["pool", "house"]) })),
  },
});

export const badSettings = [{ pool: { guarantee: -1 } }, { pool: { withheldBasisPoints: 10_001 } }];

export const actions = {
  awardSidePrize: {
    weight: ({ tournament }) => (tournament.stage === "completed" ? 5 : 1),
    command: ({ dice, someEntryId }) => ({
      type: "awardSidePrize",
      name: dice.pick(SIDE_PRIZES),
      entryId: someEntryId(),
    }),
  },
};

const amountOf = (items) => sum(items.map(({ amount }) => amount));

/** From the sales to the prize pool, on the back of an envelope. */
export function poolOf({ records, tournament }) {
  if (tournament.stage === "cancelled")
    return { collected: 0, rake: [], sidePrizes: 0, houseMoney: 0, overlay: 0, prizePool: 0 };
  const { pool, payouts } = tournament.settings;
  const collected = sum(records.sales.map(({ price }) => poolPartOf(price)));
  const rake = [];
  for (const { category, amount } of pool.fixedRake)
    rake.push({ category, amount: Math.min(amount, collected - amountOf(rake)) });
  const withheld = Math.floor(((collected - amountOf(rake)) * pool.withheldBasisPoints) / 10_000);
  rake.push({ category: "season_reserve", amount: withheld });

  const wanted = amountOf(pool.sidePrizes.filter(({ paidBy }) => paidBy === "pool"));
  const fromPool = Math.min(wanted, collected - amountOf(rake));
  const own = collected - amountOf(rake) - fromPool + pool.houseContribution;
  const bubble = payouts.bubblePrize?.paidBy === "house" ? payouts.bubblePrize.amount : 0;
  const sidePrizes = amountOf(pool.sidePrizes);
  return {
    collected,
    rake,
    sidePrizes,
    houseMoney: pool.houseContribution + bubble + sidePrizes - fromPool,
    overlay: Math.max(0, pool.guarantee - own),
    prizePool: Math.max(pool.guarantee, own) + bubble,
  };
}

function byCategory(splits) {
  const sums = {};
  for (const { category, amount } of splits) if (amount > 0) sums[category] = (sums[category] ?? 0) + amount;
  return sums;
}

export function check(night, { after }) {
  const { records, reach } = night;
  const pricesOf = (sales) => sales.map(({ price }) => price);
  const standing = after.stage === "cancelled" ? [] : pricesOf(records.sales);
  const { sidePrizes, houseMoney, overlay, prizePool, ...pool } = poolOf(night);
  const sales = amountOf(pricesOf([...records.sales, ...records.refunds]));
  const [refunds, bounties] = [sales - amountOf(standing), fundOf(night)];
  const rake = [...standing.flatMap((price) => price.rake), ...pool.rake];
  assert.equal(
    sales - refunds + overlay + houseMoney,
    prizePool + sidePrizes + bounties + amountOf(rake),
    "what came in is not what goes out",
  );

  const { salesByKind, ...report } = moneyReport(after);
  assert.deepEqual(
    { ...report, rake: byCategory(report.rake) },
    { sales, refunds, houseMoney, overlay, prizePool, sidePrizes, bounties, rake: byCategory(rake) },
  );
  assert.equal(amountOf(salesByKind), sales);
  const names = night.standing("awardSidePrize").map(({ command }) => command.name);
  assert.equal(new Set(names).size, names.length, "a side prize was won twice");
  if (after.stage !== "completed") return;
  assert.ok((after.balances.sidePrizes ?? 0) >= 0, "more was won in side prizes than was put up");
  if (overlay > 0) reach("an overlay");
  if (houseMoney > 0) reach("house money");
}

export function totals(night) {
  const { tournament, play } = night;
  if (tournament.stage === "cancelled") return [];
  const won = night.standing("awardSidePrize").flatMap(({ command, before }) => {
    const { amount } = before.settings.pool.sidePrizes.find(({ name }) => name === command.name);
    return [
      ["sidePrizes", -amount],
      [`entry:${command.entryId}`, amount],
    ];
  });
  if (!play.arePrizesDue) return won;
  const { collected, rake, sidePrizes, houseMoney, overlay, prizePool } = poolOf(night);
  return [
    ...won,
    ...rake.map(({ category, amount }) => [`rake:${category}`, amount]),
    ["pool", prizePool - collected],
    ["sidePrizes", sidePrizes],
    ["house", -houseMoney - overlay],
  ];
}

export const reaches = ["an overlay", "house money", "sidePrizeUndone", "already_awarded"];

export const routes = { awardSidePrize: "POST /tournaments/{id}/side-prizes" };

export const views = ["GET /tournaments/{id}/side-prizes"];
