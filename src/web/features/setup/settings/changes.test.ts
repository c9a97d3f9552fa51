import { expect, test } from "vitest";
import { settingsPatchSchema } from "#contract/tournaments.ts";
import { standardSettings } from "#domain/structures/builtin.ts";
import { mergeSettings } from "#domain/tournament/settings.ts";
import { changesBetween } from "./changes.ts";

const night = (patch = {}) => ({ name: "Tuesday", settings: mergeSettings(standardSettings, patch) });
const generated = { paidPercent: 20, firstToSecond: 1.4 };
const brackets = [
  { minEntries: 2, maxEntries: null, tiers: [{ position: 1, percentageBasisPoints: 10_000 }] },
];

test("only the fields that differ are sent", () => {
  expect(changesBetween(night(), night())).toEqual({});
  expect(changesBetween(night(), { ...night({ buyIn: { amount: 500 } }), name: "Friday" })).toEqual({
    name: "Friday",
    settings: { buyIn: { amount: 500 } },
  });
});

test("undoing points takes them away", () => {
  expect(changesBetween(night({ buyIn: { points: 2 } }), night())).toEqual({
    settings: { buyIn: { points: 0 } },
  });
});

test.each([
  [
    "fixed prizes given up for shares",
    { payouts: { amounts: [500] } },
    { payouts: { basisPoints: [10_000] } },
  ],
  ["a bubble prize", {}, { payouts: { bubblePrize: { amount: 500, paidBy: "house" } } }],
  ["a mystery bounty", {}, { buyIn: { bounty: 500 }, bounty: { kind: "mystery", topEnvelope: 9000 } }],
  ["a limit lifted", { maxPlayers: 30 }, { maxPlayers: null }],
  ["a bounty taken away", { buyIn: { bounty: 500, bountyChips: 2 } }, {}],
  ["shares given up for brackets", { payouts: { basisPoints: [10_000] } }, {}],
  [
    "one figure of a generated ladder",
    { payouts: { percentOfField: generated } },
    { payouts: { percentOfField: { ...generated, paidPercent: 10 } } },
  ],
  [
    "brackets edited while shares stay chosen",
    { payouts: { basisPoints: [10_000] } },
    { payouts: { basisPoints: [10_000], brackets } },
  ],
])("%s arrives as it was typed, and can be undone", (_, one, other) => {
  for (const [before, after] of [
    [night(one), night(other)],
    [night(other), night(one)],
  ]) {
    const sent = JSON.parse(JSON.stringify(changesBetween(before, after).settings));
    expect(mergeSettings(before.settings, settingsPatchSchema.parse(sent))).toEqual(after.settings);
  }
});
