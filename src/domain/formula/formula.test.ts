import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pointsVocabulary } from "../points/vocabulary.ts";
import { checkFormula } from "./check.ts";
import { attempt, describeProblem } from "./fault.ts";
import { parseFormula } from "./parse.ts";
import { runFormula } from "./run.ts";
import { worldOfValues } from "./vocabulary.ts";

const run = (text, values = {}) =>
  attempt(() =>
    runFormula(
      parseFormula(text),
      worldOfValues(new Map(Object.entries(values)), pointsVocabulary, () => 0.25),
    ),
  );
const given = { n: 20, r: 4, scores: [30, 10, 20] };

describe("values", () => {
  test.each([
    ["n-r+1", 17],
    ["TOTAL_PLAYERS - player_place + 1", 17],
    ["2 + 3 * 4 - 10 / 5 % 3", 12],
    ["-2^2 + 2^3^2 + 2^-1", 508.5],
    [".5 + 1. + 1e2", 101.5],
    ["n = 20 and r == 4 && r is 4", 1],
    ["n != 20 or r < 4 || r <> 4", 0],
    ["not r = 1", 1],
    ["not(0) * 5 + !r", 5],
    ["true + true + false", 2],
    ['Assign ("X", 3)\r\nassign("y", x * 2); Y + x', 9],
    ['assign("n", 1)\nn', 1],
    ['if(r = 1, assign("p", 1), (assign("p", 2); assign("q", 3)))\np * 10 + q', 23],
    ["if(r = 1, 1/0)", 0],
    ["r = 4 or 1/0", 1],
    ["1 +\n2", 3],
    ["1\n-2", -2],
    ["(1\n- 2)", -1],
    ["max(1,\n  2\n)", 2],
    ["n\n(3)", 3],
    ["1 // the rest is a note\n;;", 1],
    ["assign(“x”, 6 \u2212 2)\u00a0\u00d7 2", 8],
    ["log(exp(2)) + ln(1) + log10(1000) + log(8, 2)", 8],
    ["round(1.55, 1)", 1.6],
    ["round(1.005, 2)", 1.01],
    ["round(2.5) + round(-2.5)", 1],
    ["round(1250, -2)", 1300],
    ["roundToNearest(12.5, 5) + roundUpToNearest(11, 5) + roundDownToNearest(14, 5)", 40],
    ["roundDownToNearest(0.3, 0.1)", 0.3],
    ["triangle(4) + abs(-1) + pow(2, 3) + power(3, 2)", 28],
    ["switch(r, 1, 100, 4, 40, 5) + switch(r, 1, 100, 5) + switch(r, 1, 100)", 45],
    ['switch("b", "a", 1, "B", 2)', 2],
    ["lswitch(2, 9, 8, 7) + lswitch(9, 9, 8, 7) + lswitch(0, 9, 8, 7)", 22],
    ["oneof(r, 1, 4) + oneof(r, 1, 2) + oneof(10, scores)", 2],
    ["sum(top(2, scores)) + sum(top(10, scores)) + sum(top(0, scores))", 110],
    ["index(top(2, scores), 0) + index(bottom(1, scores, 5), 0)", 25],
    ["average(setListLength(scores, 6)) + count(scores, 1) + product(2, 3)", 20],
    ["average(top(0, scores))", 0],
    ["random()", 0.25],
    [Array(2000).fill("1").join("+"), 2000],
  ])("value %#", (text, value) => {
    expect(run(text, given).result.value).toBeCloseTo(value, 12);
  });

  test("a given name wins over an alias, and the working lists what was read and made", () => {
    expect(run("buyins - n", { n: 1, buyins: 5 }).result.value).toBe(4);
    expect(run('assign("Half", N / 2)\nif(r < half, 1, scores)', given).result).toMatchObject({
      inputs: [
        { name: "N", value: 20 },
        { name: "r", value: 4 },
      ],
      assigned: [{ name: "Half", value: 10 }],
    });
  });
});

describe("faults are named at their place", () => {
  test.each([
    ["", "", /empty/],
    ["n +", "", /missing at the end/],
    ["n * * 2", "*", /missing before/],
    ["2 n", "n", /operator/],
    ["sqrt(n", "(", /never closed/],
    ["n)", ")", /closes nothing/],
    ["0,5 * n", ",", /Decimals take a point/],
    ["(0,5)", ",", /Decimals take a point/],
    ['assign("x, 1)', '"', /closing quote/],
    ["n $ 2", "$", /means nothing/],
    ["1e999", "1e999", /too large/],
    ["1 + plyers", "plyers", /unknown/],
    ["constructor", "constructor", /unknown/],
    ["__proto__(1)", "__proto__", /unknown/],
    ["max(0/0, 1)", "0/0", /divides by zero/],
    ["if(log(r - 4) > 1, 1, 1)", "log(r - 4)", /log\(0\) has no value/],
    ["sqrt(-1)", "sqrt(-1)", /no value/],
    ["10^400", "10^400", /too large/],
    ["sqrt(1, 2)", "sqrt(1, 2)", /too many/],
    ["if(1)", "if(1)", /too few/],
    ["1\ntop(2, scores)", "top(2, scores)", /a list/],
    ['"a" * 2', '"a"', /text/],
    ["index(scores, 3)", "index(scores, 3)", /no item 3/],
    ["count(setListLength(scores, 1e9))", "setListLength(scores, 1e9)", /at most 2,000 items/],
    [`${"(".repeat(65)}1${")".repeat(65)}`, "(", /64 deep/],
    [`${"-".repeat(9000)}1`, "-", /64 deep/],
    [`${"2^".repeat(4000)}1`, "^", /64 deep/],
    [`${" ".repeat(10_000)}1`, "1", /10,000 characters/],
    [`assign("l", setListLength(0, 2000));${"sum(l);".repeat(20)}`, "l", /20,000 steps/],
  ])("fault %#", (text, place, message) => {
    const { problem } = run(text, given);
    expect(problem.message).toMatch(message);
    expect(text.slice(problem.from, problem.to)).toBe(place);
  });

  test("a check finds them in branches that were not run, and offers the likely name", () => {
    const text = 'assign("top3", 3)\r\nif(r > 900, sqr(rnak) + late, top3)\nassign("late", pow(1))';
    expect(checkFormula(text, pointsVocabulary).map((problem) => describeProblem(text, problem))).toEqual([
      "Line 2, column 13: The function sqr is unknown. Did you mean sqrt?",
      "Line 2, column 17: The name rnak is unknown. Did you mean rank?",
      "Line 2, column 25: The name late is unknown.",
      "Line 3, column 16: pow is given too few values. It is written pow(x, y).",
    ]);
  });
});

describe("properties", () => {
  const RANK = { "+": 1, "-": 1, "*": 2 };
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 4 },
      fc.nat(9).map((value) => ({ text: String(value), value, rank: 3 })),
      fc
        .tuple(tie("sum"), fc.constantFrom("+", "-", "*"), tie("sum"), fc.constantFrom("", " ", " \n"))
        .map(([a, sign, b, space]) => {
          const left = a.rank < RANK[sign] ? `(${a.text})` : a.text;
          const right = b.rank <= RANK[sign] ? `(${b.text})` : b.text;
          const value = { "+": a.value + b.value, "-": a.value - b.value, "*": a.value * b.value }[sign];
          return { text: left + sign + space + right, value: value + 0, rank: RANK[sign] };
        }),
    ),
  }));

  test("sums written with the fewest brackets keep their value", () => {
    fc.assert(
      fc.property(sum, ({ text, value }) => run(text).result.value === value),
      { seed: 7, numRuns: 500 },
    );
  });

  test("any text gives a finite number, or a fault inside the text", () => {
    const pieces =
      'n r scores 0 1 .5 ( ( ) ) , ; \n + - * / % ^ = < and not ! "x" " if( top( sum( log( assign( round(';
    const soup = fc
      .array(fc.constantFrom(...pieces.split(" ")), { maxLength: 9 })
      .map((all) => all.join(" "));
    const seen = new Set();
    fc.assert(
      fc.property(fc.oneof(soup, fc.string({ unit: "binary" })), (text) => {
        const { result, problem } = run(text, given);
        seen.add(result ? "value" : "fault");
        for (const { from, to } of [...checkFormula(text, pointsVocabulary), ...(problem ? [problem] : [])])
          expect(0 <= from && from <= to && to <= text.length).toBe(true);
        if (result) expect(Number.isFinite(result.value)).toBe(true);
      }),
      { seed: 7, numRuns: 3000 },
    );
    expect(seen.size).toBe(2);
  });
});
