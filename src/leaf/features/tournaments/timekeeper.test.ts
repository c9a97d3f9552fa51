import { expect, test } from "vitest";
import { buyIn, openTournament, refusal } from "#test/support/api.ts";
import { fakeMachine } from "#test/support/machine.ts";
import { startVenue } from "#test/support/venue.ts";

const MINUTE = 60_000;

/** Five minutes into a 20-minute level at the last checkpoint, and two seconds more since. */
async function underWay(machine = fakeMachine()) {
  const venue = await startVenue({ machine });
  const { id } = await openTournament(venue.api, { players: 2, start: true });
  venue.pass(5 * MINUTE);
  venue.pass(2000);
  return {
    ...venue,
    id,
    clock: async () => (await venue.api.call("GET /tournaments/{id}", { id })).clock,
    floor: async () =>
      (await venue.api.call("GET /views", { query: { topic: `tournaments/${id}/floor` } })).views[0].data,
  };
}

test("after a restart on the same boot the clock has kept running, across levels", async () => {
  const { restart, clock, floor } = await underWay();
  await restart((machine) => machine.pass(40 * MINUTE));
  expect(await clock()).toMatchObject({ state: "running", level: 3, remainingMs: 15 * MINUTE - 2000 });
  expect((await floor()).interruption).toBeNull();
});

test("setting the time of day, either way, leaves the clock alone", async () => {
  const { machine, restart, pass, clock } = await underWay();
  machine.stepWallClock(90 * MINUTE);
  pass(0);
  await restart(() => machine.stepWallClock(-300 * MINUTE));
  expect(await clock()).toMatchObject({ state: "running", level: 1, remainingMs: 15 * MINUTE - 2000 });
});

const halfAnHour = 30 * MINUTE;
const interruptions = [
  {
    name: "a reboot",
    cause: "restart",
    happen: ({ restart }) => restart((machine) => machine.reboot(halfAnHour)),
  },
  {
    name: "a restart with no boot id",
    bootId: null,
    cause: "restart",
    happen: ({ restart }) => restart((machine) => machine.pass(halfAnHour)),
  },
  {
    name: "a sleep while Felt was stopped",
    cause: "sleep",
    happen: ({ restart }) => restart((machine) => machine.sleep(halfAnHour)),
  },
  {
    name: "a sleep",
    cause: "sleep",
    keptMs: 2000,
    happen({ machine, pass }) {
      machine.sleep(halfAnHour);
      pass(0);
    },
  },
];

test.each(
  interruptions.flatMap((each) => [false, true].map((applyLostTime) => ({ ...each, applyLostTime }))),
)(
  "after $name the clock waits where it stopped (applyLostTime: $applyLostTime)",
  async ({ bootId, cause, happen, keptMs = 0, applyLostTime }) => {
    const venue = await underWay(Object.assign(fakeMachine(), bootId === null && { bootId }));
    const { api, id, clock, floor } = venue;
    await happen(venue);
    // A second power cut before anyone has chosen changes nothing.
    await venue.restart((machine) => machine.reboot(MINUTE));
    expect(await clock()).toMatchObject({ state: "paused", level: 1, remainingMs: 15 * MINUTE - keptMs });
    const stoppedAt = new Date(Date.parse("2026-03-03T18:05:00Z") + keptMs).toISOString();
    expect((await floor()).interruption).toEqual({ cause, stoppedAt });

    await api.call("POST /tournaments/{id}/clock/resume", { id, body: { applyLostTime } });
    venue.pass(MINUTE);
    expect(await clock()).toMatchObject({
      state: "running",
      ...(applyLostTime
        ? { level: 2, remainingMs: 3 * MINUTE - 2000 }
        : { level: 1, remainingMs: 14 * MINUTE - keptMs }),
    });
    expect((await floor()).interruption).toBeNull();
  },
);

test("a box that boots with an earlier date loses no time and gains none", async () => {
  const { api, id, restart, clock } = await underWay();
  const before = await clock();
  await restart((machine) => machine.reboot(-600 * MINUTE));
  const after = (await api.call("POST /tournaments/{id}/clock/resume", { id, body: { applyLostTime: true } }))
    .clock;
  expect(after.remainingMs).toBe(15 * MINUTE);
  expect(after.serverTimeMs).toBeGreaterThan(before.serverTimeMs);
});

test("a cut-off waits on no timer", async () => {
  const { api, id, machine } = await underWay();
  machine.pass(120 * MINUTE);
  expect(await refusal(buyIn(api, id, "Late"))).toMatchObject({ status: 409, code: "registration_closed" });
});
