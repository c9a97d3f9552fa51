// What holds in every format.
import assert from "node:assert/strict";
import { formatSummary } from "#domain/tournament/formats/summary.ts";
import { formatSummarySchema } from "#domain/tournament/formats/views.ts";
import { undoableActions } from "#domain/tournament/corrections/undo.ts";
import { payouts } from "#domain/tournament/payouts/pool.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import { sum } from "../night.ts";

export const isIn = ({ status }) => ["active", "alternate", "unseated"].includes(status);
export const playersIn = ({ entries }) => new Set(entries.filter(isIn).map(({ playerId }) => playerId));
export const playersOf = ({ entries }) =>
  new Set(entries.filter(({ status }) => status !== "withdrawn").map(({ playerId }) => playerId));

export const summaryOf = ({ once, tournament, nowMs }) =>
  once("summary", () => formatSummary(tournament, nowMs));

export const actions = {
  // Each format meets the others' steps too.
  stray: {
    weight: 0.5,
    command: ({ dice }) => ({ type: dice.pick(["drawRound", "closeDay", "openFlight", "drawDay"]) }),
  },
  undoRestart: {
    weight: ({ tournament, steps }) =>
      tournament.restarts.at(-1)?.actionId === steps.at(-1)?.actionId ? 25 : 1,
    command: ({ dice, tournament: { restarts } }) => ({
      type: "undo",
      actionId: (dice.chance(90) ? restarts.at(-1) : dice.pick(restarts))?.actionId ?? "nothing",
    }),
  },
};

const roomOf = ({ entries, chipsInPlay, stage, sideAwards }) => ({
  ...{ chipsInPlay, stage, sideAwards },
  entries: entries.map(({ status, seat, isThrough = false }) => [status, seat?.number, isThrough]),
});

function checkResults({ tournament, nowMs }) {
  const rows = results(tournament, nowMs);
  const stillIn = playersIn(tournament);
  assert.deepEqual(
    new Set(rows.map(({ playerId }) => playerId)),
    playersOf(tournament),
    "a row for each player",
  );
  const ladder = payouts(tournament).map(({ amount }) => amount);
  assert.deepEqual(
    ladder,
    ladder.toSorted((a, b) => b - a),
    "a worse place pays more",
  );
  assert.ok(ladder.length <= rows.length, "more places paid than players");
  // In a round, they share a place with those who have yet to go out in it.
  const ahead = tournament.rounds.at(-1)?.matches.length ?? stillIn.size;
  for (const { playerId, place } of rows)
    assert.ok(stillIn.has(playerId) || place > ahead, "someone who is out is placed above someone who is in");
  if (!tournament.outcome) return;
  assert.equal(sum(rows.map(({ prize }) => prize)), tournament.outcome.prizePool, "the prizes miss the pool");
  for (const { place } of rows)
    assert.equal(place, 1 + rows.filter((other) => other.place < place).length, "a place is skipped");
}

export function check(night, { command, after }) {
  formatSummarySchema.parse(summaryOf(night));
  if (after.stage !== "cancelled") checkResults(night);
  const [earlier] = night.steps.slice(-2);
  const isRestart = earlier.after.restarts.length > earlier.before.restarts.length;
  if (command.type === "undo" && command.actionId === earlier.actionId && isRestart) {
    assert.deepEqual(roomOf(after), roomOf(earlier.before), "an undone draw left its mark");
    night.reach("a restart undone");
  }
}

export function checkRefusal(_, { command, before, refusal }) {
  if (command.type === "undo" && undoableActions(before).has(command.actionId))
    assert.notEqual(refusal.code, "action_not_found", "an undo was offered that does not exist");
}
