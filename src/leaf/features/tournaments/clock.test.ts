import { expect, test } from "vitest";
import { buyIn, openTournament, refusal } from "#test/support/api.ts";
import { fakeMachine } from "#test/support/machine.ts";
import { startVenue } from "#test/support/venue.ts";
import { openSocket } from "#test/support/wire.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

async function night({ now, start = true, players = 2, settings } = {}) {
  const venue = await startVenue({ machine: fakeMachine({ now }) });
  const { api } = venue;
  const { id } = await openTournament(api, { players, start, settings });
  return {
    ...venue,
    id,
    view: () => api.call("GET /tournaments/{id}", { id }),
    post: (path, body, by = api) => by.call(`POST /tournaments/{id}/${path}`, { id, body }),
    log: async () => (await api.all("GET /tournaments/{id}/activity", { id })).reverse(),
  };
}

test("two operators pressing next advance one level, and the second is told who was first", async () => {
  const { post, view, pass, addOperator } = await night();
  const sam = await addOperator("Sam", "floor");
  pass(5 * MINUTE);
  const { actionId, summary } = await post("clock/next", { fromPosition: 0 }, sam);
  expect(summary).toBe("Moved on to level 2");
  expect(await refusal(post("clock/next", { fromPosition: 0 }))).toMatchObject({
    status: 409,
    code: "clock_moved",
    detail: expect.stringMatching(/^The clock has already moved to level 2\. Sam recorded it at /),
  });
  expect((await view()).clock.level).toBe(2);
  pass(3000);
  expect((await post("clock/undo", { actionId })).summary).toBe("Put the clock back: level 1, 14:57");
});

test("stepping the wall clock six hours back and forth leaves the time left and the log's order", async () => {
  const { machine, pass, post, view, log } = await night();
  pass(8 * MINUTE);
  for (const stepMs of [-6 * HOUR, 6 * HOUR]) {
    machine.stepWallClock(stepMs);
    pass(0);
    expect((await view()).clock).toMatchObject({ state: "running", level: 1, remainingMs: 12 * MINUTE });
    await post("clock/pause", { reason: stepMs < 0 ? "ruling" : "deal" });
    await post("clock/resume");
  }
  expect((await log()).slice(-4).map(({ summary }) => summary)).toEqual([
    "Paused the clock: floor ruling",
    "Resumed the clock",
    "Paused the clock: deal talks",
    "Resumed the clock",
  ]);
});

test("on the night the clocks go back, a 20-minute level from 02:50 ends at 02:10", async () => {
  const { pass, view, log } = await night({ now: "2026-10-25T02:50:00+02:00" });
  pass(20 * MINUTE - 1);
  expect((await view()).clock).toMatchObject({ level: 1, remainingMs: 1 });
  pass(1);
  const { summary, at } = (await log()).at(-1);
  expect([summary, Date.parse(at)]).toEqual(["Level 2 began", Date.parse("2026-10-25T02:10:00+01:00")]);
});

test("the shot clock runs through a pause and a restart, and the pause's reason ends with the pause", async () => {
  const { post, view, pass, restart } = await night();
  const { clock, shotClock } = await post("shot-clock/start");
  expect(shotClock).toEqual({ seconds: 30, endsAtMs: clock.serverTimeMs + 30_000 });
  await post("clock/pause", { reason: "ruling" });
  pass(10_000);
  await restart();
  expect(await view()).toMatchObject({ shotClock, pauseReason: "ruling" });
  expect(await post("clock/resume")).toMatchObject({ shotClock, pauseReason: null });
  expect((await post("shot-clock/stop")).shotClock).toBeNull();
});

const timed = (startsAt, startsByItself = true) => ({
  start: false,
  settings: { startsAt, clock: { startsByItself } },
});

test("a tournament starts by itself as its start time goes by", async () => {
  const { pass, view } = await night(timed("2026-03-03T19:10:00+01:00"));
  pass(10 * MINUTE - 1);
  expect(await view()).toMatchObject({ startsAt: "2026-03-03T18:10:00.000Z", clock: { state: "idle" } });
  pass(1);
  expect((await view()).clock).toMatchObject({ state: "running", remainingMs: 20 * MINUTE });
});

test.each([
  ["it was not asked to", timed("2026-03-03T18:10:00Z", false)],
  ["the time was already past", timed("2026-03-03T17:59:00Z")],
  ["the date was corrected", timed("2026-03-03T20:00:00Z"), 6 * HOUR],
  ["too few were in at the time", { ...timed("2026-03-03T18:10:00Z"), players: 1 }],
])("it waits for the director when %s", async (_, options, stepMs = 0) => {
  const { api, id, machine, pass, view } = await night(options);
  machine.stepWallClock(stepMs);
  pass(10 * MINUTE);
  await buyIn(api, id, "Late");
  pass(100);
  expect((await view()).clock.state).toBe("idle");
});

test.each([
  ["a level", "clock/set-time", { seconds: 60 }, "remainingMs"],
  ["an unscheduled break", "clock/break", { minutes: 1 }, "extraBreakMs"],
])("ticks come once a second, and ten times in each of the last ten of %s", async (_, path, body, field) => {
  const { url, id, pass, post } = await night();
  await post(path, body);
  const socket = await openSocket(url, `topic=tournaments/${id}&ticks=1`);
  for (let pulse = 1; pulse < 600; pulse++) pass(100);
  await socket.caughtUp();
  expect(socket.ofType("tick").map((tick) => tick[field])).toEqual([
    ...Array.from({ length: 49 }, (_, index) => 59_000 - index * 1000),
    ...Array.from({ length: 100 }, (_, index) => 10_000 - index * 100),
  ]);
});
