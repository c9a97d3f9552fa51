import { expect, test } from "vitest";
import { created, edit, given, MINUTE, passed, started } from "#test/support/given.ts";

/** Big blinds of ten minutes each; a dash is a break as long. */
const schedule = (text) => ({
  levels: text.split(" ").map((row) => ({
    ...(row === "-" ? { levelType: "break" } : { bigBlind: Number(row) }),
    durationSeconds: 600,
  })),
});

test.each([
  ["a level is added before it", 14, "50 100 200 - 400", 2, 6],
  ["a level before it is taken out", 14, "200 - 400", 0, 6],
  ["its blinds are retyped", 14, "100 250 - 400", 1, 6],
  ["a break is added before it", 14, "100 - 200 - 400", 2, 6],
  ["it is taken out itself", 14, "100 - 400", 2, 6],
  ["the schedule is cut short of it", 34, "100 200", 1, 6],
  ["a level is added before the break under way", 24, "50 100 200 - 400", 3, 6],
  ["the break under way is taken out", 24, "100 200 400", 2, 10],
  ["levels are added while the last repeats", 54, "100 200 - 400 800", 3, 6],
  ["the repeating level is retyped", 54, "100 200 - 500", 4, 6],
])("the clock keeps its place when %s", (_, minutesIn, after, position, minutesLeft) => {
  const night = given(started(schedule("100 200 - 400")), passed(minutesIn * MINUTE)).when(
    edit(schedule(after)),
  );
  expect(night.clock).toMatchObject({ state: "running", position, remainingMs: minutesLeft * MINUTE });
});

test("before the start the clock shows the new first level in full", () => {
  given(created())
    .when(edit(schedule("100")))
    .leaves({ clock: { state: "idle", remainingMs: 10 * MINUTE } });
});
