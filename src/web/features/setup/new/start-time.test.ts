import { expect, test } from "vitest";
import { startsAtOf } from "./start-time.ts";

test.each([
  ["later today", "19:00", "2026-03-03T17:15:00Z", "2026-03-03T18:00:00.000Z"],
  ["just gone by", "19:00", "2026-03-03T18:05:00Z", "2026-03-03T18:00:00.000Z"],
  ["past midnight", "00:30", "2026-03-03T21:00:00Z", "2026-03-03T23:30:00.000Z"],
  ["just before midnight, typed after it", "23:50", "2026-03-03T23:05:00Z", "2026-03-03T22:50:00.000Z"],
  ["the morning after the clocks go forward", "11:00", "2026-03-28T21:00:00Z", "2026-03-29T09:00:00.000Z"],
  ["left empty", "", "2026-03-03T17:15:00Z", null],
])("a start time in Copenhagen, %s", (_, time, now, startsAt) => {
  expect(startsAtOf(time, Date.parse(now), "Europe/Copenhagen")).toBe(startsAt);
});
