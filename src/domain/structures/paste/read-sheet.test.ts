import fc from "fast-check";
import { describe, expect, test } from "vitest";
import published from "#test/vectors/structures.json" with { type: "json" };
import { levelsSchema } from "../levels.ts";
import { fillBlock, readBlock } from "./block.ts";
import { blankLevel, cellText, FIELDS } from "./cells.ts";
import { readSheet } from "./read-sheet.ts";
import { readChips, readLength } from "./values.ts";
import { writeSheet } from "./write-sheet.ts";

const levelsOf = (text) => readSheet(text).rows.map((row) => row.level);
const faultsOf = (text) => readSheet(text).remarks.filter(({ kind }) => kind === "fault");
const brief = (rows) =>
  rows
    .map((row) =>
      [row.level.levelType === "break" && "break", ...FIELDS.map((field) => cellText(row, field))]
        .filter(Boolean)
        .join(" "),
    )
    .join(" | ");

describe.each(published)("$event", (sheet) => {
  const minutes = sheet.levelMinutes ?? 20;
  const anteField = sheet.anteType === "bigBlind" ? "bbAnte" : "ante";
  const stakes =
    sheet.levels?.map(([smallBlind, bigBlind, ante]) => ({ smallBlind, bigBlind, [anteField]: ante })) ??
    sheet.mixedLevels.map(({ flop, stud, limits }) => ({
      smallBlind: flop[0],
      bigBlind: flop[1],
      stud,
      limits: { smallBet: limits[0], bigBet: limits[1] },
    }));
  const chipAfter = (index) => sheet.removeChipAfterLevel?.[index + 1];
  const expected = stakes.flatMap((each, index) => [
    { ...blankLevel("round", minutes * 60), ...each },
    ...(chipAfter(index) ? [{ ...blankLevel("break", 900), chipUpDenominationValue: chipAfter(index) }] : []),
  ]);
  const figures =
    sheet.levels ??
    sheet.mixedLevels.map(({ flop, stud, limits }) => [...flop, ...Object.values(stud), ...limits]);
  const written = (locale, line) =>
    figures
      .flatMap((row, index) => [
        line(
          row.map((amount) => (amount ? amount.toLocaleString(locale) : "-")),
          index + 1,
        ),
        ...(chipAfter(index) ? [`15 minute break - remove ${chipAfter(index)}s`] : []),
      ])
      .join("\r\n");

  test("is valid as data", () => expect(levelsSchema.parse(expected)).toEqual(expected));

  test.each(["en", "de", "fr"])("is read from a spreadsheet in %s", (locale) => {
    const rest = sheet.levels ? "Ante" : "Ante\tBring-in\tCompletion\tSmall bet\tBig bet";
    const text = `${sheet.event}\n\nLevel\tSmall Blind\tBig Blind\t${rest}\tDuration\n${written(locale, (cells, number) => [number, ...cells, minutes].join("\t"))}`;
    expect(levelsOf(text)).toEqual(expected);
    expect(faultsOf(text)).toEqual([]);
  });

  if (sheet.levels)
    test("is read from plain lines", () => {
      expect(
        levelsOf(
          written("en", ([small, big, ante], number) => `${number} ${small}/${big} ${ante} ${minutes} min`),
        ),
      ).toEqual(expected);
    });
});

test.each([
  ["25/50\n50-100", "25 50 20 | 50 100 20"],
  ["25 - 50 15\n50 - 100 15", "25 50 15 | 50 100 15"],
  ["1. 25/50 (15 min)\n2. 50/100 ante 10 (15 min)", "25 50 15 | 50 100 10 15"],
  ["Level 1: 1,000/2,000, 100 ante, 1 hr", "1000 2000 100 60"],
  ["1 000 / 2 000 0:20\n1 500 / 3 000 0:20", "1000 2000 20 | 1500 3000 20"],
  ["1.5k/3K/3k 20:00\n1M/2M/2M 20:00", "1500 3000 3000 20 | 1000000 2000000 2000000 20"],
  ["1,25,50,0,15\n2,50,100,10,15", "25 50 15 | 50 100 10 15"],
  ["Level SB BB Ante Minutes\n1 25 50 - 15\nBreak 10\n2 50 100 10 15", "25 50 15 | break 10 | 50 100 10 15"],
  ['Min;BB;SB;Notes\n15;50;25;"Rebuys; ""open"""', '25 50 15 Rebuys; "open"'],
  ['Blinds,Time\n"1,000/2,000",20 min\nBreak,15', "1000 2000 20 | break 15"],
  ["| Level | Blinds |\n|---|---|\n| 1 | 25/50 |", "25 50 20"],
  ["Time\tBlinds\n19:00\t25/50\n19:15\t50/100\n19:30\t75/150", "25 50 15 | 50 100 15 | 75 150 15"],
  [
    "25/50\nDinner break (1 hr), colour up 25s and 100s\n500/1000",
    "25 50 20 | break 60 100 Dinner break | 500 1000 20",
  ],
  ["25/50\nRemove 25 chips\n100/200", "25 50 20 | 100 200 20 25"],
  ["Level\tLimits\n1\t100-200", "50 100 100 200 20"],
  ["Ante\tBring-in\tLimits\n25\t50\t200-400", "200 400 25 50 200 20"],
  ["Razz 100/200 20m", "100 200 20 Razz"],
])("reads %j", (text, expected) => {
  expect(brief(readSheet(text).rows)).toBe(expected);
  expect(faultsOf(text)).toEqual([]);
});

test("what cannot be read is named by its line, and its text is kept", () => {
  const text = "SB\tBB\n25\t50\n\n5O\t100\n200\t150\n100\t200\t7";
  expect(faultsOf(text).map(({ lines }) => lines)).toEqual([[4], [5], [6]]);
  expect(readSheet(text).rows[1].unread.smallBlind.text).toBe("5O");
});

test("a length that could be hours or minutes is pointed out", () => {
  expect(readSheet("25/50 1:30").remarks).toContainEqual({
    kind: "note",
    lines: [1],
    message: '"1:30" is read as 90 minutes.',
  });
});

test("a missing small blind is pointed out, and a total is no fault", () => {
  expect(readSheet("SB,BB,Min\nn/a,50,20\nTotal,50,20").remarks).toMatchObject([
    { kind: "note", lines: [2] },
    { kind: "note", lines: [3] },
  ]);
});

test("the director can say what a column holds", () => {
  expect(readSheet("100\t200\t25", { meanings: { 2: "ante" } }).rows[0].level.ante).toBe(25);
});

test.each(["1.5", "12 50", "-5", "1.500k", "1e3", "9999999999999"])("%s is no amount", (text) =>
  expect(readChips(text)).toHaveProperty("fault"),
);
test.each(["0", "25 h", "soon"])("%s is no length", (text) =>
  expect(readLength(text)).toHaveProperty("fault"),
);

test.each([
  ["25/50\n".repeat(501), "holds 500"],
  ["\n".repeat(2001), "2,000 lines"],
  ["1".repeat(2001), "2,000 characters"],
  ["1".repeat(250_001), "250,000 characters"],
])("limit %# is stated", (text, limit) => expect(faultsOf(text)[0].message).toContain(limit));

test("a block of stakes passes over breaks and adds rows", () => {
  const fields = ["smallBlind", "bigBlind", "length"];
  const rows = fillBlock(
    readSheet("25/50\nBreak\n50/100").rows,
    0,
    fields,
    readBlock("10\t20\n20\t40\n30\t60\n", fields),
    (row) => row,
  );
  expect(brief(rows)).toBe("10 20 20 | break 10 | 20 40 20 | 30 60 20");
  expect(readBlock("1\t25\t50\n2\t50\t100", fields)).toBeUndefined();
});

test("whatever is copied out pastes back the same, and holds no formula", () => {
  const amount = fc.integer({ min: 1, max: 1e9 });
  const orNone = fc.oneof(fc.constant(0), amount);
  const words = fc
    .oneof(
      fc.string({ maxLength: 30 }),
      fc.constantFrom("=1+1", "Break after", "Remove 25s", "-", "20", "Total"),
    )
    .map((text) => text.replace(/ +/g, " ").trim());
  const shared = {
    durationSeconds: fc.integer({ min: 1, max: 86_400 }),
    chipUpDenominationValue: fc.option(amount),
    notes: words,
  };
  const round = fc
    .record({
      ...shared,
      gameType: words,
      smallBlind: orNone,
      bigBlind: amount,
      ante: orNone,
      bbAnte: orNone,
      limits: fc.option(fc.record({ smallBet: amount, bigBet: amount })),
      stud: fc.option(fc.record({ ante: orNone, bringIn: orNone, completion: amount })),
    })
    .map((fields) => ({ ...blankLevel("round", 1), ...fields }));
  const pause = fc.record(shared).map((fields) => ({ ...blankLevel("break", 1), ...fields }));
  fc.assert(
    fc.property(round, fc.array(fc.oneof(round, pause), { maxLength: 8 }), (first, rest) => {
      const text = writeSheet([first, ...rest].map((level) => ({ level, unread: {} })));
      expect(levelsOf(text)).toEqual([first, ...rest]);
      expect(text).not.toMatch(/\t"?[=+\-@]/);
    }),
    { seed: 3, numRuns: 200 },
  );
});
