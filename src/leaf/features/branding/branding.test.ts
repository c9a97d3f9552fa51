import { expect, test } from "vitest";
import { MAX_SPONSORS, MAX_THEMES } from "#contract/themes.ts";
import { builtinThemes } from "#domain/screens/themes.ts";
import { refusal } from "#test/support/api.ts";
import { tiny, upload } from "#test/support/images.ts";
import { pairScreen } from "#test/support/screens.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, openSocket } from "#test/support/wire.ts";

const [dark] = builtinThemes;

async function studio() {
  const venue = await startVenue();
  const { api, url } = venue;
  return {
    ...venue,
    addTheme: (fields) => api.call("POST /themes", { body: { ...dark, name: "House", ...fields } }),
    addSponsor: (fields) =>
      api.call("POST /sponsors", {
        body: { name: "Brewery", imageId: null, views: ["clock"], showsAtBreaks: false, ...fields },
      }),
    image: async (access = "public") => (await upload(api, tiny.png, access)).id,
    isServed: async (id) => (await fetch(`${url}/api/v1/media/${id}`)).ok,
    async follow(topic) {
      const socket = await openSocket(url, `topic=${topic}`);
      return (expected) => eventually(() => expect(socket.views().at(-1).data).toMatchObject(expected));
    },
  };
}

test("the default theme reaches screens at once, outlasts a restart, and falls back when deleted", async () => {
  const { api, addTheme, follow, restart } = await studio();
  const shows = await follow("branding");
  await shows({ theme: { id: "dark", isDefault: true } });
  const { id } = await addTheme();
  await api.call("POST /themes/{id}/default", { id });
  await api.call("PATCH /themes/{id}", { id, body: { font: "barlow" } });
  await shows({ theme: { id, name: "House", font: "barlow", colors: dark.colors } });

  await restart();
  const defaults = async () => (await api.all("GET /themes")).filter(({ isDefault }) => isDefault);
  expect(await defaults()).toMatchObject([{ id, isBuiltin: false }]);
  await api.call("DELETE /themes/{id}", { id });
  expect(await defaults()).toMatchObject([{ id: "dark" }]);
  expect(await api.all("GET /audit", { query: { kind: "theme" } })).toHaveLength(4);
});

test("a screen keeps its own theme, until that is deleted", async () => {
  const { api, url, addTheme, follow } = await studio();
  const { id } = await addTheme();
  const { key } = await pairScreen({ url, api }, { settings: { themeId: id } });
  const shows = await follow(`screens/${key}`);
  await api.call("POST /themes/{id}/default", { id: "light" });
  await api.call("PATCH /themes/{id}", { id, body: { name: "Renamed" } });
  await shows({ theme: { name: "Renamed" } });
  await api.call("DELETE /themes/{id}", { id });
  await shows({ theme: { id: "light" } });
});

test("an image goes when it is replaced or its owner is deleted, and stays through other changes", async () => {
  const { api, addTheme, addSponsor, image, isServed, pass } = await studio();
  const ids = [await image(), await image(), await image(), await image()];
  const [logoId, backgroundId, imageId, newLogoId] = ids;
  const served = () => Promise.all(ids.map(isServed));
  const [theme, sponsor] = [await addTheme({ logoId, backgroundId }), await addSponsor({ imageId })];
  await api.call("PATCH /themes/{id}", { id: theme.id, body: { ...theme, logoId: newLogoId } });
  await api.call("PATCH /sponsors/{id}", { id: sponsor.id, body: { name: "Taxi" } });
  pass(25 * 60 * 60 * 1000);
  await image();
  expect(await served()).toEqual([false, true, true, true]);
  await api.call("DELETE /themes/{id}", { id: theme.id });
  await api.call("DELETE /sponsors/{id}", { id: sponsor.id });
  expect(await served()).toEqual([false, false, false, false]);
});

test("sponsors reach screens in the order that they were added, with each view once", async () => {
  const { api, addSponsor, follow } = await studio();
  const shows = await follow("branding");
  const added = [];
  for (const name of ["Zed", "<b>Alpha</b>", "Mid"]) added.push(await addSponsor({ name }));
  const body = { views: ["prizes", "clock", "prizes"], showsAtBreaks: true };
  await api.call("PATCH /sponsors/{id}", { id: added[0].id, body });
  await api.call("DELETE /sponsors/{id}", { id: added[2].id });
  await shows({ sponsors: [{ name: "Zed", views: ["clock", "prizes"], showsAtBreaks: true }, added[1]] });
});

test("a sponsor moves to any place in the order, and screens follow", async () => {
  const { api, addSponsor, follow, journalLength } = await studio();
  const shows = await follow("branding");
  const ids = {};
  for (const name of "ABCD") ids[name] = (await addSponsor({ name })).id;
  await api.call("DELETE /sponsors/{id}", { id: ids.B });
  const move = (name, position) =>
    api.call("POST /sponsors/{id}/move", { id: ids[name], body: { position } });
  const before = journalLength();
  for (const [name, position, order] of [
    ["D", 1, "DAC"],
    ["D", 2, "ADC"],
    ["A", MAX_SPONSORS, "DCA"],
    ["A", 3, "DCA"],
  ]) {
    await move(name, position);
    await shows({ sponsors: [...order].map((name) => ({ name })) });
  }
  expect((await refusal(move("A", 0))).errors).toMatchObject([{ path: "position" }]);
  expect(await refusal(move("B", 1))).toMatchObject({ code: "sponsor_not_found" });
  expect(journalLength()).toBe(before + 3);
});

test("a bad theme or sponsor is refused at its field, and changes nothing", async () => {
  const { api, addTheme, addSponsor, image, isServed, journalLength } = await studio();
  const [used, free, photo] = [await image(), await image(), await image("private")];
  const { id } = await addTheme({ logoId: used });
  const patch = (body) => api.call("PATCH /themes/{id}", { id, body });
  const before = journalLength();
  const scenarios = [
    ["name", () => addTheme({ name: " " })],
    ["colors.text", () => addTheme({ colors: { ...dark.colors, text: "red;display:none" } })],
    ["font", () => addTheme({ font: "Comic Sans" })],
    ["backgroundStrength", () => addTheme({ backgroundStrength: 101 })],
    ["logoId", () => addTheme({ logoId: used })],
    ["logoId", () => addTheme({ logoId: photo })],
    ["backgroundId", () => patch({ logoId: free, backgroundId: "none" })],
    ["imageId", () => addSponsor({ imageId: photo })],
    ["views.0", () => addSponsor({ views: ["bar"] })],
  ];
  for (const [path, attempt] of scenarios)
    expect((await refusal(attempt())).errors).toMatchObject([{ path }]);
  for (const route of ["PATCH /themes/{id}", "DELETE /themes/{id}"]) {
    expect(await refusal(api.call(route, { id: "dark" }))).toMatchObject({ code: "builtin_read_only" });
    expect(await refusal(api.call(route, { id: "none" }))).toMatchObject({ code: "theme_not_found" });
  }
  expect([journalLength(), await isServed(used), await isServed(photo)]).toEqual([before, true, false]);
  expect(await patch({ logoId: free })).toMatchObject({ logoId: free });
});

test("themes and sponsors have limits", async () => {
  const { addTheme, addSponsor } = await studio();
  for (let count = 0; count < MAX_THEMES; count++) await addTheme();
  for (let count = 0; count < MAX_SPONSORS; count++) await addSponsor();
  expect(await refusal(addTheme())).toMatchObject({ code: "too_many_themes" });
  expect(await refusal(addSponsor())).toMatchObject({ code: "too_many_sponsors" });
});
