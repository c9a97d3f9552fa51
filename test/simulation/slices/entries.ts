import assert from "node:assert/strict";
import { areEntriesOpen } from "../play.ts";
import { bustedIds, buyIns, removalOf } from "../records.ts";
import { randomPrice, randomTerms } from "./sales.ts";

export const settings = (dice) => ({
  buyIn: randomPrice(dice, 60),
  profiles: dice
    .some(["Member", "Early bird"], dice.random(3))
    .map((name) => ({ name, ...randomPrice(dice) })),
  maxPlayers: dice.chance(15) ? dice.between(3, 20) : null,
  reentry: { max: dice.pick([0, 0, 1, 2, null]) },
  lateRegistration: {
    untilLevel: dice.pick([null, null, 0, 1, 3, 6]),
    untilMinutes: dice.pick([null, null, 5, 30]),
    throughBreak: dice.chance(50),
  },
});

export const badSettings = [{ buyIn: { amount: -1 } }, { buyIn: { chips: 0 } }, { reentry: { max: 0.5 } }];

export function randomBusts({ dice, someEntryId }) {
  const hasStacks = dice.chance(70);
  return Array.from({ length: dice.chance(75) ? 1 : dice.between(2, 4) }, () => ({
    entryId: someEntryId(),
    by: Array.from({ length: dice.pick([0, 1, 1, 1, 2]) }, someEntryId),
    ...(hasStacks && { stack: dice.between(1, 4) * 500 }),
  }));
}

function bust(night) {
  const { dice, tournament } = night;
  const rebuys = () => dice.chance(tournament.settings.rebuy.max === 0 ? 1 : 20);
  const busts = randomBusts(night).map((one) => (rebuys() ? { ...one, rebuy: randomTerms(dice) } : one));
  const missed = dice.chance(10) && dice.pick(tournament.hands.slice(-4));
  return { type: "bust", busts, ...(missed && { before: missed.actionId }) };
}

export const actions = {
  enter: {
    weight: ({ tournament }) => (tournament.stage === "registration" ? 60 : 12),
    command: ({ dice, players }) => ({
      type: "enter",
      playerId: dice.pick(players),
      ...randomTerms(dice),
      ...(dice.chance(10) && { profile: dice.pick(["Member", "Early bird"]) }),
    }),
  },
  bust: { weight: ({ tournament }) => (tournament.stage === "playing" ? 18 : 1), command: bust },
  close: { weight: 0.6, command: () => ({ type: "closeRegistration" }) },
  reopen: { weight: 1, command: () => ({ type: "reopenRegistration" }) },
};

export function windDown(night) {
  const { registration, deal } = night.tournament;
  if (registration !== "closed") return { type: "closeRegistration" };
  const isOver = night.withStatus("active").length < 2 || deal?.finishingOrder;
  return isOver ? undefined : { type: "bust", busts: randomBusts(night) };
}

function mayEnter(night, earlier, busted, { command, before, nowMs }) {
  const { maxPlayers, reentry, profiles } = before.settings;
  const own = earlier.filter(({ playerId }) => playerId === command.playerId);
  if (command.profile && !profiles.some(({ name }) => name === command.profile)) return false;
  if (own.length > 0 && !busted.has(own.at(-1).entryId)) return false;
  if (/disqualified|forfeited/.test(removalOf(night, own.at(-1)?.entryId))) return false;
  if (command.isOverride) return !before.deal && ["registration", "playing"].includes(before.stage);
  if (!areEntriesOpen(before, nowMs)) return false;
  if (own.length === 0)
    return new Set(earlier.map(({ playerId }) => playerId)).size < (maxPlayers ?? Infinity);
  return own.length - 1 < (reentry.max ?? Infinity);
}

export function checkRefusal(night, step) {
  if (step.command.type === "enter")
    assert.ok(!mayEnter(night, buyIns(night), bustedIds(night), step), "turned away");
}

/** Nobody is seen in a hand after the one that put them out for good. */
function checkOrderOfPlay({ hands }) {
  const out = new Set();
  for (const { busts } of hands) {
    const seen = busts.flatMap(({ entryId, by }) => [entryId, ...by]);
    assert.ok(!seen.some((entryId) => out.has(entryId)), "a player who was out played a hand");
    for (const { entryId, rebuyId } of busts) if (!rebuyId) out.add(entryId);
  }
}

export function check(night, step) {
  const [sold, busted] = [buyIns(night), bustedIds(night)];
  const { command } = step;
  if (command.type === "enter") {
    assert.ok(mayEnter(night, sold.slice(0, -1), busted, step), "let in against the rules");
    if (sold.at(-1).kind === "reentry") night.reach("re-entry");
    if (command.profile) night.reach("a price profile");
  }
  if (command.type === "bust" && command.before) night.reach("a missed bust");
  const standing = step.after.entries.filter(({ status }) => status !== "withdrawn");
  assert.equal(
    standing.map(({ id, playerId, status }) => `${id} ${playerId} ${status === "busted"}`).join(),
    sold.map(({ entryId, playerId }) => `${entryId} ${playerId} ${busted.has(entryId)}`).join(),
  );
  const stillIn = sold.filter(({ entryId }) => !busted.has(entryId)).map(({ playerId }) => playerId);
  assert.equal(new Set(stillIn).size, stillIn.length, "a player is in twice");
  checkOrderOfPlay(night.records);
}

export const reaches = [
  "re-entry",
  "a price profile",
  "a missed bust",
  "already_entered",
  "registration_closed",
  "tournament_full",
  "reentry_limit_reached",
  "already_busted",
  "played_later",
  "nobody_left",
];

export const routes = {
  enter: "POST /tournaments/{id}/entries",
  bust: "POST /tournaments/{id}/busts",
  closeRegistration: "POST /tournaments/{id}/registration/close",
  reopenRegistration: "POST /tournaments/{id}/registration/reopen",
};

export const views = ["GET /tournaments/{id}/entries"];
