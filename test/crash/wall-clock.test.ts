// Someone, or a time server, changes the box's date in the middle of a night.
import { expect, onTestFinished, test, vi } from "vitest";
import { logIn, refusal } from "#test/support/api.ts";
import { backUpNow, namesIn, venueWithBackups, whenIdle } from "#test/support/backups.ts";
import { DAY_MS, deskFor, HOUR_MS, planEvent } from "#test/support/lobby.ts";
import { message, MINUTE, venueInPlay } from "#test/support/rules.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, send } from "#test/support/wire.ts";

const jumps = [
  ["an hour back", -HOUR_MS],
  ["400 days ahead", 400 * DAY_MS],
  ["back to 1971", -55 * 365 * DAY_MS],
];

test.each(jumps)(
  "%s: the clock, its rules, the log-in and a repeated request go on as before",
  async (_, stepMs) => {
    const { url, api, id, machine, pass, addRule, log, journalLength } = await venueInPlay();
    await addRule("level.started", [message("Blinds up")]);
    const add = () =>
      send(url, "POST /players", {
        token: api.token,
        json: { name: "Eve" },
        headers: { "idempotency-key": "eve" },
      });
    const first = await add();
    pass(4 * MINUTE);
    const before = journalLength();

    machine.stepWallClock(stepMs);
    pass(0);
    expect((await api.call("GET /tournaments/{id}", { id })).clock).toMatchObject({
      state: "running",
      level: 1,
      remainingMs: 6 * MINUTE,
    });
    expect((await add()).json).toEqual(first.json);
    expect([await log(), journalLength()]).toEqual([[], before]);
    pass(6 * MINUTE);
    await eventually(async () => expect(await log()).toHaveLength(1));

    machine.stepWallClock(-stepMs);
    pass(MINUTE);
    expect((await api.call("GET /tournaments/{id}", { id })).clock).toMatchObject({
      level: 2,
      remainingMs: 9 * MINUTE,
    });
    expect(await log()).toHaveLength(1);
  },
);

test.each(jumps)("%s: a session lasts its 30 days, no fewer and no more", async (_, stepMs) => {
  const { url, api, machine } = await startVenue();
  machine.stepWallClock(stepMs);
  // A log-in sweeps away the sessions that are over.
  await logIn(url);
  machine.sleep(29 * DAY_MS);
  expect(await api.call("GET /auth/me")).toMatchObject({ name: "Admin" });
  machine.pass(DAY_MS);
  expect(await refusal(api.call("GET /auth/me"))).toMatchObject({ status: 401 });
});

test.each(jumps.slice(1))(
  "%s and home again: no backup is lost, and the daily ones go on",
  async (_, stepMs) => {
    const { api, machine, pass } = await venueWithBackups();
    const names = [(await backUpNow(api)).name];
    for (const step of [stepMs, -stepMs]) {
      machine.stepWallClock(step);
      pass(DAY_MS);
      await whenIdle(api);
      const now = await namesIn(api);
      expect(now).toEqual(expect.arrayContaining(names));
      expect(now).toHaveLength(names.length + 1);
      names.splice(0, names.length, ...now);
    }
  },
);

test.each(jumps)("%s, put right within the hour: Friday keeps its reservations", async (_, stepMs) => {
  const venue = await startVenue();
  const { id } = await planEvent(venue.api);
  const desk = await deskFor(venue, id, ["Ann", "Bo"]);
  await desk.reserveAll();
  for (const step of [stepMs, -stepMs]) {
    venue.machine.stepWallClock(step);
    for (const minutes of [1, 58]) venue.pass(minutes * MINUTE);
  }
  expect(await desk.queue()).toEqual(["Ann reserved", "Bo reserved"]);
});

test("a date that leapt past Friday and stays there ends its reservations after an hour", async () => {
  const venue = await startVenue();
  await (await deskFor(venue, (await planEvent(venue.api)).id, ["Ann"])).reserveAll();
  venue.machine.stepWallClock(7 * DAY_MS);
  for (const minutes of [1, 60]) venue.pass(minutes * MINUTE);
  expect(venue.sql("SELECT status FROM reservations")).toEqual([{ status: "ended" }]);
});

test("a second's allowance of requests lasts a second, also when the date goes back", async () => {
  const { url } = await startVenue({ requestsPerSecond: 3 });
  const status = async () => (await send(url, "GET /health")).status;
  await eventually(async () => expect(await status()).toBe(429));
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - HOUR_MS });
  onTestFinished(() => vi.useRealTimers());
  await eventually(async () => expect(await status()).toBe(200));
});
