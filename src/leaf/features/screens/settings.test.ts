import { expect, test } from "vitest";
import { refusal } from "#test/support/api.ts";
import { pairScreen, watchScreens } from "#test/support/screens.ts";
import { startVenue } from "#test/support/venue.ts";

async function twoRooms() {
  const venue = await startVenue();
  const { api } = venue;
  return {
    ...venue,
    stage: await pairScreen(venue, { name: "Stage", group: "Hall" }),
    door: await pairScreen(venue, { name: "Door", group: "hall" }),
    taps: await pairScreen(venue, { name: "Taps", group: "Bar" }),
    edit: ({ id }, body) => api.call("PATCH /screens/{id}", { id, body }),
    override: (body) => api.call("POST /screens/override", { body }),
    speakers: async () =>
      (await api.all("GET /screens"))
        .filter(({ settings }) => settings.playsSound)
        .map(({ group, name }) => `${group}: ${name}`),
  };
}

test("one screen in each group plays sound, however screens are paired, chosen and moved", async () => {
  const { stage, door, taps, edit, speakers } = await twoRooms();
  expect([door.record.group, await speakers()]).toEqual(["Hall", ["Bar: Taps", "Hall: Stage"]]);
  await edit(door, { settings: { playsSound: true } });
  expect(await speakers()).toEqual(["Bar: Taps", "Hall: Door"]);
  expect((await stage.brief()).settings.playsSound).toBe(false);
  await edit(taps, { group: "HALL" });
  expect(await speakers()).toEqual(["Hall: Door"]);
  await edit(door, { settings: { playsSound: false } });
  await edit(door, { name: "Porch" });
  expect(await speakers()).toEqual([]);
});

test("a change reaches its own screen alone, and leaves the other settings be", async () => {
  const { api, stage, door, edit } = await twoRooms();
  await door.caughtUp();
  const heard = door.views().length;
  await edit(stage, { settings: { layout: "bar" } });
  await edit(stage, { settings: { themeId: "light" } });
  expect(await stage.brief()).toMatchObject({
    theme: { name: "Light" },
    settings: { layout: "bar", playsSound: true },
  });
  await door.caughtUp();
  expect(door.views()).toHaveLength(heard);
  expect(JSON.stringify(await api.call("GET /audit"))).toContain("Changed screen Stage: layout");
});

test("a bad setting is refused by name, and nothing of the edit is kept", async () => {
  const { stage, edit, journalLength } = await twoRooms();
  const slide = { view: "clock", seconds: 30, when: "always" };
  const before = journalLength();
  for (const [settings, path] of [
    [{ slides: [] }, "settings.slides"],
    [{ slides: Array(21).fill(slide) }, "settings.slides"],
    [{ slides: [{ ...slide, seconds: 4 }] }, "settings.slides.0.seconds"],
    [{ themeId: "none" }, "settings.themeId"],
    [{ welcome: { headline: "x".repeat(81), message: "" } }, "settings.welcome.headline"],
  ])
    expect((await refusal(edit(stage, { name: "New", settings }))).errors).toMatchObject([{ path }]);
  expect((await refusal(edit(stage, { name: " " }))).errors).toMatchObject([{ path: "name" }]);
  expect((await refusal(edit(stage, { settings: { tournamentId: "none" } }))).code).toBe(
    "tournament_not_found",
  );
  expect([journalLength(), (await stage.brief()).name]).toEqual([before, "Stage"]);
});

test("an override passes over a locked screen, and ends on time for screens and console alike", async () => {
  const venue = await twoRooms();
  const { stage, door, taps, edit, override, pass } = venue;
  const registry = await watchScreens(venue);
  const overridden = async () =>
    (await registry()).items.filter((each) => each.override).map(({ name }) => name);
  await edit(door, { settings: { lock: "welcome" } });
  expect((await override({ view: "seating", seconds: 60 })).screenIds).toEqual([taps.id, stage.id]);
  await override({ screenIds: [taps.id], view: "prizes", seconds: 120 });
  expect((await stage.brief()).override).toEqual({ view: "seating", until: "2026-03-03T18:01:00.000Z" });

  // By now the screens have gone silent, so nothing but the time changes the registry.
  pass(59_999);
  expect(await overridden()).toEqual(["Taps", "Stage"]);
  pass(1);
  expect([await overridden(), (await stage.brief()).override]).toEqual([["Taps"], null]);
  pass(60_000);
  expect(await overridden()).toEqual([]);
});

test("an override with no end outlives a restart, and one that names an unknown screen reaches none", async () => {
  const { api, stage, override, restart } = await twoRooms();
  const overrides = async () => (await api.all("GET /screens")).flatMap((each) => each.override ?? []);
  const refused = await refusal(override({ screenIds: [stage.id, "none"], view: "prizes" }));
  expect([refused.code, await overrides()]).toEqual(["screen_not_found", []]);
  await override({ screenIds: [stage.id], view: "prizes" });
  await restart((machine) => machine.reboot(3_600_000));
  expect(await overrides()).toEqual([{ view: "prizes", until: null }]);
  await override({ view: null });
  expect(await overrides()).toEqual([]);
});
