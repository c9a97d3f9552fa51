import { expect, test } from "vitest";
import { watchForCues, watchShotClock } from "./cues.ts";

const MINUTE = 60_000;
const round = { levelType: "round", durationSeconds: 1200 };
const levels = [round, round, round, { levelType: "break", durationSeconds: 600 }, round];
const started = {
  state: "running",
  position: 0,
  remainingMs: 20 * MINUTE,
  extraBreakMs: 0,
  elapsedMs: 0,
  serverTimeMs: 0,
};

/** The cues heard by a tab that looks each second, as `minute cue`. */
function heard(anchor, minutes, isAwake = () => true) {
  const watch = watchForCues();
  return Array.from({ length: minutes * 60 }, (_, second) => second)
    .filter(isAwake)
    .flatMap((second) => {
      const cue = watch(anchor, levels, [60], second * 1000);
      return cue ? [`${second / 60} ${cue}`] : [];
    });
}

test("each warning and change sounds once, and the repeating last level is silent", () => {
  expect(heard(started, 140).join(", ")).toBe(
    "19 warning, 20 level, 39 warning, 40 level, 59 warning, 60 break, 69 warning, 70 level",
  );
});

test("a tab frozen from minute 5 to minute 52 plays nothing that it missed", () => {
  expect(heard(started, 61, (second) => second < 5 * 60 || second >= 52 * 60)).toEqual([
    "59 warning",
    "60 break",
  ]);
});

test("the end of an unscheduled break sounds", () => {
  expect(heard({ ...started, extraBreakMs: 5 * MINUTE }, 6)).toEqual(["4 warning", "5 level"]);
});

test("a row inserted above the current one is no level change", () => {
  const watch = watchForCues();
  watch(started, levels, [], MINUTE);
  const moved = { ...started, position: 1, remainingMs: 19 * MINUTE, serverTimeMs: MINUTE };
  expect(watch(moved, [round, ...levels], [], MINUTE + 100)).toBeNull();
});

test.each([
  ["ticks off its last five seconds, then calls time", () => true, "25 26 27 28 29 30!"],
  ["plays nothing that a frozen tab missed", (ms) => ms < 25_500 || ms > 31_000, "25"],
  ["is silent on a page that opens just after its end", (ms) => ms > 30_000, ""],
])("a shot clock %s", (_, isAwake, expected) => {
  const watch = watchShotClock();
  const sounds = Array.from({ length: 400 }, (_, tenth) => tenth * 100)
    .filter(isAwake)
    .map((ms) => [ms / 1000, watch({ endsAtMs: 30_000 }, ms)])
    .filter(([, cue]) => cue)
    .map(([second, cue]) => `${second}${cue === "shotTime" ? "!" : ""}`);
  expect(sounds.join(" ")).toBe(expected);
});
