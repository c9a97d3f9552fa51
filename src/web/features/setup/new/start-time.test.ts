import { expect, test } from "vitest";
import { startsAtOf, usualStart } from "./start-time.ts";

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

test.each([
  ["is offered again", "2026-02-24T18:00:00Z", "2026-03-03T17:15:00Z", "19:00"],
  ["keeps its hour when the clocks have changed", "2026-03-24T18:00:00Z", "2026-03-31T16:15:00Z", "19:00"],
  ["is not offered once it has gone by", "2026-02-24T18:00:00Z", "2026-03-03T18:05:00Z", ""],
  ["is not offered where it would read as last night's", "2026-02-24T20:00:00Z", "2026-03-02T23:30:00Z", ""],
  ["may never have been set", null, "2026-03-03T17:15:00Z", ""],
])("last week's start time %s", (_, startedAt, now, time) => {
  expect(usualStart(startedAt, Date.parse(now), "Europe/Copenhagen")).toBe(time);
});
