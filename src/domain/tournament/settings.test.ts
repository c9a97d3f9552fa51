import { expect, test } from "vitest";
import { edit, given, started } from "#test/support/given.ts";
import { standardSettings } from "../structures/builtin.ts";
import { mergeSettings } from "./settings.ts";

const standard = mergeSettings(standardSettings);
const level = { bigBlind: 100, durationSeconds: 60 };
const bracket = (minEntries, maxEntries) => ({
  minEntries,
  maxEntries,
  tiers: [{ position: 1, percentageBasisPoints: 10_000 }],
});

test("objects merge field by field, a list replaces a list, and null is a value", () => {
  const merged = mergeSettings(standard, {
    buyIn: { amount: 500, chips: undefined },
    levels: [level],
    reentry: { max: null },
  });
  expect(merged).toMatchObject({
    buyIn: { amount: 500, chips: 15_000 },
    levels: [level],
    reentry: { max: null },
    payouts: standard.payouts,
  });
});

test("checked settings pass through unchanged, so an edit that changes nothing records nothing", () => {
  expect(mergeSettings(standard)).toEqual(standard);
  given(started())
    .when(edit({ buyIn: { amount: 2000 } }))
    .emits();
});

test("a rake total is checked and not kept, so the rake can change later", () => {
  const rake = [
    { category: "house", amount: 300 },
    { category: "staff", amount: 200 },
  ];
  const checked = mergeSettings(standard, { buyIn: { rake, rakeTotal: 500 } });
  expect(checked.buyIn).toStrictEqual({ amount: 2000, chips: 15_000, rake, bounty: 0 });
  expect(mergeSettings(checked, { buyIn: { rake: [] } }).buyIn.rake).toEqual([]);
});

test("a bounty brings one bounty chip, keeps a number given, and takes them away when it goes", () => {
  const none = mergeSettings(standard, { buyIn: { bountyChips: 0 } });
  expect(mergeSettings(none, { buyIn: { bounty: 500 } }).buyIn.bountyChips).toBe(1);
  const two = mergeSettings(none, { buyIn: { bounty: 500, bountyChips: 2 } });
  expect(mergeSettings(two, { buyIn: { bounty: 600 } }).buyIn.bountyChips).toBe(2);
  expect(mergeSettings(two, { buyIn: { bounty: 0 } }).buyIn).toStrictEqual(standard.buyIn);
});

test("setting one way of paying out turns the others off; the rounding unit leaves them alone", () => {
  const shares = mergeSettings(standard, { payouts: { basisPoints: [6000, 4000] } });
  expect(mergeSettings(shares, { payouts: { roundingUnit: 500 } }).payouts.basisPoints).toEqual([6000, 4000]);
  expect(mergeSettings(shares, { payouts: { brackets: [bracket(2, null)] } }).payouts.basisPoints).toBeNull();
});

test.each([
  [
    { buyIn: { rake: [{ category: "house", amount: 300 }], rakeTotal: 500 } },
    "buyIn.rakeTotal",
    "300, not 500",
  ],
  [{ buyIn: { bounty: 500, bountyChips: 0 } }, "buyIn.bountyChips", "at least one"],
  [{ buyIn: { amount: -1 } }, "buyIn.amount", "at least 0"],
  [{ buyIn: { amount: 20.5 } }, "buyIn.amount", "whole number"],
  [{ buyIn: { amount: 1e13 } }, "buyIn.amount", "at most"],
  [
    { buyIn: { bounty: 1500, rake: [{ category: "house", amount: 501 }] } },
    "buyIn.amount",
    "rake and bounty",
  ],
  [{ buyIn: { chips: 0 } }, "buyIn.chips", "need chips"],
  [{ buyIn: { price: 1 } }, "buyIn", "no field named price"],
  [{ buyIn: null }, "buyIn", "an object"],
  [{ minPlayers: 5, maxPlayers: 4 }, "maxPlayers", "fewest"],
  [{ levels: [{ levelType: "break", durationSeconds: 60 }] }, "levels", "level of play"],
  [{ levels: [level, { ...level, smallBlind: 101 }] }, "levels.1.smallBlind", "big blind"],
  [{ levels: [{ ...level, durationSeconds: 0 }] }, "levels.0.durationSeconds", "above zero"],
  [{ payouts: { basisPoints: [5000, 4950] } }, "payouts.basisPoints", "99.5 %"],
  [{ payouts: { basisPoints: [4000, 6000] } }, "payouts.basisPoints.1", "place above"],
  [{ payouts: { roundingUnit: 0 } }, "payouts.roundingUnit", "above zero"],
  [{ payouts: { brackets: [] } }, "payouts.brackets", "one bracket"],
  [{ payouts: { brackets: [bracket(2, 5), bracket(7, null)] } }, "payouts.brackets.1.minEntries", "gap"],
  [{ payouts: { brackets: [bracket(2, 5), bracket(5, null)] } }, "payouts.brackets.1.minEntries", "overlaps"],
])("%j is refused at %s", (patch, path, words) => {
  given()
    .when(edit(patch))
    .isRefused("invalid_request", {
      faults: [{ path: `settings.${path}`, message: expect.stringContaining(words) }],
    });
});
