import fc from "fast-check";
import { expect, test } from "vitest";
import {
  advance,
  clockAt,
  formatCountdown,
  isOnBreak,
  levelNumberAt,
  msUntilPosition,
  shotClockLeftMs,
  warningPassed,
} from "./arithmetic.ts";

const round = (durationSeconds) => ({ levelType: "round", durationSeconds });
const pause = (durationSeconds) => ({ levelType: "break", durationSeconds });
const levels = [round(60), round(60), pause(30), round(120), pause(10)];
const start = {
  state: "running",
  position: 0,
  remainingMs: 60_000,
  extraBreakMs: 0,
  elapsedMs: 0,
  serverTimeMs: 5000,
};

test.each([
  [59_999, 0, 1, 1],
  [60_000, 1, 60_000, 2],
  [130_000, 2, 20_000, 2],
  [150_000, 3, 120_000, 3],
  [280_000, 5, 120_000, 3],
  [280_000 + 120_000 * 1000, 5, 120_000, 3],
  [280_001 + 120_000 * 1000, 5, 119_999, 3],
])(
  "after %i ms the clock is at row %i with %i ms left, on level %i",
  (spanMs, position, remainingMs, level) => {
    const clock = advance(start, levels, spanMs);
    expect(clock).toMatchObject({ position, remainingMs, elapsedMs: spanMs });
    expect(levelNumberAt(levels, position)).toBe(level);
    expect(isOnBreak(clock, levels)).toBe(position === 2);
  },
);

test("the level's time stands still through an unscheduled break", () => {
  const onBreak = { ...start, extraBreakMs: 10_000 };
  expect(advance(onBreak, levels, 4000)).toMatchObject({ extraBreakMs: 6000, remainingMs: 60_000 });
  expect(advance(onBreak, levels, 14_000)).toMatchObject({ extraBreakMs: 0, remainingMs: 56_000 });
  expect(msUntilPosition(onBreak, levels, 3)).toBe(160_000);
});

test("a paused clock stands still, and no clock runs backwards", () => {
  expect(clockAt({ ...start, state: "paused" }, levels, 900_000).remainingMs).toBe(60_000);
  expect(clockAt(start, levels, 0)).toEqual(start);
});

test("time passed in two parts comes to the same as in one", () => {
  const rows = fc.record({
    levelType: fc.constantFrom("round", "break"),
    durationSeconds: fc.integer({ min: 1, max: 90 }),
  });
  const spans = fc.oneof(
    fc.nat(900_000),
    fc.nat(900).map((seconds) => seconds * 1000),
  );
  const property = fc.property(fc.array(rows), spans, spans, spans, (rest, first, second, extraBreakMs) => {
    const [schedule, from] = [[round(60), ...rest], { ...start, extraBreakMs }];
    const whole = advance(from, schedule, first + second);
    expect(advance(advance(from, schedule, first), schedule, second)).toEqual(whole);
    expect(whole.remainingMs).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [-5, "00:00"],
  [1, "00:01"],
  [59_001, "01:00"],
  [3_599_000, "59:59"],
  [3_600_000, "1:00:00"],
])("%i ms shows as %s", (ms, text) => {
  expect(formatCountdown(ms)).toBe(text);
});

test.each([
  ["none before the first", { remainingMs: 30_001 }, null],
  ["the first on its very second", { remainingMs: 30_000 }, 30],
  ["the first until the second", { remainingMs: 10_001 }, 30],
  ["the latest of two, in whatever order they were set", { remainingMs: 10_000 }, 10],
  ["none that is as long as the level", { remainingMs: 60_000 }, null],
  ["that same one in a longer level", { position: 2, remainingMs: 60_000 }, 60],
  ["none while paused", { state: "paused", remainingMs: 5000 }, null],
  ["none before the start", { state: "idle", remainingMs: 5000 }, null],
  ["one in a break", { position: 1, remainingMs: 9000 }, 10],
  ["none for the level that a break holds", { remainingMs: 5000, extraBreakMs: 90_000 }, null],
  ["one for that break's own end", { remainingMs: 5000, extraBreakMs: 45_000 }, 60],
  ["none in the last level", { position: 3, remainingMs: 5000 }, null],
  ["none while the last level repeats", { position: 4, remainingMs: 5000 }, null],
  ["one for a break called in the last level", { position: 3, extraBreakMs: 20_000 }, 30],
])("the warning passed is %s", (_, clock, seconds) => {
  const schedule = [round(60), pause(30), round(120), round(120)];
  expect(warningPassed({ ...start, ...clock }, schedule, [30, 10, 60])).toBe(seconds);
  expect(warningPassed({ ...start, ...clock }, schedule, [])).toBeNull();
});

test.each([
  [69_900, 30_000],
  [99_000, 1000],
  [103_999, -3999],
  [104_000, null],
])("at %i ms, a 30 s shot clock that ends at 100 s has %s ms left", (nowMs, leftMs) => {
  expect(shotClockLeftMs({ seconds: 30, endsAtMs: 100_000 }, nowMs)).toBe(leftMs);
});
