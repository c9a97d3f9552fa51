import { expect, test } from "vitest";
import { buyIn, bust, openTournament } from "#test/support/api.ts";
import { fromTemplate, under } from "#test/support/formats.ts";
import { planEvent } from "#test/support/lobby.ts";
import { addPlaylist, addSlot, setFallback } from "#test/support/programming.ts";
import { pairScreen } from "#test/support/screens.ts";
import { startVenue } from "#test/support/venue.ts";

const [TODAY, FRIDAY] = ["2026-03-03", "2026-03-06"];

/** It is 19:00 on a Tuesday. */
async function openRoom() {
  const venue = await startVenue();
  const { api } = venue;
  await api.call("PATCH /venue", { body: { timeZone: "Europe/Copenhagen" } });
  const { id, report } = await pairScreen(venue);
  const outlook = (date, time) => api.call("GET /screens/{id}/outlook", { id, query: { date, time } });
  return {
    ...venue,
    outlook,
    report,
    holder: async (date, time) => (await outlook(date, time)).tournament?.name ?? null,
    set: (settings) => api.call("PATCH /screens/{id}", { id, body: { settings } }),
  };
}

test("Friday at 21:00 names the winner, what it outranks and why, and its signs", async () => {
  const { api, outlook } = await openRoom();
  expect(await outlook(FRIDAY, "21:00")).toMatchObject({
    at: "2026-03-06T20:00:00.000Z",
    decidedBy: "slides",
    due: [],
  });
  await setFallback(api, await addPlaylist(api, "House"));
  await addSlot(api, await addPlaylist(api, "Late"), { weekdays: [5], start: "21:00", end: "02:00" });
  await addSlot(api, await addPlaylist(api, "Menu"));
  await addSlot(api, await addPlaylist(api, "Quiz"), {
    weekdays: [5],
    start: "21:00",
    end: "22:00",
    priority: 1,
  });
  await addSlot(api, await api.call("POST /playlists", { body: { name: "Draft" } }), { priority: 4 });
  const { due, ...friday } = await outlook(FRIDAY, "21:00");
  expect(friday).toMatchObject({ decidedBy: "calendar", signs: [{ name: "Late", seconds: 10 }] });
  expect(due.map(({ name, lostOn }) => [name, lostOn])).toEqual([
    ["Draft", "empty"],
    ["Late", null],
    ["Menu", "hours"],
    ["Quiz", "priority"],
    ["House", "fallback"],
  ]);
  expect((await outlook(FRIDAY, "20:59")).signs).toMatchObject([{ name: "Menu" }]);
});

test("an override holds until it ends, and a lock for good", async () => {
  const { api, outlook, set } = await openRoom();
  await api.call("POST /screens/override", { body: { view: "prizes", seconds: 600 } });
  expect(await outlook(TODAY, "19:09")).toMatchObject({ decidedBy: "override", view: "prizes" });
  expect(await outlook(TODAY, "19:10")).toMatchObject({ decidedBy: "slides", view: null });
  await set({ lock: "signage" });
  expect(await outlook(FRIDAY)).toMatchObject({ decidedBy: "lock", view: "signage" });
});

test("a planned event is expected from the lead time until its likely end, unless takeover is off", async () => {
  const { api, outlook, holder, set } = await openRoom();
  await planEvent(api);
  expect(await outlook(FRIDAY, "21:00")).toMatchObject({
    decidedBy: "tournament",
    tournament: { id: null, state: "planned", from: "2026-03-06T17:30:00.000Z" },
  });
  expect([await holder(FRIDAY, "18:29"), await holder("2026-03-07", "10:00")]).toEqual([null, null]);
  await set({ takeover: { isOn: false, leadMinutes: 30, lingerMinutes: 10 } });
  expect(await holder(FRIDAY, "21:00")).toBeNull();
});

test("a tournament with no start time has the screen from its first entry until a while after its end", async () => {
  const { api, holder, pass } = await openRoom();
  const { id } = await openTournament(api);
  expect(await holder()).toBeNull();
  const [ann, bo] = [await buyIn(api, id, "Ann"), await buyIn(api, id, "Bo")];
  expect(await holder()).toBe("Tuesday");
  await api.call("POST /tournaments/{id}/start", { id });
  expect([await holder(), await holder(TODAY, "19:30"), await holder(FRIDAY)]).toEqual([
    "Tuesday",
    "Tuesday",
    null,
  ]);
  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, bo, ann);
  pass(10 * 60_000 - 1);
  expect(await holder()).toBe("Tuesday");
  pass(1);
  expect(await holder()).toBeNull();
});

test("of two in play, it names the one that the screen shows, or else the newer", async () => {
  const { api, holder, report } = await openRoom();
  const main = await openTournament(api, { name: "Main", players: ["Ann", "Bo"], start: true });
  await openTournament(api, { name: "Side", players: ["Cy", "Di"], start: true });
  expect(await holder()).toBe("Side");
  await report({ tournamentId: main.id });
  expect(await holder()).toBe("Main");
});

test("a multi-day hands the screen back between its days", async () => {
  const { api, holder } = await openRoom();
  const { id } = await fromTemplate(api, "Multi-Flight");
  const [event, entries] = [under(api, id), [await buyIn(api, id, "Ann"), await buyIn(api, id, "Bo")]];
  await event.post("start");
  await event.post("days/stop");
  for (const { id: entryId } of entries)
    await event.put("days/{day}/bags/{entryId}", { stack: 30_000 }, { day: "1A", entryId });
  expect(await holder()).toBe("Multi-Flight");
  await event.post("days/close");
  expect(await holder()).toBeNull();
});

test("a screen that is given a tournament waits for that one", async () => {
  const { api, holder, set } = await openRoom();
  await openTournament(api, { players: 2, start: true });
  const { id } = await openTournament(api, { name: "Main", settings: { startsAt: "2026-03-06T18:00:00Z" } });
  await set({ tournamentId: id });
  expect([await holder(), await holder(FRIDAY, "18:30")]).toEqual([null, "Main"]);
});
