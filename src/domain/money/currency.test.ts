import { expect, test } from "vitest";
import { currencyOf, moneyFormatter } from "./currency.ts";

test.each([
  ["USD", "en-US", 125_050, "$1,250.50"],
  ["USD", "en-US", 2000, "$20"],
  ["USD", "en-US", -5, "-$0.05"],
  ["USD", "en-US", 999_999_999_999_999, "$9,999,999,999,999.99"],
  ["EUR", "de-DE", 125_050, "1.250,50 €"],
  ["JPY", "en-US", 1250, "¥1,250"],
  ["KWD", "en-US", 1250, "KWD 1.250"],
  ["INR", "en-IN", 12_500_000, "₹1,25,000"],
])("%s in %s: %i is %s", (code, locale, amount, text) => {
  expect(moneyFormatter(currencyOf(code), locale)(amount).replace(/\s/g, " ")).toBe(text);
});
