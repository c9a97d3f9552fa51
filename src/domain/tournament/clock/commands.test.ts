import { expect, test } from "vitest";
import { created, given, MINUTE, passed, started } from "#test/support/given.ts";
import { nextDueMs } from "../due.ts";

const [pause, resume, settle] = [{ type: "pause" }, { type: "resume" }, { type: "settle" }];
const powerCut = ({ wallMs }) => ({ type: "interruptClock", cause: "restart", stoppedAtMs: wallMs });

test("every overdue level change is recorded at the instant it fell due", () => {
  const night = given(started());
  night
    .when(passed(52 * MINUTE), pause)
    .emits(
      { type: "levelChanged", level: 2, clock: { serverTimeMs: night.nowMs + 20 * MINUTE } },
      { type: "levelChanged", level: 3, clock: { serverTimeMs: night.nowMs + 40 * MINUTE } },
      { type: "paused", clock: { remainingMs: 8 * MINUTE } },
    );
});

test("a month of the last level repeating is one event", () => {
  given(started({ levels: [{ bigBlind: 100, durationSeconds: 1 }] }), passed(1000), settle)
    .when(passed(30 * 24 * 60 * MINUTE), settle)
    .emits("levelChanged");
});

test("a pause costs no time", () => {
  const night = given(started(), passed(MINUTE), pause, passed(90 * MINUTE), resume, passed(MINUTE));
  expect(night.clock).toMatchObject({ position: 0, remainingMs: 18 * MINUTE, elapsedMs: 2 * MINUTE });
});

test("pausing and resuming are refused when they make no sense", () => {
  given(created()).when(pause).isRefused("not_started");
  given(started()).when(resume).isRefused("already_running");
  given(started(), pause).when(pause).isRefused("already_paused");
  given(started(), pause)
    .when({ ...resume, applyLostTime: true })
    .isRefused("no_lost_time");
});

test("after a power cut the director resumes at the checkpoint, or applies the time that passed", () => {
  const dark = given(started(), passed(5 * MINUTE), powerCut, passed(30 * MINUTE));
  expect(dark.clock).toMatchObject({ state: "paused", remainingMs: 15 * MINUTE });
  dark.when(resume).leaves({ interruption: null, clock: { position: 0, remainingMs: 15 * MINUTE } });
  dark.when({ ...resume, applyLostTime: true }).leaves({ clock: { position: 1, remainingMs: 5 * MINUTE } });
});

test("time recorded after the last checkpoint is not applied twice", () => {
  given(started(), passed(MINUTE), pause, resume, passed(-3000), powerCut, passed(3000 + MINUTE))
    .when({ ...resume, applyLostTime: true })
    .leaves({ clock: { elapsedMs: 2 * MINUTE } });
});

test("the next thing due is the level's end or the cut-off, whichever is first", () => {
  const night = given(started({ lateRegistration: { untilMinutes: 7 } }));
  expect(night.read(nextDueMs)).toBe(night.nowMs + 7 * MINUTE);
  expect(night.when(passed(7 * MINUTE)).read(nextDueMs)).toBe(night.nowMs + 20 * MINUTE);
  expect(night.when(pause).read(nextDueMs)).toBe(Infinity);
});

test("a box that comes back with its date in the past gives no time back", () => {
  const dark = given(started(), passed(5 * MINUTE), powerCut);
  dark.wallMs -= 60 * MINUTE;
  dark
    .when({ ...resume, applyLostTime: true })
    .leaves({ clock: { remainingMs: 15 * MINUTE, elapsedMs: 5 * MINUTE } });
});
