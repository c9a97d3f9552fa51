import assert from "node:assert/strict";
import { playersIn } from "./common.ts";

export const settings = (dice) => ({
  format: { kind: "sitAndGo" },
  minPlayers: 2,
  maxPlayers: dice.between(2, 10),
});

export function windDown({ tournament }) {
  const { size } = playersIn(tournament);
  const isShort = tournament.stage === "registration" && size < tournament.settings.maxPlayers;
  if (!isShort) return undefined;
  return size < 2 ? { type: "cancel" } : { type: "edit", settings: { minPlayers: 2, maxPlayers: size } };
}

export function check(night, { command, before }) {
  const sold = before.entries.filter(({ status }) => status !== "withdrawn").length;
  if (command.type === "enter" && before.stage === "playing")
    assert.ok(sold < before.settings.maxPlayers, "a late entry, with no seat given back");
  if (command.type !== "start") return;
  assert.ok(playersIn(before).size >= before.settings.maxPlayers, "started with an empty seat");
  night.reach("started full");
}

export const reaches = ["started full", "not_full", "sit_and_go_started", "no_rounds", "no_days"];
