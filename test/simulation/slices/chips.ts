import assert from "node:assert/strict";
import { ADJUSTMENT_CAUSES } from "#domain/tournament/chips/state.ts";
import { sum } from "../night.ts";
import { buyIns } from "../records.ts";

export const settings = (dice) => ({
  earlySignupBonusChips: dice.pick([0, 0, 1000]),
  earlySignupCutoff: {
    firstPlayers: dice.pick([null, 2, 10]),
    minutesBeforeStart: dice.pick([null, 0, 28]),
  },
  punctualityBonusChips: dice.pick([0, 0, 250]),
  ...(dice.chance(40) && { startsAt: "2026-03-03T20:30:00+01:00" }),
});

export const badSettings = [{ punctualityBonusChips: -1 }, { earlySignupCutoff: { firstPlayers: 0 } }];

const everyoneSeated = ({ entries }) => entries.filter(({ status }) => /active|busted/.test(status)).length;

function someChange({ dice, tournament }) {
  const spare = tournament.chipsInPlay - everyoneSeated(tournament);
  return dice.pick([0, 75, -75, 5000, -5000, 0 - spare, -1 - spare]);
}

export const actions = {
  adjustChips: {
    weight: 1.2,
    command: (night) => ({
      type: "adjustChips",
      cause: night.dice.pick(ADJUSTMENT_CAUSES),
      chips: someChange(night),
    }),
  },
  colorUp: {
    weight: 0.8,
    command: (night) => ({
      type: "colorUp",
      value: night.dice.pick([7, 25, 25, 100, 5000]),
      ...(night.dice.chance(50) && { chips: someChange(night) }),
    }),
  },
};

/** From the settings as a director would read them. */
function bonusDue({ before: { stage, settings, entries }, wallMs }) {
  if (stage !== "registration") return 0;
  const { firstPlayers, minutesBeforeStart } = settings.earlySignupCutoff;
  const place = entries.filter(({ status }) => status !== "withdrawn").length + 1;
  const minutesEarly = settings.startsAt ? (Date.parse(settings.startsAt) - wallMs) / 60_000 : Infinity;
  const isEarly = place <= (firstPlayers ?? Infinity) && minutesEarly >= (minutesBeforeStart ?? -Infinity);
  return settings.punctualityBonusChips + (isEarly ? settings.earlySignupBonusChips : 0);
}

export function totals(night) {
  const inPlay = new Set(buyIns(night).flatMap(({ actionId, isWaiting }) => (isWaiting ? [] : actionId)));
  return [
    ...night.standing("enter").map((step) => (inPlay.has(step.actionId) ? bonusDue(step) : 0)),
    ...[...night.standing("adjustChips"), ...night.standing("colorUp")].map(
      ({ command }) => command.chips ?? 0,
    ),
  ].map((chips) => ["chips", chips]);
}

export function check(night, { command, after }) {
  assert.ok(after.chipsInPlay >= everyoneSeated(after), "somebody has no chip");
  const gone = night.standing("colorUp").map((step) => step.command.value);
  assert.equal(new Set(gone).size, gone.length, "a chip was coloured up twice");
  if (command.type !== "enter") return;
  const { kind, bonuses } = after.sales.at(-1);
  if (kind === "reentry") assert.equal(sum(bonuses.map(({ chips }) => chips)), 0, "a re-entry got a bonus");
  for (const bonus of bonuses) night.reach(bonus.kind);
}

export const reaches = [
  "earlySignup",
  "punctuality",
  "adjustmentUndone",
  "too_few_chips",
  "already_colored_up",
];

export const routes = {
  adjustChips: "POST /tournaments/{id}/chips/adjustments",
  colorUp: "POST /tournaments/{id}/chips/color-ups",
};

export const views = ["GET /tournaments/{id}/chips"];
