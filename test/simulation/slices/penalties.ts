import assert from "node:assert/strict";
import { PENALTY_KINDS, REMOVALS } from "#domain/tournament/floor/state.ts";
import { seatOf, tableOf } from "../games.ts";

export const actions = {
  penalize: {
    weight: 1,
    command({ dice, someEntryId }) {
      const kind = dice.pick(PENALTY_KINDS);
      const amount = kind === "warning" ? undefined : dice.pick([1, 2, 2, 500]);
      return { type: "penalize", entryId: someEntryId(), kind, amount };
    },
  },
  servePenalty: {
    weight: ({ tournament }) => (tournament.penalties.length > 0 ? 0.6 : 0.05),
    command: ({ dice, tournament }) => ({
      type: "servePenalty",
      penaltyId: dice.pick(tournament.penalties)?.actionId ?? "nothing",
    }),
  },
  removePlayer: {
    weight: ({ tournament }) => (tournament.stage === "playing" ? 1.5 : 0.1),
    command: ({ dice, someEntryId }) => ({
      type: "removePlayer",
      entryId: someEntryId(),
      removal: dice.pick(REMOVALS),
      stack: dice.pick([0, 500, 5000]),
    }),
  },
  markAttendance: {
    weight: 0.3,
    command: ({ dice, someEntryId }) => ({
      type: "markAttendance",
      entryId: someEntryId(),
      isAbsent: dice.chance(70),
    }),
  },
  countChips: {
    weight: 0.5,
    command: ({ dice, someEntryId }) => ({
      type: "countChips",
      counts: Array.from({ length: dice.between(1, 3) }, () => ({
        entryId: someEntryId(),
        stack: dice.pick([0, 1, 1, 700, 700, 9000]),
      })),
    }),
  },
};

/** Each entry's latest chip count. */
export const books = () => new Map();

function handsOut({ command: { kind, amount, entryId }, before }) {
  if (kind === "rounds") return amount * tableOf(before, seatOf(before, entryId).tableId).count;
  return kind === "hands" ? amount : null;
}

export function check({ standing }, { command, after }, counts) {
  const served = new Set(standing("servePenalty").map((step) => step.command.penaltyId));
  assert.deepEqual(
    after.penalties.map(({ actionId, hands, endsAtMs, isServed }) => [actionId, hands, endsAtMs, isServed]),
    standing("penalize").map((step) => [
      step.actionId,
      handsOut(step),
      step.command.kind === "minutes" ? step.nowMs + step.command.amount * 60_000 : null,
      served.has(step.actionId) || /warning|chips/.test(step.command.kind),
    ]),
  );
  for (const { entryId, stack } of command.counts ?? []) counts.set(entryId, stack);
  for (const { id, count } of after.entries) assert.equal(count?.stack, counts.get(id), "a wrong chip count");
}

export function totals({ standing }) {
  return [
    ...standing("penalize").map(({ command }) => (command.kind === "chips" ? command.amount : 0)),
    ...standing("removePlayer").map(({ command }) => command.stack),
  ].map((chips) => ["chips", -chips]);
}

export const reaches = ["penaltyUndone", "penalty_served", "disqualified", "stack_removed"];

export const routes = {
  penalize: "POST /tournaments/{id}/penalties",
  servePenalty: "POST /tournaments/{id}/penalties/{penaltyId}/end",
  removePlayer: "POST /tournaments/{id}/entries/{entryId}/remove",
  markAttendance: "PUT /tournaments/{id}/entries/{entryId}/attendance",
  countChips: "POST /tournaments/{id}/chip-counts",
};

export const views = ["GET /tournaments/{id}/penalties"];
