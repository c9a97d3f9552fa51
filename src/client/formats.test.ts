import { expect, test } from "vitest";
import { createFormats } from "./formats.ts";

const EURO = { code: "EUR", exponent: 2 };

test("a short amount is never a rounded one", () => {
  const { short } = createFormats("en-GB", "UTC", EURO);
  expect([1600, 12_500, 12_525, 1_250_000, 1_234_000].map(short)).toEqual([
    "1,600",
    "12.5K",
    "12,525",
    "1.25M",
    "1,234,000",
  ]);
});

test("money follows the currency's decimals and the venue's locale", () => {
  expect(createFormats("de-DE", "UTC", EURO).money(125_050)).toBe("1.250,50\u00a0€");
  expect(createFormats("en-GB", "UTC", { code: "JPY", exponent: 0 }).money(125_050)).toBe("¥125,050");
});

test("times are in the given zone, and a zone that the TV does not know still gives a time", () => {
  const instant = Date.UTC(2026, 0, 1, 8, 5);
  expect(createFormats("en-GB", "Europe/Copenhagen", EURO).time(instant)).toBe("09:05");
  expect(createFormats("en-US", "America/New_York", EURO).time(instant)).toMatch(/^3:05\sAM$/);
  expect(createFormats("en-GB", "Europe/Unknown", EURO).time(instant)).toMatch(/^\d\d:\d\d$/);
});
