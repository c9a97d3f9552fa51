import { expect, test } from "vitest";
import { bust, openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const MINUTE = 60_000;
// 150,000 chips end at a big blind of 7,500: midway through level 7, 2 h 10 after the 19:00 start.
const levels = [100, 200, 400, 800, 1600, 3200, 7500, 15_000, 30_000].map((bigBlind) => ({
  smallBlind: bigBlind / 2,
  bigBlind,
  durationSeconds: 1200,
}));
const local = (at) =>
  new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short", timeZone: "Europe/Copenhagen" });

async function night({ settings, ...options } = {}) {
  const venue = await startVenue();
  const { api } = venue;
  await api.call("PATCH /venue", { body: { timeZone: "Europe/Copenhagen" } });
  const open = () =>
    openTournament(api, {
      players: 10,
      start: true,
      settings: { levels, buyIn: { chips: 15_000 }, reentry: { max: 0 }, ...settings },
      ...options,
    });
  const { id, entries } = await open();
  return {
    ...venue,
    id,
    entries,
    open,
    forecast: (closingTime, of = id) =>
      api.call("GET /tournaments/{id}/forecast", { id: of, query: { closingTime } }),
    read: () => api.call("GET /tournaments/{id}", { id }),
    shorten: (levelMinutes) =>
      api.call("POST /tournaments/{id}/forecast/shorten", { id, body: { levelMinutes } }),
    restore: (body) => api.call("POST /tournaments/{id}/forecast/restore", { id, body }),
  };
}
const minutesOf = ({ settings }) => settings.levels.map((level) => level.durationSeconds / 60);

test("the wizard takes either spelling, saves nothing, and its levels can be saved and estimated", async () => {
  const { api, journalLength, addOperator } = await startVenue();
  const [{ id: chipSetId }] = await api.all("GET /chip-sets");
  const body = { playerCount: 20, startingChips: 15_000, targetDurationMinutes: 240, chipSetId };
  const wizard = (as, change) => as.call("POST /blind-structures/wizard", { body: { ...body, ...change } });
  const before = journalLength();
  const design = await wizard(api);
  const snake = {
    player_count: 20,
    starting_chips: 15_000,
    target_duration_minutes: 240,
    chip_set_id: chipSetId,
  };
  expect(await api.call("POST /blind-structures/wizard", { body: snake })).toEqual(design);
  expect(journalLength()).toBe(before);

  const saved = await api.call("POST /blind-structures", {
    body: { name: "Four hours", levels: design.levels },
  });
  expect(saved.levels).toMatchObject(design.levels);
  expect(
    await api.call("POST /blind-structures/estimate", { body: { ...body, levels: design.levels } }),
  ).toEqual({
    length: design.length,
    levelsRunOut: false,
    nightsLearnt: 0,
  });

  expect((await refusal(wizard(api, { startingChips: 5 }))).errors[0].path).toBe("startingChips");
  expect((await refusal(wizard(api, { playerCount: 1 }))).errors).toEqual([
    { path: "playerCount", message: "Must be at least 2." },
  ]);
  expect((await refusal(wizard(api, { chipSetId: "none" }))).status).toBe(404);
  expect((await refusal(wizard(await addOperator("Vic", "viewer")))).status).toBe(403);
  expect(await wizard(await addOperator("Flo", "floor"))).toEqual(design);
});

test("the forecast holds while the clock runs, and slips while it is paused", async () => {
  const { api, id, forecast, pass } = await night();
  const { end } = await forecast();
  expect(Object.values(end).map(local)).toEqual(["21:00", "21:10", "21:20"]);
  pass(30 * MINUTE);
  expect((await forecast()).end).toEqual(end);
  await api.call("POST /tournaments/{id}/clock/pause", { id });
  pass(15 * MINUTE);
  expect(local((await forecast()).end.expectedAt)).toBe("21:25");
});

test("before the start it counts from the time due, or from now once that has gone", async () => {
  const { forecast, pass } = await night({
    start: false,
    settings: { startsAt: "2026-03-03T23:00:00+01:00" },
  });
  expect(local((await forecast()).end.expectedAt)).toBe("01:10");
  expect((await forecast("01:30")).closing).toEqual({
    at: "2026-03-04T00:30:00.000Z",
    verdict: "fits",
    proposal: null,
  });
  pass(270 * MINUTE);
  expect(local((await forecast()).end.expectedAt)).toBe("01:40");
});

test("one player has no forecast, and too few levels get a warning", async () => {
  expect((await (await night({ players: 1, start: false })).forecast("23:00")).end).toBeNull();
  const { forecast } = await night({ settings: { levels: levels.slice(0, 5) } });
  expect(local((await forecast()).levelsRunOutAt)).toBe("20:40");
});

test("the proposal ends by closing time, leaves the running level alone and can be taken back", async () => {
  const { api, forecast, pass, read, shorten, restore, restart } = await night();
  pass(25 * MINUTE);
  await api.call("PUT /closing-time", { body: { closingTime: "20:35" } });
  await restart();
  const { closing, closingTime } = await forecast();
  expect([closingTime, closing.verdict, closing.proposal.levelMinutes]).toEqual(["20:35", "shorten", 10]);

  const { clock } = await read();
  const cuts = await shorten(10);
  expect((await read()).clock).toEqual(clock);
  expect(minutesOf(await read())).toEqual([20, 20, 10, 10, 10, 10, 10, 10, 10]);
  expect(await forecast()).toMatchObject({ end: closing.proposal.end, closing: { verdict: "fits" } });
  expect((await refusal(shorten(10))).code).toBe("nothing_to_shorten");

  pass(16 * MINUTE);
  await restore(cuts);
  expect(minutesOf(await read())).toEqual([20, 20, 10, 20, 20, 20, 20, 20, 20]);
  expect((await read()).clock).toMatchObject({ level: 3, remainingMs: 9 * MINUTE });
  expect((await refusal(restore(cuts))).code).toBe("nothing_to_restore");
});

test("it says when no length makes closing time, and when that time has passed", async () => {
  const { forecast, pass } = await night();
  expect((await forecast("19:30")).closing).toMatchObject({
    verdict: "out_of_reach",
    proposal: { levelMinutes: 5 },
  });
  pass(40 * MINUTE);
  expect((await forecast("19:30")).closing.verdict).toBe("passed");
  expect((await refusal(forecast("24:30"))).errors[0].path).toBe("closingTime");
});

test("a real finish is learnt from and forgotten on reopening; a trial run is not", async () => {
  const { api, id, entries, open, forecast, pass } = await night();
  async function playOut(of, [winner, ...others]) {
    let last;
    for (const entry of others) last = await bust(api, of, entry, winner);
    return last;
  }
  const trial = await open();
  await playOut(trial.id, trial.entries);
  expect(await forecast(undefined, trial.id)).toMatchObject({ end: null, nightsLearnt: 0 });

  pass(90 * MINUTE);
  const { actionId } = await playOut(id, entries);
  const next = await open();
  const taught = await forecast(undefined, next.id);
  expect([taught.nightsLearnt, local(taught.end.expectedAt)]).toEqual([1, "22:30"]);

  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  const untaught = await forecast(undefined, next.id);
  expect([untaught.nightsLearnt, local(untaught.end.expectedAt)]).toEqual([0, "22:40"]);
});
