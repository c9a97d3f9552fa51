import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "#domain/refusal.ts";
import { literalOf, saveOf } from "#test/support/saves.ts";
import { readHistory } from "./index.ts";
import { parseLiteral } from "./literal.ts";

const SEEDED = { seed: 7, numRuns: 300 };
const options = {
  currency: { code: "EUR", exponent: 2 },
  timeZone: "UTC",
  locale: "en-GB",
  codePage: "windows-1252",
};
const plain = (value) => JSON.parse(JSON.stringify(value));

test.each([
  [
    '{A: "\\"\\\\\\n\\u00e5\\x41", \'b c\': [1, -2.5, 1e3, .5,], 3: true}',
    { A: '"\\\nåA', "b c": [1, -2.5, 1000, 0.5], 3: true },
  ],
  ["[undefined, null, , NaN, false]", [null, null, null, null, false]],
  ["new LO.Cell({new: 1, class: 2});", { $: "LO.Cell", new: 1, class: 2 }],
  ["new PerPlayerRake([20, 5])", [20, 5]],
  [
    '[new Map({"k": 1}), Map.from([["k", 1], [-2, 3]]), new Map()]',
    [
      [["k", 1]],
      [
        ["k", 1],
        [-2, 3],
      ],
      [],
    ],
  ],
])("%s is read", (text, value) => {
  expect(plain(parseLiteral(text))).toEqual(value);
});

test.each(
  [
    ["{V: process.exit(1)}", /line 1, column 5, where it has "process.exit/],
    ['{V: new Function("return 1")()}', /column 29/],
    ["{V: 1 + 1}", /column 7/],
    ["{V: `${1}`}", /column 5/],
    ["{V: (() => 1)()}", /column 5/],
    ["{\n V: 1,\n get T() {}}", /line 3, column 6/],
    ["{V: 1}; alert(1)", /column 9/],
    ['{V: "3.7', /cut short at line 1, column 9/],
    ["{V: [1, 2", /cut short/],
    ["[".repeat(100_000), /nested more than 64 deep at line 1, column 66/],
    ["-".repeat(100_000), /damaged at line 1, column 1/],
  ].map(([text, fault]) => [text.slice(0, 40), text, fault]),
)("%j is refused at its place", (_, text, fault) => {
  expect(() => parseLiteral(text)).toThrow(fault);
});

test("a key named __proto__ is only a key", () => {
  const read = parseLiteral('{"__proto__": {"isHacked": true}, constructor: 1}');
  expect([Object.keys(read), read.isHacked, {}.isHacked]).toEqual([
    ["__proto__", "constructor"],
    undefined,
    undefined,
  ]);
});

test("any value that is written is read back", () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 6, stringUnit: "binary" }), (value) => {
      expect(plain(parseLiteral(literalOf(value)))).toEqual(plain(value));
    }),
    SEEDED,
  );
});

test("a save that is cut anywhere is refused", () => {
  const text = saveOf({ layoutBytes: 300 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: text.length - 1 }), (length) => {
      expect(() => parseLiteral(text.slice(0, length))).toThrow(Refusal);
    }),
    SEEDED,
  );
});

test("a save with any of its values changed is read or named as failed, and never throws", () => {
  const text = saveOf({ money: { GuaranteedPot: 100, PointsForHit: 1 } });
  const values = [...text.matchAll(/(?<=: )(-?[\d.]+|"[^"]*"|true|false)/g)];
  const junk = fc.constantFrom(
    "0",
    "-1",
    "0.001",
    "999999999",
    "1e300",
    '""',
    '"x"',
    "null",
    "[]",
    "{}",
    "true",
    '"\\ud800"',
    '"Ann"',
  );
  const kinds = new Set();
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.tuple(fc.nat(values.length - 1), junk), {
        minLength: 1,
        maxLength: 3,
        selector: ([at]) => at,
      }),
      (edits) => {
        const changed = edits
          .sort(([a], [b]) => b - a)
          .reduce(
            (all, [at, value]) =>
              all.slice(0, values[at].index) + value + all.slice(values[at].index + values[at][0].length),
            text,
          );
        const [reading] = readHistory([{ name: "a.tdt", bytes: Buffer.from(changed) }], options);
        kinds.add(reading.kind);
        expect(reading.kind === "save" ? reading.nights.length : Math.sign(reading.problem.length)).toBe(1);
      },
    ),
    { ...SEEDED, numRuns: 600 },
  );
  expect([...kinds].sort()).toEqual(["failed", "save"]);
});
