import assert from "node:assert/strict";
import { sum } from "../night.ts";

const entriesOf = ({ entries }, playerId) => entries.filter((entry) => entry.playerId === playerId);
const tabOf = (tournament, playerId) => sum(entriesOf(tournament, playerId).map(({ tab }) => tab));
const signOf = ({ direction }) => (direction === "payOut" ? 1 : -1);

export const actions = {
  pay: {
    weight: ({ tournament }) => (tournament.stage === "completed" ? 10 : 2),
    command({ dice, players, tournament }) {
      const playerId = dice.pick(tournament.entries.filter(({ tab }) => tab !== 0))?.playerId ?? players[0];
      const tab = tabOf(tournament, playerId);
      return {
        type: "pay",
        playerId,
        direction: tab > 0 === dice.chance(90) ? "payOut" : "collect",
        amount: Math.max(1, Math.abs(tab) + dice.pick([0, 0, 0, 1, -1, -500])),
        tender: dice.pick(["cash", "card"]),
      };
    },
  },
};

// The tabs themselves were held to the books after the command before.
const isOwed = ({ command, before }) => command.amount <= signOf(command) * tabOf(before, command.playerId);

export function check({ reach }, step) {
  if (step.command.type !== "pay") return;
  assert.ok(isOwed(step), "more changed hands than was owed");
  reach(step.command.direction);
}

export function checkRefusal(_, step) {
  if (step.command.type === "pay") assert.ok(!isOwed(step), "what was owed could not be paid");
}

export const totals = (night) =>
  night.standing("pay").flatMap(({ command, before }) => [
    [command.tender, signOf(command) * command.amount],
    [`entry:${entriesOf(before, command.playerId).at(-1).id}`, -signOf(command) * command.amount],
  ]);

export const reaches = ["payOut", "collect", "paymentUndone", "not_owed"];

export const routes = { pay: "POST /tournaments/{id}/payments" };

export const views = ["GET /tournaments/{id}/tabs"];
