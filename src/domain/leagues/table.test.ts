import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesSchema, TIE_BREAKS } from "./rules.ts";
import { tableOf } from "./table.ts";

/** Each night maps a player to their points, in the order in which they finished. */
function table(nights, rules = {}, { guests = [], adjustments = [], knockouts = {} } = {}) {
  const lineOf = ([playerId, points], index) => ({
    playerId,
    points: points * 10_000,
    place: index + 1,
    knockouts: knockouts[playerId] ?? 0,
    spent: 0,
    prize: 0,
    bountyWon: 0,
  });
  return tableOf({
    rules: rulesSchema.parse({ tieBreaks: [], ...rules }),
    nights: nights.map((night, index) => ({
      tournamentId: `n${index}`,
      atMs: index * 100,
      lines: Object.entries(night).map(lineOf),
    })),
    adjustments: adjustments.map(([playerId, points, tournamentId = null, atMs = 1000]) => ({
      playerId,
      points: points * 10_000,
      tournamentId,
      atMs,
    })),
    isGuest: (id) => guests.includes(id),
    exponent: 2,
  });
}

const shown = (...args) =>
  table(...args)
    .rows.map(({ rank, playerId, total }) => `${rank ?? "-"} ${playerId} ${total / 10_000}`)
    .join(", ");
const THREE = [
  { a: 10, b: 6, c: 1 },
  { b: 5, a: 1 },
  { c: 9, b: 4, a: 2 },
];

test("totals are a sum, the best nights, or a formula", () => {
  expect(shown(THREE)).toBe("1 b 15, 2 a 13, 3 c 10");
  expect(shown(THREE, { total: { method: "best", count: 2 } })).toBe("1 a 12, 2 b 11, 3 c 10");
  expect(shown(THREE, { total: { method: "formula", formula: "average(scores) + wins" } })).toBe(
    "1 b 6, 1 c 6, 3 a 5.3333",
  );
});

test("a formula for totals that fails gives no table", () => {
  expect(
    table(THREE, { total: { method: "formula", formula: "points / (played - 2)" } }).problem.message,
  ).toMatch(/divides by zero/);
});

test("those short of nights rank after the rest, and guests have no rank", () => {
  expect(
    shown(
      [
        { c: 50, g: 40, a: 1 },
        { g: 9, a: 1 },
      ],
      { minNights: 2 },
      { guests: ["g"] },
    ),
  ).toBe("1 a 2, 2 c 50, - g 49");
});

test("an adjustment to a night is dropped with it, and one to the season never is", () => {
  const adjustments = [
    ["a", 0.5, "n1"],
    ["c", -3],
    ["new", 2],
  ];
  expect(shown(THREE, { total: { method: "best", count: 1 } }, { adjustments })).toBe(
    "1 a 10, 2 b 6, 2 c 6, 4 new 2",
  );
});

test.each([
  ["wins", "a"],
  ["bestPlaces", "a"],
  ["knockouts", "b"],
  ["played", "b"],
  ["fewestPlayed", "a"],
  ["bestNight", "a"],
  ["latestNight", "b"],
])("the tie-break %s puts %s ahead", (tieBreak, leader) => {
  const { rows } = table(
    [
      { a: 10, b: 5 },
      { x: 6, b: 5 },
    ],
    { tieBreaks: [tieBreak] },
    { knockouts: { b: 1 } },
  );
  expect([rows[0].playerId, rows.map(({ rank }) => rank)]).toEqual([leader, [1, 2, 3]]);
});

test("movement is against the table as it stood when the last night began", () => {
  const { rows } = table(
    [
      { a: 5, b: 4, c: 1 },
      { d: 20, b: 3 },
    ],
    {},
    {
      adjustments: [
        ["c", 5, null, 50],
        ["a", 30, null, 150],
      ],
    },
  );
  expect(rows.map(({ playerId, previousRank }) => [playerId, previousRank])).toEqual([
    ["a", 2],
    ["d", null],
    ["b", 3],
    ["c", 1],
  ]);
});

test("in any season, ranks count those ahead, and the best of all nights is their sum", () => {
  const night = fc.dictionary(fc.constantFrom(..."abcdef"), fc.integer({ min: -3, max: 6 }));
  fc.assert(
    fc.property(
      fc.array(night, { maxLength: 6 }),
      fc.shuffledSubarray([...TIE_BREAKS]),
      (nights, tieBreaks) => {
        const { rows } = table(nights, { tieBreaks });
        for (const { rank, total } of rows) {
          expect(rank - 1).toBe(rows.filter((other) => other.rank < rank).length);
          expect(rows.filter((other) => other.total > total && other.rank >= rank)).toEqual([]);
        }
        expect(shown(nights, { tieBreaks, total: { method: "best", count: 6 } })).toBe(
          shown(nights, { tieBreaks }),
        );
      },
    ),
    { seed: 3, numRuns: 200 },
  );
});
