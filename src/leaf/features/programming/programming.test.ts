import { expect, test } from "vitest";
import { programmingTopics } from "#contract/programming.ts";
import { refusal } from "#test/support/api.ts";
import { DAY_MS, HOUR_MS } from "#test/support/lobby.ts";
import { addPictureSign, addPlaylist, addSlot, setFallback } from "#test/support/programming.ts";
import { newKey, pairScreen } from "#test/support/screens.ts";
import { startVenue } from "#test/support/venue.ts";
import { uploadVideo } from "#test/support/videos.ts";
import { openSocket } from "#test/support/wire.ts";

const EMPTY = { spans: [], playlists: [], signs: [] };
const FRIDAY_NIGHT = { weekdays: [5], start: "20:00", end: "02:00" };

/** It is 18:00 UTC on Tuesday 3 March 2026. */
async function openRoom() {
  const venue = await startVenue();
  await venue.api.call("PATCH /venue", { body: { timeZone: "Europe/Copenhagen" } });
  const bar = await pairScreen(venue, { name: "Bar TV", group: "Bar" });
  const hall = await pairScreen(venue, { name: "Hall TV", group: "Hall" });
  return { ...venue, bar, hall };
}

async function watch(url, key) {
  const live = await openSocket(url, `topic=screens/${key}/programme`);
  async function programme() {
    await live.caughtUp();
    await live.caughtUp();
    return programmingTopics["screens/{key}/programme"].view.parse(live.views().at(-1).data);
  }
  await programme();
  return Object.assign(programme, { sent: () => live.views().length });
}

test("a playlist keeps its order, gives a video its own length, and loses a deleted sign", async () => {
  const { api, url, bar, restart } = await openRoom();
  const content = { type: "media", kind: "video", mediaId: (await uploadVideo(api)).id };
  const [reel, menu] = [
    await api.call("POST /signs", { body: { name: "Reel", content } }),
    await addPictureSign(api, "Menu"),
  ];
  const items = [{ signId: menu.id }, { signId: reel.id }, { signId: menu.id, seconds: 30 }];
  const playlist = await api.call("POST /playlists", { body: { name: "Loop", items } });
  expect(playlist.items.map(({ seconds }) => seconds)).toEqual([10, 2, 30]);
  await addSlot(api, playlist);
  await restart();
  const programme = await watch(url, bar.key);
  expect((await programme()).playlists).toEqual([{ id: playlist.id, items: playlist.items }]);

  await api.call("DELETE /signs/{id}", { id: menu.id });
  const { bundle } = await api.call("PATCH /signs/{id}", {
    id: reel.id,
    body: { content: { ...content, fit: "cover" } },
  });
  expect(bundle).not.toBe(reel.bundle);
  expect(await programme()).toMatchObject({
    playlists: [{ items: [{ signId: reel.id, seconds: 2 }] }],
    signs: [{ id: reel.id, bundle }],
  });
});

test("a programme holds one screen's slots by rank, and follows its group and the time zone", async () => {
  const { api, url, bar, hall } = await openRoom();
  const [drinks, house] = [await addPlaylist(api, "Drinks"), await addPlaylist(api, "House")];
  await addSlot(api, await api.call("POST /playlists", { body: { name: "Empty" } }));
  const [onBar, onHall, unpaired] = [
    await watch(url, bar.key),
    await watch(url, hall.key),
    await watch(url, newKey()),
  ];
  await addSlot(api, drinks, { ...FRIDAY_NIGHT, target: { kind: "groups", groups: ["bar"] } });
  const friday = {
    from: "2026-03-06T19:00:00.000Z",
    until: "2026-03-07T01:00:00.000Z",
    playlistIds: [drinks.id],
  };
  expect([(await onBar()).spans, await onHall()]).toEqual([[friday], EMPTY]);

  await api.call("PATCH /screens/{id}", { id: hall.id, body: { group: "Bar" } });
  expect((await onHall()).spans).toEqual([friday]);
  await api.call("PATCH /venue", { body: { timeZone: "America/New_York" } });
  await expect.poll(async () => (await onBar()).spans[0].from).toBe("2026-03-07T01:00:00.000Z");
  await setFallback(api, house);
  expect((await onBar()).spans.map(({ playlistIds }) => playlistIds)).toEqual([
    [house.id],
    [drinks.id, house.id],
    [house.id],
  ]);
  expect(await unpaired()).toEqual(EMPTY);
  await api.call("DELETE /screens/{id}", { id: hall.id });
  expect(await onHall()).toEqual(EMPTY);
});

test("an idle screen hears once a day, always has a week ahead, and follows a corrected clock", async () => {
  const { api, url, bar, hall, pass, machine } = await openRoom();
  const house = await addPlaylist(api, "House");
  await setFallback(api, house);
  const programme = await watch(url, bar.key);
  async function expectAWeek() {
    const [{ from, until }] = (await programme()).spans;
    expect(Date.parse(from)).toBeLessThan(machine.wallMs());
    expect(Date.parse(until)).toBeGreaterThan(machine.wallMs() + 7 * DAY_MS);
  }
  await api.call("PATCH /playlists/{id}", { id: house.id, body: { name: "Renamed" } });
  await addSlot(api, await addPlaylist(api, "Other"), { target: { kind: "screens", screenIds: [hall.id] } });
  for (let hour = 0; hour < 48; hour++) {
    pass(HOUR_MS);
    await expectAWeek();
  }
  expect(programme.sent()).toBe(3);
  machine.stepWallClock(-400 * DAY_MS);
  pass(0);
  await expectAWeek();
});

test("deleting a playlist takes its slots and fallbacks with it, and the audit trail tells", async () => {
  const { api, bar } = await openRoom();
  const [drinks, house] = [await addPlaylist(api, "Drinks"), await addPlaylist(api, "House")];
  const [slot, other] = [await addSlot(api, drinks), await addSlot(api, house)];
  await api.call("PATCH /signage/slots/{id}", { id: slot.id, body: { priority: 3 } });
  await setFallback(api, house, "group", "BAR");
  expect(await setFallback(api, drinks, "group", "bar")).toEqual({
    items: [{ scope: "group", key: bar.record.group, playlistId: drinks.id }],
  });
  await api.call("DELETE /playlists/{id}", { id: drinks.id });
  expect([await api.all("GET /signage/slots"), await api.all("GET /signage/fallbacks")]).toEqual([
    [other],
    [],
  ]);
  const trail = await api.all("GET /audit", { query: { kind: "slot" } });
  expect(trail.map(({ summary }) => summary).slice(0, 5)).toEqual([
    "Deleted slot Fallback for Bar",
    "Deleted slot Drinks",
    "Changed slot Fallback for Bar: playlist",
    "Added slot Fallback for Bar",
    "Changed slot Drinks: priority",
  ]);
});

test("a bad slot, playlist or fallback is refused at its field, and changes nothing", async () => {
  const { api, bar, journalLength } = await openRoom();
  const house = await addPlaylist(api, "House");
  const before = journalLength();
  const slot = (body) => () => addSlot(api, house, body);
  const playlist = (item) => () =>
    api.call("PATCH /playlists/{id}", { id: house.id, body: { items: [item] } });
  for (const [path, call] of [
    ["weekdays", slot({ weekdays: [] })],
    ["weekdays", slot({ weekdays: [1], firstDate: "2026-03-03", lastDate: "2026-03-08" })],
    ["end", slot({ end: "24:00" })],
    ["firstDate", slot({ firstDate: "2026-02-30" })],
    ["lastDate", slot({ firstDate: "2026-03-04", lastDate: "2026-03-03" })],
    ["priority", slot({ priority: 5 })],
    ["target.groups", slot({ target: { kind: "groups", groups: ["Cellar"] } })],
    ["target.screenIds", slot({ target: { kind: "screens", screenIds: [] } })],
    ["target.screenIds", slot({ target: { kind: "screens", screenIds: [bar.id, "none"] } })],
    ["items.0.signId", playlist({ signId: "none" })],
    ["items.0.seconds", playlist({ ...house.items[0], seconds: 0 })],
    ["key", () => setFallback(api, house, "screen", "none")],
    ["date", () => api.call("GET /screens/{id}/outlook", { id: bar.id, query: { date: "0001-01-01" } })],
  ])
    expect((await refusal(call())).errors, path).toMatchObject([{ path }]);
  expect(await refusal(addSlot(api, { id: "none" }))).toMatchObject({ code: "playlist_not_found" });
  expect(journalLength()).toBe(before);
});

test("a slot can still be changed after its screen is unpaired", async () => {
  const { api, bar } = await openRoom();
  const { id } = await addSlot(api, await addPlaylist(api, "House"), {
    target: { kind: "screens", screenIds: [bar.id] },
  });
  await api.call("DELETE /screens/{id}", { id: bar.id });
  expect(await api.call("PATCH /signage/slots/{id}", { id, body: { start: "10:00" } })).toMatchObject({
    start: "10:00",
    end: "00:00",
  });
});

test("showing a sign joins the slot with the same screens and times, and never spreads to others", async () => {
  const { api, bar, hall } = await openRoom();
  const [menu, promo, quiz] = await Promise.all(
    ["Menu", "Promo", "Quiz"].map((name) => addPictureSign(api, name)),
  );
  const show = ({ id }, body) => api.call("POST /signs/{id}/show", { id, body });
  const target = { kind: "screens", screenIds: [bar.id] };
  const first = await show(menu, { target });
  await show(promo, { target });
  expect(await show(promo, { target })).toEqual({
    ...first,
    playlist: {
      ...first.playlist,
      name: "Bar TV",
      items: [menu, promo].map(({ id }) => ({ signId: id, seconds: 10 })),
    },
  });
  expect(await show(quiz, FRIDAY_NIGHT)).toMatchObject({
    playlist: { name: "All screens, 20:00–02:00" },
    outrankedOn: [],
  });
  expect(await show(quiz, {})).toMatchObject({ outrankedOn: [bar.id] });
  await setFallback(api, first.playlist, "screen", hall.id);
  expect((await show(quiz, { target })).playlist).toMatchObject({
    name: "Bar TV (2)",
    items: [{ signId: quiz.id }],
  });
});
