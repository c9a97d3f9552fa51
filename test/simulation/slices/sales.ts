import assert from "node:assert/strict";
import { sum } from "../night.ts";
import { areRebuysOpen, countOf, hasCutoff, isBefore } from "../play.ts";

export const randomRake = (dice, most) =>
  dice
    .some(["house", "staff", "league"], dice.random(3))
    .map((category) => ({ category, amount: dice.random(most) }));

const rakeOf = ({ rake }) => sum(rake.map(({ amount }) => amount));
export const poolPartOf = (price) => price.amount - price.bounty - rakeOf(price);

export function randomPrice(dice, bountyPercent = 50) {
  const rake = randomRake(dice, 300);
  const bounty = dice.chance(bountyPercent) ? dice.pick([1, 333, 1000, 2500]) : 0;
  const amount = rakeOf({ rake }) + bounty + dice.pick([0, 1, 999, 2000, 1_234_567]);
  return { amount, rake, bounty, chips: dice.pick([1, 5000, 15_000]) };
}

const randomTender = (dice) => dice.pick(["cash", "cash", "card", "owes"]);
export const randomTerms = (dice) => ({
  tender: randomTender(dice),
  ...(dice.chance(6) && { isOverride: true }),
});

export const settings = (dice) => ({
  ...(dice.chance(70) && {
    rebuy: {
      ...randomPrice(dice),
      max: dice.pick([0, 1, 2, null]),
      maxStack: dice.pick([null, null, 0, 5000]),
      untilLevel: dice.pick([null, null, 2, 8]),
      untilMinutes: dice.pick([null, null, 20]),
      throughBreak: dice.chance(50),
    },
  }),
  ...(dice.chance(60) && {
    addOn: {
      ...randomPrice(dice, 0),
      max: dice.pick([0, 1, 1, null]),
      afterLevel: dice.pick([null, null, 1, 2]),
      untilLevel: dice.pick([null, 4]),
      throughBreak: dice.chance(50),
    },
  }),
});

export const badSettings = [
  { rebuy: { max: 1, chips: 0 } },
  { addOn: { amount: 100, rake: [], bounty: 100 } },
  { addOn: { afterLevel: 3, untilLevel: 2 } },
];

const someSaleId = ({ dice, tournament: { sales } }) =>
  dice.pick(dice.chance(60) ? sales.slice(-3) : sales)?.id ?? "nothing";

export const actions = {
  rebuy: {
    weight: ({ tournament }) => (tournament.settings.rebuy.max === 0 ? 0.4 : 4),
    command: ({ dice, withStatus, someEntryId }) => ({
      type: "rebuy",
      entryId: (dice.chance(60) && dice.pick(withStatus("busted"))?.id) || someEntryId(),
      ...(dice.chance(80) && { stack: dice.pick([5000, 5001]) }),
      ...randomTerms(dice),
    }),
  },
  addOn: {
    weight: ({ tournament }) => (tournament.settings.addOn.max === 0 ? 0.4 : 3),
    command: ({ dice, someEntryId }) => ({ type: "addOn", entryId: someEntryId(), ...randomTerms(dice) }),
  },
  refund: {
    weight: 1.5,
    command: (night) => ({
      type: "refund",
      saleId: someSaleId(night),
      ...(night.dice.chance(50) && { tender: randomTender(night.dice) }),
    }),
  },
  amendSale: {
    weight: ({ tournament }) => (tournament.isReopened ? 20 : 1.5),
    command: (night) => ({
      type: "amendSale",
      saleId: someSaleId(night),
      ...(night.dice.chance(60) && { price: randomPrice(night.dice) }),
      ...(night.dice.chance(60) && { tender: randomTender(night.dice) }),
    }),
  },
};

function areAddOnsOpen(tournament, nowMs) {
  const { addOn, lateRegistration } = tournament.settings;
  const level = (throughBreak) => ({ untilLevel: addOn.afterLevel, untilMinutes: null, throughBreak });
  if (addOn.afterLevel !== null && isBefore(level(false), tournament, nowMs)) return false;
  const usual = addOn.afterLevel === null ? lateRegistration : level(true);
  return isBefore(hasCutoff(addOn) ? addOn : usual, tournament, nowMs);
}

/** Whether the house's limits allow a rebuy or an add-on, for an entry that has had `count` already. */
function isWithinLimits({ before, nowMs }, kind, count, { stack, isOut }) {
  const { max, maxStack } = before.settings[kind];
  if (count >= (max ?? Infinity)) return false;
  if (kind === "addOn") return areAddOnsOpen(before, nowMs);
  return areRebuysOpen(before, nowMs) && (isOut || maxStack === null || (maxStack > 0 && stack <= maxStack));
}

function topUpsIn({ command, before }) {
  if (command.type === "bust")
    return command.busts.flatMap(({ entryId, rebuy }) =>
      rebuy ? { ...rebuy, type: "rebuy", entryId, isOut: true } : [],
    );
  if (command.type !== "rebuy" && command.type !== "addOn") return [];
  return [
    { ...command, isOut: before.entries.find(({ id }) => id === command.entryId)?.status === "busted" },
  ];
}

export function check({ records, reach }, step) {
  for (const asked of topUpsIn(step)) {
    const earlier = countOf(records.sales, asked.entryId, asked.type) - 1;
    if (!isWithinLimits(step, asked.type, earlier, asked)) {
      assert.ok(asked.isOverride, "sold past a limit");
      reach("an override");
    }
    if (asked.isOut) reach(step.command.type === "bust" ? "a bust with its rebuy" : "a bust bought back");
  }
  const line = ({ id, kind, entryId, tender, price }) => `${id} ${kind} ${entryId} ${tender} ${price.amount}`;
  assert.equal(step.after.sales.map(line).join(), records.sales.map(line).join());
}

export function checkRefusal({ records }, step) {
  const asked = topUpsIn(step);
  if (!step.refusal.facts.canOverride || asked.length === 0) return;
  const isBarred = (one) =>
    !one.isOverride && !isWithinLimits(step, one.type, countOf(records.sales, one.entryId, one.type), one);
  assert.ok(asked.some(isBarred), "a sale within the limits was refused");
}

const purse = (tender, entryId) => (tender === "owes" ? `entry:${entryId}` : tender);

export function totals({ records, tournament }) {
  return [
    ...records.sales.flatMap(({ entryId, price, tender, isWaiting }) => {
      const chips = ["chips", isWaiting ? 0 : price.chips];
      if (tournament.stage === "cancelled") return [chips];
      return [
        chips,
        [purse(tender, entryId), -price.amount],
        ["pool", poolPartOf(price)],
        ["bounties", price.bounty],
        ...price.rake.map(({ category, amount }) => [`rake:${category}`, amount]),
      ];
    }),
    ...records.refunds.flatMap(({ entryId, price, tender, backBy }) => [
      [purse(tender, entryId), -price.amount],
      [purse(backBy, entryId), price.amount],
    ]),
  ];
}

export const reaches = [
  "an override",
  "a bust with its rebuy",
  "a bust bought back",
  "topUpUndone",
  "rebuys_closed",
  "rebuy_limit_reached",
  "stack_too_large",
  "add_ons_closed",
  "add_ons_not_open",
  "add_on_limit_reached",
  "already_refunded",
];

export const routes = {
  rebuy: "POST /tournaments/{id}/rebuys",
  addOn: "POST /tournaments/{id}/add-ons",
  refund: "POST /tournaments/{id}/sales/{saleId}/refund",
  amendSale: "PATCH /tournaments/{id}/sales/{saleId}",
};

export const views = ["GET /tournaments/{id}/sales"];
