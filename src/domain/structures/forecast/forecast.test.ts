import { expect, test } from "vitest";
import { chipsEndedBy, learnFrom, UNTAUGHT } from "./ending.ts";
import { timeLeft } from "./time-left.ts";
import { nextTimeOfDay } from "./time-of-day.ts";

const MINUTE = 60_000;
const round = (bigBlind, rest = {}) => ({
  levelType: "round",
  durationSeconds: 1200,
  bigBlind,
  ante: 0,
  bbAnte: 0,
  ...rest,
});
const doubling = [100, 200, 400, 800, 1600, 3200, 6400, 12_800, 25_600].map((bigBlind) => round(bigBlind));
const field = { chips: 64_000, players: 10, playersLeft: 10 };
const minutesLeft = (levels, change = {}, place = undefined) =>
  timeLeft(levels, { ...field, ...change }, UNTAUGHT, place).expectedMs / MINUTE;
const at = (position, minutes) => ({
  position,
  remainingMs: minutes * MINUTE,
  extraBreakMs: 0,
  elapsedMs: 0,
});

test("play ends with 20 big blinds left, 33 with a big blind ante, and 115 when levels are long too", () => {
  expect(chipsEndedBy(round(1), 1200)).toBe(20);
  expect(chipsEndedBy(round(1, { bbAnte: 1 }), 900)).toBeCloseTo(33.3, 1);
  expect(chipsEndedBy(round(1, { bbAnte: 1 }), 7200)).toBeCloseTo(115);
});

test("the end is midway through the level with a twentieth of the chips, plus the breaks before it", () => {
  expect(minutesLeft(doubling)).toBe(110);
  const pause = round(0, { levelType: "break", durationSeconds: 600 });
  expect(minutesLeft(doubling.toSpliced(8, 0, pause).toSpliced(2, 0, pause))).toBe(120);
  expect(minutesLeft(doubling, {}, { ...at(1, 5), extraBreakMs: 7 * MINUTE })).toBe(82);
});

test("stud and the lower stakes of a mixed game do not upset it", () => {
  const mixed = doubling.with(2, round(50)).with(5, round(0, { stud: { completion: 3200 } }));
  expect(minutesLeft(mixed)).toBe(110);
});

test("more players left means a later end, and it is never in the past", () => {
  const [two, five, nine] = [2, 5, 9].map((playersLeft) => minutesLeft(doubling, { playersLeft }, at(3, 10)));
  expect(two).toBeLessThan(five);
  expect(five).toBeLessThan(nine);
  expect(minutesLeft(doubling, { playersLeft: 4 }, at(9, 3))).toBe(8);
});

const finish = {
  chips: 200_000,
  bigBlind: 5000,
  ante: 0,
  bbAnte: 0,
  levelSeconds: 1200,
  entries: 20,
  elapsedMs: 200 * MINUTE,
};

test("three nights weigh as much as the defaults, and only the last thirty count", () => {
  expect(20 * Math.exp(learnFrom(Array(3).fill(finish)).bias)).toBeCloseTo(Math.sqrt(20 * 40));
  const seasoned = learnFrom([...Array(30).fill(finish), ...Array(50).fill({ ...finish, bigBlind: 20_000 })]);
  expect(seasoned.nights).toBe(30);
  expect(20 * Math.exp(seasoned.bias)).toBeCloseTo(37.6, 1);
  expect(seasoned.spread).toBeLessThan(UNTAUGHT.spread);
});

test.each([{ elapsedMs: MINUTE }, { entries: 2 }, { bigBlind: 100 }, { bigBlind: 150_000 }, { chips: 0 }])(
  "a finish with %j teaches nothing",
  (change) => expect(learnFrom([{ ...finish, ...change }])).toEqual(UNTAUGHT),
);

test.each([
  ["23:30", "2026-03-03T18:00Z", "Europe/Copenhagen", "2026-03-03T22:30Z"],
  ["00:30", "2026-03-03T18:00Z", "Europe/Copenhagen", "2026-03-03T23:30Z"],
  ["00:00", "2026-03-03T18:00Z", "UTC", "2026-03-04T00:00Z"],
  ["01:00", "2026-03-03T13:00Z", "Asia/Kathmandu", "2026-03-03T19:15Z"],
  ["04:00", "2026-03-28T19:00Z", "Europe/Copenhagen", "2026-03-29T02:00Z"],
  ["01:30", "2026-03-28T19:00Z", "Europe/Copenhagen", "2026-03-29T00:30Z"],
  ["02:30", "2026-03-28T19:00Z", "Europe/Copenhagen", "2026-03-29T01:30Z"],
  ["02:30", "2026-10-24T19:00Z", "Europe/Copenhagen", "2026-10-25T00:30Z"],
  ["03:00", "2026-11-01T00:00Z", "America/New_York", "2026-11-01T08:00Z"],
])("%s after %s in %s is %s", (timeOfDay, after, timeZone, expected) => {
  expect(nextTimeOfDay(timeOfDay, Date.parse(after), timeZone)).toBe(Date.parse(expected));
});
