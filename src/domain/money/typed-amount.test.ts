import fc from "fast-check";
import { expect, test } from "vitest";
import { currencyOf, moneyFormatter } from "./currency.ts";
import { readAmount, writeAmount } from "./typed-amount.ts";

test.each([
  ["1,250.50", "en-US", 125_050],
  ["$20", "en-US", 2000],
  [".5", "en-US", 50],
  ["12,50", "en-US", 1250],
  ["1.250,50", "da-DK", 125_050],
  ["1.250", "da-DK", 125_000],
  ["12.50", "da-DK", 1250],
  ["kr. 20,-", "da-DK", 2000],
  ["1 250,5 €", "fr-FR", 125_050],
  ["1’250.50", "de-CH", 125_050],
  ["1,25,000", "en-IN", 12_500_000],
  ["２０", "ja-JP", 2000],
])("%j in %s is %i", (typed, locale, value) => {
  expect(readAmount(typed, 2, locale)).toEqual({ value });
});

test.each([
  ["", "filled in"],
  ["-5", "negative"],
  ["$-5", "negative"],
  ["1.000", "at most 2 decimals"],
  ["1.250,50", "such as 1,250.50"],
  ["12 50", "such as"],
  ["12'5", "such as"],
  ["20k", "such as"],
  ["1e5", "such as"],
  ["9".repeat(20), "too large"],
])("%j is refused in England: %s", (typed, fault) => {
  expect(readAmount(typed, 2, "en-GB")).toEqual({ fault: expect.stringContaining(fault) });
});

test("yen are whole", () => {
  expect(readAmount("3,000円", 0, "ja-JP")).toEqual({ value: 3000 });
  expect(readAmount("30.5", 0, "ja-JP")).toEqual({ fault: "Must be a whole number." });
});

test.each([
  ["USD", "en-US"],
  ["EUR", "de-DE"],
  ["EUR", "fr-FR"],
  ["DKK", "da-DK"],
  ["CHF", "de-CH"],
  ["PLN", "pl-PL"],
  ["BRL", "pt-BR"],
  ["ZAR", "en-ZA"],
  ["INR", "en-IN"],
  ["JPY", "ja-JP"],
  ["KWD", "en-GB"],
])("whatever Felt writes for %s in %s, it reads back", (code, locale) => {
  const currency = currencyOf(code);
  const format = moneyFormatter(currency, locale);
  const property = fc.property(
    fc.oneof(
      fc.nat(2_000_000),
      fc.nat().map((units) => units * 100),
    ),
    (value) => {
      for (const text of [format(value), writeAmount(value, currency.exponent, locale)])
        expect(readAmount(text, currency.exponent, locale), text).toEqual({ value });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});
