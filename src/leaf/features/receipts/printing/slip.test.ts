import { expect, test } from "vitest";
import { currencyOf } from "#domain/money/currency.ts";
import { textOf } from "#test/support/printer.ts";
import { encodeSlip } from "./encode.ts";
import { receiptSlip } from "./slip.ts";
import { printable } from "./text.ts";

function printed({ locale = "en-GB", code = "EUR", paperWidthMm = 58, ...changes }) {
  const receipt = {
    number: "ABC123-00001",
    kind: "buyIn",
    at: "2026-03-03T19:00:00Z",
    tournamentName: "Tuesday",
    playerName: "Ann",
    operatorName: null,
    currency: currencyOf(code),
    amount: 125_050,
    lines: [],
    tender: "cash",
    chips: 20_000,
    bountyChips: 0,
    seat: null,
    corrects: null,
    ...changes,
  };
  const venue = { name: "The Copper Kettle", locale, timeZone: "Europe/Copenhagen" };
  return textOf(encodeSlip(receiptSlip(receipt, venue, false), { paperWidthMm }));
}

test.each([
  ["da-DK", "DKK", "1.250,50 kr"],
  ["en-US", "USD", "$1,250.50"],
  ["sv-SE", "SEK", "1 250,50 kr"],
  ["en-IN", "INR", "INR 1,250.50"],
  ["ar-EG", "USD", "1,250.50"],
])("in %s, an amount of %s prints as %s", (locale, code, amount) => {
  expect(printed({ locale, code })).toContain(amount);
});

test("an amount below zero keeps its minus where the locale has one of its own", () => {
  expect(printed({ locale: "sv-SE", code: "SEK", amount: -5000 })).toContain("-50 kr");
});

test("a name cannot command the printer", () => {
  expect(printed({ playerName: "A\x1bp\x00\x1dV\x10←¶§B" })).toContain("A p  V ???B");
});

test("every character that is let by is in a code page, and is no control code there", () => {
  const all = Array.from({ length: 0x2800 }, (_, code) => printable(String.fromCodePoint(code))).join("");
  const kept = [...new Set(all)].filter((character) => character !== "?");
  const text = printed({ tournamentName: kept.join(" ") });
  expect(text).not.toContain("?");
  expect([...text].filter((character) => character < " " && character !== "\n")).toEqual([]);
});

test("letters that no printer has lose their accents", () => {
  expect(printable("Søren Nguyễn Ștefan O’Neil 王")).toBe("Søren Nguyen Stefan O'Neil ?");
});

test.each([
  [58, 32],
  [80, 42],
])("on %i mm paper no line is longer than %i", (paperWidthMm, columns) => {
  const lines = [{ label: "Punctuality bonus, 2,500 chips and more words", amount: 1e12 }];
  const text = printed({ paperWidthMm, playerName: "W".repeat(80), lines });
  expect(Math.max(...text.split("\n").map((line) => line.length))).toBe(columns);
  expect(text).toContain("10,000,000,000");
});
