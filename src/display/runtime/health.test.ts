import { expect, test } from "vitest";
import { steadied } from "./health.ts";

const before = { view: "clock", clockOffsetMs: 1000, roundTripMs: 12 };

test.each([
  [{ clockOffsetMs: 1100, roundTripMs: 3 }, {}],
  [{ clockOffsetMs: 1100, view: "prizes" }, { view: "prizes" }],
  [{ clockOffsetMs: -3_600_000 }, { clockOffsetMs: -3_600_000 }],
  [{ roundTripMs: 300 }, { roundTripMs: 300 }],
  [{ roundTripMs: null }, { roundTripMs: null }],
])("of %o, the news is %o", (measured, news) => {
  const health = steadied(before, { ...before, ...measured });
  expect(health).toEqual({ ...before, ...news });
  expect(health === before).toBe(Object.keys(news).length === 0);
});
