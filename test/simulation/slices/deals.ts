import assert from "node:assert/strict";
import { apportion } from "#domain/money/money.ts";
import { DEAL_METHODS } from "#domain/tournament/deals/state.ts";
import { dealTable } from "#domain/tournament/deals/strike.ts";
import { payouts } from "#domain/tournament/payouts/pool.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import { sum } from "../night.ts";
import { isFieldOpen } from "../play.ts";

function strikeDeal({ dice, tournament, nowMs, withStatus }) {
  if (withStatus("active").length < 2) return { type: "strikeDeal", basis: "", method: "even", shares: [] };
  // Asked as if a deal could be made, so that the real refusals are met too.
  const settings = { ...tournament.settings, format: { kind: "regular" } };
  const open = { ...tournament, settings, stage: "playing", registration: "closed", deal: null };
  const { basis, entryIds, prizes } = dealTable(open, nowMs);
  const dealers = dice.some(entryIds, dice.chance(55) ? entryIds.length : dice.between(2, entryIds.length));
  const playFor = dice.chance(35)
    ? prizes.slice(0, dice.between(1, 2)).map((prize) => Math.floor(prize / 7))
    : [];
  const split = (amount) =>
    apportion(
      amount,
      dealers.map(() => dice.between(1, 5)),
    );
  const amounts = split(sum(prizes) - sum(playFor) + (dice.chance(5) ? 1 : 0));
  const stacks = split(tournament.chipsInPlay + (dice.chance(20) ? 500 : 0));
  return {
    type: "strikeDeal",
    basis: dice.chance(92) ? basis : "stale",
    method: dice.pick(DEAL_METHODS),
    shares: dealers.map((entryId, index) => ({ entryId, stack: stacks[index], amount: amounts[index] })),
    playFor,
    endsPlay: dice.chance(35),
    acceptsGap: dice.chance(30),
    ...(dice.chance(30) && { finishingOrder: dice.some(dealers, dealers.length) }),
  };
}

export const actions = {
  strikeDeal: {
    weight: ({ tournament, withStatus }) =>
      tournament.stage === "playing" && withStatus("active").length <= 6 ? 5 : 0.2,
    command: strikeDeal,
  },
};

/** The results as the cards alone would have them. */
export function withoutDeal({ tournament, nowMs }) {
  const hands = tournament.hands.map((hand, index) =>
    hand.dealId && index >= tournament.deal.handsPlayed ? { ...hand, dealId: `${hand.dealId} after` } : hand,
  );
  const undealt = { ...tournament, hands, registration: "closed", deal: null, outcome: null };
  return new Map(results(undealt, nowMs).map((row) => [row.entryId, row]));
}

const isNear = (amount, exact, cents = 1) => Math.abs(amount - exact) <= cents;

function checkPartial(night, shares, prizeOf) {
  const plain = withoutDeal(night);
  const rows = shares.map(({ entryId }) => plain.get(entryId));
  const pot = rows.every(({ place }) => place) ? sum(rows.map(({ prize }) => prize)) : 0;
  const all = sum(shares.map(({ amount }) => amount));
  assert.equal(sum(shares.map(prizeOf)), pot, "the dealers do not share what they won");
  for (const share of shares) assert.ok(isNear(prizeOf(share), (pot * share.amount) / all), "not as agreed");
  if (pot > 0) night.reach("a partial deal paid");
}

function checkWhole({ tournament, reach }, { shares, playFor }, rows, prizeOf) {
  const pot = sum(
    payouts(tournament)
      .slice(0, shares.length)
      .map(({ amount }) => amount),
  );
  if (tournament.stage === "completed")
    assert.equal(sum(shares.map(prizeOf)), pot, "the deal misses the prizes");
  if (pot !== sum([...shares.map(({ amount }) => amount), ...playFor]))
    return reach("the pool changed under a deal");
  for (const share of shares) {
    const { place } = rows.get(share.entryId);
    const tied = shares.filter(({ entryId }) => rows.get(entryId).place === place).length;
    const extra = place ? sum(playFor.slice(place - 1, place - 1 + tied)) / tied : 0;
    assert.ok(isNear(prizeOf(share), share.amount + extra, tied > 1 && place ? 1 : 0), "not as agreed");
    if (extra > 0) reach("money played for");
  }
}

export function check(night, { command, before, after, nowMs }) {
  const { deal, stillIn } = night.play;
  assert.equal(after.deal?.actionId, deal?.actionId);
  if (!deal || after.stage === "cancelled") return;
  if (command.type === "strikeDeal") assert.ok(!isFieldOpen(before, nowMs), "a deal on prizes that can grow");
  assert.equal(night.standing("strikeDeal").length, 1, "two deals stand");
  const left = deal.before.entries.filter(({ status }) => status === "active" || status === "alternate");
  assert.ok(
    stillIn.every((entryId) => left.some(({ id }) => id === entryId)),
    "someone came in after the deal",
  );

  const { shares, endsPlay } = deal.command;
  if (endsPlay) assert.equal(stillIn.length, shares.length, "a hand was played after play ended");
  if (endsPlay) night.reach("a deal ends play");
  const rows = new Map(results(after, nowMs).map((row) => [row.entryId, row]));
  const prizeOf = ({ entryId }) => rows.get(entryId).prize;
  if (shares.length < left.length) checkPartial(night, shares, prizeOf);
  else checkWhole(night, deal.command, rows, prizeOf);
}

export const reaches = [
  "a deal ends play",
  "a partial deal paid",
  "money played for",
  "the pool changed under a deal",
  "dealUndone",
  "deal_stands",
  "quote_void",
  "stacks_mismatch",
];

export const routes = { strikeDeal: "POST /tournaments/{id}/deal" };

export const views = ["GET /tournaments/{id}/deal"];
