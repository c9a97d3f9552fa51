import assert from "node:assert/strict";

export const settings = (dice) => ({ minPlayers: dice.pick([2, 2, 3]) });

export const badSettings = [{ minPlayers: 1 }, { noSuchSetting: true }];

const badEdits = new WeakSet();

export const actions = {
  start: {
    weight: ({ tournament, players }) =>
      tournament.stage === "registration" && tournament.entries.length > players.length / 2 ? 8 : 0.4,
    command: () => ({ type: "start" }),
  },
  cancel: {
    weight: ({ tournament }) => (tournament.stage === "completed" ? 1 : 0.03),
    command: () => ({ type: "cancel" }),
  },
  settle: { weight: 2, command: () => ({ type: "settle" }) },
  rename: { weight: 0.3, command: ({ dice }) => ({ type: "edit", name: `Night ${dice.random(3)}` }) },
  edit: {
    weight: 2,
    command({ dice, slices }) {
      const patch = dice.pick(slices.filter((slice) => slice.settings)).settings(dice);
      return { type: "edit", settings: Object.fromEntries(dice.some(Object.entries(patch), 2)) };
    },
  },
  badEdit: {
    weight: 0.5,
    command({ dice, slices }) {
      const command = {
        type: "edit",
        settings: dice.pick(slices.flatMap((slice) => slice.badSettings ?? [])),
      };
      badEdits.add(command);
      return command;
    },
  },
};

export function windDown({ tournament, withStatus }) {
  if (tournament.stage !== "registration") return undefined;
  return { type: withStatus("active").length >= tournament.settings.minPlayers ? "start" : "cancel" };
}

/** Prizes are still paid, and side prizes still won, after the finish. */
const withoutTabs = (tournament) => ({
  ...tournament,
  entries: tournament.entries.map((entry) => ({ ...entry, tab: 0 })),
  balances: {},
  payments: [],
  sideAwards: [],
  undone: {},
});

export function check({ steps }, { command, before, after }) {
  assert.ok(!badEdits.has(command), "bad settings were accepted");
  assert.equal(after.outcome !== null, after.stage === "completed");
  if (before.stage !== "cancelled" && before.stage !== "completed") return;
  const { type } =
    command.type === "undo" ? steps.find((step) => step.actionId === command.actionId).command : command;
  const mayReopen =
    command.type === "reopen" || (command.type === "undo" && /bust|removePlayer|strikeDeal/.test(type));
  if (before.stage === "completed" && mayReopen) return;
  const kept = type === "pay" || type === "awardSidePrize" ? withoutTabs : (tournament) => tournament;
  assert.deepEqual(kept({ ...after, name: before.name }), kept(before), "a finished tournament changed");
}

export const neverRefused = ["settle"];

export const reaches = ["completed", "cancelled", "settingsChanged", "too_few_players", "invalid_request"];

export const routes = {
  start: "POST /tournaments/{id}/start",
  cancel: "POST /tournaments/{id}/cancel",
  edit: "PATCH /tournaments/{id}",
};

export const views = ["GET /tournaments/{id}"];
