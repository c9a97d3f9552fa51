import { expect, test } from "vitest";
import { mergeSettings } from "../tournament/settings.ts";
import { assemble, BLOCK_KINDS, librarySchemas, takeApart } from "./blocks.ts";
import { builtins, standardSettings } from "./builtin.ts";

const parsed = (kind, id) => librarySchemas[kind].parse(builtins[kind][id]);

function settingsOf(name) {
  const template = librarySchemas.template.parse(
    Object.values(builtins.template).find((each) => each.name === name),
  );
  const blocks = Object.fromEntries(BLOCK_KINDS.map((kind) => [kind, parsed(kind, template[`${kind}Id`])]));
  return mergeSettings(assemble(template, blocks, 100));
}

const names = [
  "Standard",
  "Turbo",
  "Deep Stack",
  "WSOP-style",
  "HORSE",
  "8-Game",
  "Regular",
  "Hyper Turbo",
  "Bounty",
  "Sit-and-Go",
  "Heads-Up",
  "Shootout",
  "Satellite",
  "Multi-Flight",
];
const roundsOf = (name) => settingsOf(name).levels.filter((level) => level.levelType === "round");
const sheetOf = (name) =>
  settingsOf(name)
    .levels.map((level) => (level.levelType === "break" ? "break" : `${level.smallBlind}/${level.bigBlind}`))
    .join(" ");

test("every built-in is valid, and has an id of its own", () => {
  const ids = Object.entries(builtins).flatMap(([kind, items]) =>
    Object.keys(items).map((id) => {
      expect(() => parsed(kind, id), id).not.toThrow();
      return id;
    }),
  );
  expect(new Set(ids).size).toBe(42);
  expect(Object.values(builtins.template).map(({ name }) => name)).toEqual(names);
});

test.each(names)("every amount in %s can be paid with the chips still in play", (name) => {
  const { levels, denominations } = settingsOf(name);
  const inPlay = denominations.map(({ value }) => value);
  for (const [position, level] of levels.entries()) {
    if (level.chipUpDenominationValue !== null) expect(level.chipUpDenominationValue).toBe(inPlay.shift());
    const { smallBlind, bigBlind, ante, bbAnte, limits, stud } = level;
    for (const amount of [smallBlind, bigBlind, ante, bbAnte, ...Object.values({ ...limits, ...stud })])
      expect(amount % inPlay[0], `${amount} at position ${position}`).toBe(0);
  }
  expect(inPlay.length).toBeLessThan(denominations.length);
});

test.each(names)("the stakes in %s rise, and never more than double", (name) => {
  // A big-bet game's blinds are half those of the limit games around it.
  const stakes = roundsOf(name).map(
    (level) => level.limits?.smallBet ?? level.bigBlind * (name === "8-Game" ? 2 : 1),
  );
  for (const [index, stake] of stakes.slice(1).entries()) {
    expect(stake).toBeGreaterThan(stakes[index]);
    expect(stake).toBeLessThanOrEqual(stakes[index] * 2);
  }
});

test("Turbo and Standard open with their well-known levels", () => {
  expect(sheetOf("Turbo")).toMatch(
    /^25\/50 50\/100 75\/150 100\/200 break 150\/300 200\/400 300\/600 400\/800 break 600\/1200 800\/1600 1000\/2000 1500\/3000 2000\/4000 /,
  );
  expect(sheetOf("Standard")).toMatch(
    /^25\/50 50\/100 75\/150 100\/200 150\/300 break 200\/400 300\/600 400\/800 500\/1000 break 600\/1200 800\/1600 1000\/2000 1500\/3000 2000\/4000 3000\/6000 /,
  );
  expect(settingsOf("Standard")).toEqual(mergeSettings(standardSettings));
});

test("Regular has 10-minute levels with a 15-minute break after four, and Hyper Turbo 5-minute levels", () => {
  expect(sheetOf("Regular")).toMatch(/^25\/50 50\/100 75\/150 100\/200 break /);
  expect(new Set(settingsOf("Regular").levels.map((level) => level.durationSeconds))).toEqual(
    new Set([600, 900]),
  );
  expect(new Set(roundsOf("Hyper Turbo").map((level) => level.durationSeconds))).toEqual(new Set([300]));
});

test("WSOP-style has antes from level 4, and pays by all entries", () => {
  expect(roundsOf("WSOP-style").findIndex((level) => level.bbAnte > 0)).toBe(3);
  expect(settingsOf("WSOP-style").payouts).toMatchObject({
    percentOfField: { paidPercent: 15 },
    countEntries: true,
  });
});

test.each([
  ["HORSE", ["limit", "limit", "stud", "stud", "stud"]],
  ["8-Game", ["limit", "limit", "limit", "stud", "stud", "stud", "big bet", "big bet"]],
])("%s goes round its games, each with its own kind of stakes", (name, betting) => {
  const rounds = roundsOf(name);
  expect(new Set(rounds.map(({ gameType }) => gameType)).size).toBe(betting.length);
  for (const [index, { gameType, stud, limits }] of rounds.entries()) {
    expect(gameType).toBe(rounds[index % betting.length].gameType);
    expect(stud ? "stud" : limits ? "limit" : "big bet").toBe(betting[index % betting.length]);
  }
});

test("every setting but the start time has a home in a block or the template", () => {
  const { startsAt: _, ...settings } = settingsOf("WSOP-style");
  const { options, ...blocks } = takeApart(settings);
  expect(assemble(options, blocks, 100)).toEqual(settings);
});
