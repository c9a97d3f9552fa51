import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { scoreNight } from "#domain/points/score.ts";
import { finishing, made, round, saveOf } from "#test/support/saves.ts";
import { readHistory } from "./index.ts";

const options = {
  currency: { code: "EUR", exponent: 2 },
  timeZone: "Europe/Copenhagen",
  locale: "en-GB",
  codePage: "windows-1252",
};
const readAll = (files, more) =>
  readHistory(
    Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
    { ...options, ...more },
  );

function read(save) {
  const [reading] = readAll({ "night.tdt": saveOf(save) });
  expect(reading.problem).toBeUndefined();
  const { record, notes, log } = JSON.parse(reading.nights[0].json);
  const each = (field) =>
    Object.fromEntries(record.players.map((player) => [player.playerId, player[field]]));
  return { ...reading, record, notes, log, each };
}

const out = (id, minutes, ...by) => ({ id, buyIns: [{ out: minutes, by }] });

test.each(["3.0", "3.4.3", "3.7.2"])("a save of version %s gives its results, pot and setup", (version) => {
  const { record, each, warnings, log } = read({ version });
  expect(warnings).toEqual([]);
  expect(each("place")).toEqual({ Ann: 1, Bo: 2, Cy: 3, Di: 4 });
  expect(each("prize")).toEqual({ Ann: 5000, Bo: 3000, Cy: 0, Di: 0 });
  expect(record).toMatchObject({
    state: "finished",
    startedAt: "2025-03-06T19:00:00.000Z",
    pool: { prizePool: 8000 },
  });
  expect(record.settings).toMatchObject({
    gameType: "No-Limit Hold'em",
    buyIn: { amount: 2000, chips: 5000 },
    rebuy: { max: null, amount: 2000 },
    levels: [
      { bigBlind: 50, durationSeconds: 900 },
      { levelType: "break", notes: "Colour up" },
      { bigBlind: 100 },
    ],
    denominations: [{ value: 25, colorHex: "#008000" }],
    payouts: { amounts: [5000, 3000] },
    seating: { seatsPerTable: 8 },
  });
  expect(log).toEqual([{ at: "2025-03-06T19:00:00.000Z", text: "Cards in the air" }]);
});

describe("results", () => {
  test("the last bust places a player, every bust is a hit, and a top-up is none", () => {
    const players = [
      { id: "Ann", buyIns: [{}, {}], addOns: 1 },
      {
        id: "Bo",
        buyIns: [
          { out: 5, by: ["Cy"] },
          { out: 90, by: ["Ann"] },
        ],
      },
      out("Cy", 60, "Bo"),
    ];
    const { each, record } = read({ players, prizes: [110] });
    expect([each("place"), each("knockouts")]).toEqual([
      { Ann: 1, Bo: 2, Cy: 3 },
      { Ann: 1, Bo: 1, Cy: 1 },
    ]);
    expect(record.players[0].purchases.map(({ kind }) => kind)).toEqual(["buyIn", "rebuy", "addOn"]);
  });

  test("those who go out together share the best place and its prizes, to the cent", () => {
    const players = [
      { id: "Ann" },
      out("Bo", 60, "Ann"),
      out("Cy", 60, "Ann"),
      out("Di", 60, "Ann"),
      out("Ed", 30),
    ];
    const { each } = read({ players, prizes: [60, 30, 10] });
    expect(each("place")).toEqual({ Ann: 1, Bo: 2, Cy: 2, Di: 2, Ed: 5 });
    expect(each("prize")).toEqual({ Ann: 6000, Bo: 1334, Cy: 1333, Di: 1333, Ed: 0 });
  });

  test.each([
    ["percent", 0, { Ann: 3000, Bo: 1000 }],
    ["exact amounts", 1, { Ann: 2500, Bo: 1500 }],
    ["chip counts", 2, { Ann: 3600, Bo: 400 }],
    ["ICM", 3, { Ann: 2200, Bo: 1800 }],
  ])(
    "a final deal by %s leaves no survivor, and is placed by its relative ranks",
    (_, CashMethod, prizes) => {
      const portion = (CashPercent, CashReal, CashChipCount, CashICM, RelativeRank) =>
        made("GameChopPortion", { CashPercent, CashReal, CashChipCount, CashICM, RelativeRank });
      const Portions = new Map([
        ["Bo", portion(25, 15, 1000, 18, 1)],
        ["Ann", portion(75, 25, 9000, 22, 0)],
      ]);
      const both = (CalculatedAmount) => ({ CalculatedAmount, AwardedToPlayers: ["Ann", "Bo"] });
      const { each, record } = read({
        players: [out("Bo", 60), out("Ann", 60)],
        prizes: [both(30), both(10)],
        chops: [{ Portions, CashMethod }],
      });
      expect([record.state, record.hasDeal, each("place"), each("prize")]).toEqual([
        "finished",
        true,
        { Ann: 1, Bo: 2 },
        prizes,
      ]);
    },
  );

  test("a shared hit is whole or split as the save says, and takes its adjustment", () => {
    const players = [
      { id: "Ann", HitsAdjustment: 2 },
      out("Bo", 60, "Ann"),
      out("Cy", 30, "Ann", "Bo", "Deleted"),
    ];
    expect(read({ players }).each("knockouts")).toEqual({ Ann: 4, Bo: 1, Cy: 0 });
    expect(read({ players, isFullCredit: false }).each("knockouts")).toEqual({ Ann: 3.5, Bo: 0.5, Cy: 0 });
  });

  test("bounty chips go to the hitman, unless that takes one and he has none; the winner keeps their own", () => {
    const players = [
      { id: "Ann", buyIns: [{ bounty: 5 }] },
      out("Bo", 60, "Ann"),
      { id: "Cy", buyIns: [{ bounty: 5, out: 30, by: ["Bo"] }] },
      { id: "Di", buyIns: [{ bounty: 5, out: 20, by: ["Ann"] }] },
    ];
    expect(read({ players }).each("bountyWon")).toEqual({ Ann: 1000, Bo: 500, Cy: 0, Di: 0 });
    const restricted = read({ players, money: { RestrictedBounty: true } });
    expect([restricted.each("bountyWon"), restricted.record.pool.prizePool]).toEqual([
      { Ann: 1000, Bo: 0, Cy: 500, Di: 0 },
      8000,
    ]);
  });

  test("points add hits, prizes and adjustments to the formula, also for someone who never bought in", () => {
    const players = [
      ...finishing("Ann", "Bo"),
      { id: "Cy", buyIns: [], PointsAdjustment: -1.5 },
      { id: "Di", buyIns: [] },
    ];
    const prizes = [
      { CalculatedAmount: 30, CalculatedPoints: 10 },
      { Type: 2, Description: "High hand", CalculatedAmount: 10, AwardedToPlayers: ["Bo"] },
    ];
    const { record, each } = read({ players, prizes, money: { PointsForHit: 3 } });
    expect(
      scoreNight(record, { formula: "n - r + 1" }).scores.map(({ playerId, points }) => [
        playerId,
        points / 10_000,
      ]),
    ).toEqual([
      ["Cy", -1.5],
      ["Ann", 15],
      ["Bo", 1],
    ]);
    expect(each("sidePrizes")).toEqual({ Ann: 0, Bo: 1000, Cy: 0 });
  });

  test.each([
    [
      "an amount",
      { FixedRake: made("FixedRakeConfig", { Type: 0, Real: made("PerPlayerRake", [7]) }) },
      6880,
    ],
    [
      "a percentage, rounded up",
      {
        FixedRake: made("FixedRakeConfig", {
          Type: 1,
          Percent: made("PerPlayerRake", [10]),
          Round: 1,
          RoundToNearest: 5,
        }),
      },
      6580,
    ],
    ["none, with money added", { HouseContribution: 10 }, 8580],
    ["none, under a guarantee", { GuaranteedPot: 100 }, 10_000],
  ])("the pot is what was paid less rake, with a fixed rake of %s", (_, money, pot) => {
    const players = finishing("Ann", "Bo", "Cy", "Di").map(({ id, buyIns }) => ({
      id,
      buyIns: [{ ...buyIns[0], amount: 20.05, rake: 1.1 }],
    }));
    const { record, warnings } = read({ players, money });
    expect([record.pool.prizePool, record.payouts[0].amount]).toEqual([pot, 5000]);
    expect(warnings).toEqual([expect.stringMatching(/prizes add up to €80, and its pot is €\d/)]);
  });

  test("an unfinished night has places only for those who are out, and is in no season", () => {
    const { each, record, leagues } = read({
      isFinished: false,
      players: [{ id: "Ann" }, { id: "Bo" }, out("Cy", 30, "Bo")],
    });
    expect([record.state, each("place"), each("prize").Ann, leagues[0].seasons]).toEqual([
      "unfinished",
      { Ann: null, Bo: null, Cy: 3 },
      0,
      [],
    ]);
    expect(read({ isFinished: false, start: "", players: [{ id: "Ann" }] }).record.state).toBe("notStarted");
  });
});

test("levels that Felt cannot hold come in as near as can be, each with a warning", () => {
  const levels = [
    round(0.25, 0.5),
    round(2, 1),
    round(0, 0, { GameType: 0, Limits: [2, 4], Ante: 0.25, GameName: "Stud" }),
    round(5, 10, { Minutes: 0 }),
  ];
  const { record, warnings } = read({ levels });
  expect(record.settings.levels).toMatchObject([
    { smallBlind: 25, bigBlind: 50 },
    { smallBlind: 100, bigBlind: 200 },
    { gameType: "Limit Stud", limits: { smallBet: 200, bigBet: 400 }, stud: { ante: 25 } },
    { durationSeconds: 86_400 },
  ]);
  expect(warnings.join(" ")).toMatch(/100 times.*swapped.*24 hours/);
});

test("a player goes by their nickname, and keeps every contact; announcements stay text", () => {
  const Info = {
    Email1: "none",
    Email2: "ann@example.com",
    Phone1: "20 30 40 50",
    City: "Aarhus",
    OptID: 42,
  };
  const Rules = made("GameRules", {
    Tokens: { Tokens: new Map([["rules", { Value: "<b onclick=x>No</b>&nbsp;phones<br>at the table" }]]) },
  });
  const { players, notes } = read({
    players: [{ id: "a", name: "Ace", Name: { Firstname: "Ann", Lastname: "Berg" }, Info }],
    Rules,
  });
  expect(players).toMatchObject([{ name: "Ace", email: "ann@example.com", phone: "20 30 40 50" }]);
  expect(players[0].customFields.map(({ value }) => value)).toEqual(["Ann Berg", "none", "Aarhus", "42"]);
  expect(notes).toBe("No phones\nat the table");
});

test("a save is read in any encoding that it may have been given", () => {
  const text = saveOf({ players: finishing("Åke", "Zoë") });
  const files = {
    utf8: text,
    marked: `\ufeff${text}\r\n`,
    wide: Buffer.from(`\ufeff${text}`, "utf16le"),
    old: Buffer.from(text, "latin1"),
  };
  for (const { name, players } of readAll(files))
    expect(
      players.map((player) => player.name),
      name,
    ).toEqual(["Åke", "Zoë"]);
  expect(readAll({ old: files.old }, { codePage: "windows-1251" })[0].players[0].name).toBe("Еke");
});

test("each file that cannot be read is named with the place of its fault, and the others are read", () => {
  const good = saveOf();
  const files = {
    "cut.tdt": good.slice(0, 500),
    "picture.tdt": Buffer.from("\x89PNG\r\n", "latin1"),
    "empty.tdt": "",
    "layout.tdt": "{V: 3, L: {}}",
    "wrong.tdt": good.replace("Amount: 20", 'Amount: "lots"'),
    "vast.tdt": `{V: "${"x".repeat(17 * 2 ** 20)}"}`,
    "newer.json": '{"format": "felt-archive", "version": 99}',
    "good.tdt": good,
  };
  expect(readAll(files).map(({ problem, kind }) => problem ?? kind)).toEqual([
    expect.stringMatching(/cut short at line 1, column 501/),
    expect.stringMatching(/not a Tournament Director save.*line 1 begins/),
    expect.stringMatching(/empty/),
    expect.stringMatching(/holds no tournament/),
    expect.stringMatching(/T.Players.Players.0.1.Buyins.0.Amount: Must be a number/),
    expect.stringMatching(/limit of 16 MB/),
    expect.stringMatching(/newer version/),
    "save",
  ]);
});

describe("a ZIP", () => {
  const save = Buffer.from(saveOf());
  const outcomes = (files) => readAll(files).map(({ name, problem, kind }) => [name, problem ?? kind]);

  test("gives its saves, and passes over what else a backup holds", () => {
    const inner = zipSync({ "b.tdt": save, "deep.zip": zipSync({ "c.tdt": save }) });
    const zip = zipSync({
      "Data/a.tdt": save,
      "__MACOSX/._a.tdt": save,
      "bell.wav": save,
      "prefs.xml": Buffer.from("<prefs/>"),
      "old.zip": inner,
    });
    expect(outcomes({ "all.zip": zip })).toEqual([
      ["all.zip/Data/a.tdt", "save"],
      ["all.zip/old.zip/b.tdt", "save"],
      ["all.zip/old.zip/deep.zip", expect.stringMatching(/Unpack it first/)],
    ]);
  });

  test("that is cut short gives the saves before the cut", () => {
    const zip = zipSync({ "a.tdt": save, "b.tdt": save });
    const [first, second] = outcomes({ "cut.zip": zip.subarray(0, zip.length * 0.7) });
    expect([first, second]).toEqual([
      ["cut.zip/a.tdt", "save"],
      ["cut.zip/b.tdt", expect.stringMatching(/cut short/)],
    ]);
  });

  test("is refused once it unpacks past the limit, whatever size it declares", () => {
    const bomb = Buffer.from(zipSync({ "a.tdt": new Uint8Array(260 * 2 ** 20) }, { level: 1 }));
    bomb.writeUInt32LE(10, 22);
    expect(outcomes({ "bomb.zip": bomb, "a.tdt": save })).toEqual([
      ["bomb.zip", expect.stringMatching(/more than the 256 MB/)],
      ["a.tdt", "save"],
    ]);
  });
});

describe("prize levels", () => {
  const levels = (inside) =>
    readAll({
      "Club prizes.xml": `<?xml version="1.0"?>\n<prizeConfig><prizeLevels>${inside}</prizeLevels></prizeConfig>`,
    })[0];

  test("become brackets, with ranges spread and gaps closed", () => {
    const { structure, warnings } = levels(`
      <prizeLevel minPlayers="2" maxPlayers="8"><prize rank="1" percent="100"/><prize name="High hand" fixed="10"/></prizeLevel>
      <prizeLevel minPlayers="11" maxPlayers="40"><prize rank="1" percent="50"/><prize rank="2" percent="20"/><prize rank="3-5" percent="10"/></prizeLevel>`);
    expect(structure.name).toBe("Club prizes");
    expect(
      structure.brackets.map(({ minEntries, maxEntries, tiers }) => [
        minEntries,
        maxEntries,
        tiers.map((tier) => tier.percentageBasisPoints),
      ]),
    ).toEqual([
      [2, 10, [10_000]],
      [11, null, [5000, 2000, 1000, 1000, 1000]],
    ]);
    expect(warnings.join(" ")).toMatch(/Fixed.*left out.*from 2 players now ends/);
  });

  test.each(
    [
      ["\n<prizeLevel>", /line 3, column/],
      ['<prizeLevel minPlayers="&outside;"/>', /line 2, column/],
      ['\n\n<prizeLevel><prize rank="1-99999999" percent="1"/></prizeLevel>', /line 4 has the rank/],
      [`<prizeLevel>${"<a>".repeat(100_000)}`, /nested too deep/],
    ].map((row, index) => [index, ...row]),
  )("that are damaged are named with the place (%i)", (_, inside, fault) => {
    expect(levels(inside).problem).toMatch(fault);
  });
});
