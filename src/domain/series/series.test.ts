import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesSchema } from "../leagues/rules.ts";
import { POINT } from "../points/units.ts";
import { fieldOf } from "./field.ts";
import { leaderboardOf, scoreQualifier } from "./leaderboard.ts";
import { termsSchema } from "./terms.ts";

const EURO = { code: "EUR", exponent: 2 };

/** Its players in the order of their places, each with a prize of 10 and a bonus that the venue gave. */
function recordOf(names, currency = EURO) {
  const purchase = {
    kind: "buyIn",
    at: null,
    amount: 2000,
    rake: [],
    bounty: 0,
    chips: 1,
    points: 7 * POINT,
  };
  return {
    ...{
      currency,
      startedAt: null,
      payouts: [],
      prices: [],
      pool: { fixedRake: [] },
      pointsPerKnockout: POINT,
    },
    players: names.map((playerId, index) => ({
      ...{ playerId, place: index + 1, purchases: [purchase], busts: [], knockouts: 0, isFinalTable: true },
      ...{
        prize: 1000,
        sidePrizes: 0,
        cashAdjustment: 0,
        bountyWon: 0,
        prizePoints: POINT,
        pointsAdjustment: POINT,
      },
    })),
  };
}

let nightCount = 0;
const night = (venueId, names, currency = EURO) => ({
  ...{ venueId, currency, tournamentId: `night ${++nightCount}`, atMs: nightCount },
  ...scoreQualifier(recordOf(names.split(" "), currency), "n - r + 1"),
});

/** Capitals are people with a profile; the rest are known at one venue alone. */
const whoIs = (venueId, id) => (/^[A-Z]/.test(id) ? id[0] : `${id}@${venueId}`);
const boardOf = (nights, rules = {}) => leaderboardOf(rulesSchema.parse(rules), nights, whoIs);
const totalsOf = (...given) =>
  boardOf(...given).standings.map(({ rank, playerId, total }) => `${rank} ${playerId} ${total / POINT}`);

describe("the leaderboard", () => {
  test("a linked person counts once, and anyone else once for each venue", () => {
    expect(totalsOf([night("x", "A bo cy"), night("y", "bo A")])).toEqual([
      "1 A 4",
      "2 bo@y 2",
      "3 bo@x 2",
      "4 cy@x 1",
    ]);
  });

  test("someone who played one night under two records keeps the better place", () => {
    expect(totalsOf([night("x", "bo A2 A1")])).toEqual(["1 bo@x 3", "2 A 2"]);
  });

  test("best nights and the minimum count across venues", () => {
    const nights = [night("x", "bo cy di A"), night("y", "A ed"), night("z", "fay A")];
    const rules = { total: { method: "best", count: 2 }, minNights: 3 };
    expect(totalsOf(nights, rules).slice(0, 2)).toEqual(["1 A 3", "2 bo@x 4"]);
  });

  test("home is where they played most, then scored most, then began", () => {
    const homesOf = (...nights) =>
      boardOf(nights).standings.find(({ playerId }) => playerId === "A").venueIds;
    expect(homesOf(night("x", "A b c d"), night("y", "A"), night("y", "A"))).toEqual(["y", "x"]);
    expect(homesOf(night("x", "A"), night("y", "A b"))).toEqual(["y", "x"]);
    expect(homesOf(night("y", "A"), night("x", "A"))).toEqual(["y", "x"]);
  });

  test("a total never adds money of two currencies", () => {
    const nights = [night("x", "A"), night("y", "A", { code: "DKK", exponent: 2 })];
    expect(totalsOf(nights, { total: { method: "formula", formula: "totalWinnings" } })).toEqual(["1 A 10"]);
  });

  test("a formula that fails for one player scores nobody, and says where", () => {
    expect(scoreQualifier(recordOf(["a", "b", "c"]), "10 / (3 - r)")).toEqual({
      problem: expect.stringMatching(/^Line 1, column \d+: /),
    });
    expect(boardOf([night("x", "a b")], { total: { method: "formula", formula: "1 / wins" } })).toEqual({
      problem: expect.stringMatching(/^Line 1/),
    });
  });
});

describe("the field", () => {
  /** "3x" is rank 3 from the venue x; with a minus, they cannot go. */
  function seats(table, overall, perVenue = 0) {
    const rows = table
      .split(" ")
      .map((text) => ({ text, rank: parseInt(text), homeVenueId: text[1], canGo: !text.endsWith("-") }));
    return [...fieldOf(rows, { overall, perVenue })]
      .map(([{ text }, { venueId, isTied }]) => `${text}${venueId ? "@" : ""}${isTied ? "=" : ""}`)
      .join(" ");
  }

  test.each([
    ["the top go", "1x 2y 3x", 2, 0, "1x 2y"],
    ["a short table goes whole", "1x 2y", 9, 0, "1x 2y"],
    ["whoever cannot go gives way", "1x- 2y 3x 4y", 2, 0, "2y 3x"],
    ["a tie across the cut seats all of it", "1x 2y 2x 2z 5y", 2, 0, "1x 2y= 2x= 2z="],
    ["a tie inside the cut is no matter", "1x 1y 3x", 2, 0, "1x 1y"],
    ["declining settles a tie", "1x 2y- 2x 4y", 2, 0, "1x 2x"],
    ["each venue adds its best who has no seat", "1x 2x 3x 4y 5y", 1, 1, "1x 2x@ 4y@"],
    ["a venue's seat can be tied for", "1x 2y 2y 2x", 0, 1, "1x@ 2y@= 2y@="],
  ])("%s", (_, table, overall, perVenue, expected) => {
    expect(seats(table, overall, perVenue)).toBe(expected);
  });

  test("nobody who can go is passed over for someone of their venue who is no better", () => {
    const player = fc.record({
      rank: fc.nat(8),
      homeVenueId: fc.constantFrom("x", "y", "z"),
      canGo: fc.boolean(),
    });
    const property = fc.property(fc.array(player), fc.nat(5), fc.nat(2), (players, overall, perVenue) => {
      const table = players.map((each) => ({ ...each })).sort((a, b) => a.rank - b.rank);
      const field = fieldOf(table, { overall, perVenue });
      const able = table.filter(({ canGo }) => canGo);
      expect(field.size).toBeGreaterThanOrEqual(Math.min(overall, able.length));
      for (const [seated, { venueId }] of field) {
        expect(seated.canGo).toBe(true);
        const rivals = able.filter(
          (each) => !field.has(each) && (venueId ?? each.homeVenueId) === each.homeVenueId,
        );
        expect(rivals.filter(({ rank }) => rank <= seated.rank)).toEqual([]);
      }
    });
    fc.assert(property, { seed: 11 });
  });
});

test.each([
  [{ endsOn: "2025-12-31" }, "endsOn"],
  [{ endsOn: "2029-01-02" }, "endsOn"],
  [{ startsOn: "2026-02-30" }, "startsOn"],
  [{ rules: { formula: " " } }, "rules.formula"],
  [{ rules: { formula: "plce * 2" } }, "rules.formula"],
  [{ rules: { formula: `1${" + 1".repeat(250)}` } }, "rules.formula"],
  [{ qualifying: { overall: 501 } }, "qualifying.overall"],
])("terms are refused at the field that is wrong: %#", (terms, path) => {
  const sound = { name: "Coast", startsOn: "2026-01-01", endsOn: "2029-01-01" };
  expect(termsSchema.safeParse(sound).success).toBe(true);
  expect(termsSchema.safeParse({ ...sound, ...terms }).error.issues[0].path.join(".")).toBe(path);
});
