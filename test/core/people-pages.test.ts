import { expect, test } from "vitest";
import { bust, refusal } from "../support/api.ts";
import { openLeague, playNight } from "../support/history.ts";
import { tiny } from "../support/images.ts";
import { startCore, synced } from "./support/core.ts";
import { backupOf, restore } from "./support/link.ts";
import { linkPlayer, signUp } from "./support/people.ts";

const NAME = "Ann <b>Zylberqvist";

/** She has won at one venue, in euros, and lost at another, in yen, whose league is private. */
async function withCareer() {
  const core = await startCore();
  const ann = await signUp(core, NAME, { handle: "quiet.handle", email: "ann@example.com" });
  const venues = [];
  for (const [name, currency, field, league] of [
    ["The Anchor", "EUR", ["Ann", "Bo Other"], { name: "Kettle League", isPublic: true }],
    ["Club Tora", "JPY", ["Bo Other", "Cy", "Ann"], { name: "Back Room", isPublic: false }],
  ]) {
    const leaf = await core.addVenue(name);
    await leaf.api.call("PATCH /venue", { body: { currency } });
    const { leagueId } = await openLeague(leaf.api, {}, league);
    const settings = {
      leagueIds: [leagueId],
      buyIn: { amount: 3700, rake: [] },
      payouts: { basisPoints: [10_000], roundingUnit: 1 },
    };
    leaf.pass(venues.length * 60_000);
    const night = await playNight(leaf.api, field, settings, `${currency} Freezeout`);
    const { playerId } = night.entries[field.indexOf("Ann")];
    await linkPlayer(core, leaf, playerId, ann);
    venues.push({ ...leaf, night, playerId, leagueId, settings });
  }
  return { core, ann, venues };
}

test("a career adds up over venues, follows corrections and restores, and is exported whole", async () => {
  const { core, ann, venues } = await withCareer();
  const [anchor] = venues;
  const { api, night, playerId } = anchor;
  const places = async () =>
    (await ann.api.all("GET /me/history")).map(({ venueName, place }) => `${venueName} ${place}`);
  const ranks = async () =>
    (await ann.api.all("GET /me/standings")).map(
      (each) => `${each.name} ${each.rank}/${each.of} ${each.points}`,
    );
  expect(await places()).toEqual(["Club Tora 3", "The Anchor 1"]);
  expect(await ranks()).toEqual(["Back Room 3/3 1", "Kettle League 1/2 2"]);
  const [{ points: _, ...asAtVenue }] = await api.all("GET /players/{id}/history", { id: playerId });
  expect((await ann.api.all("GET /me/history"))[1]).toEqual({ ...asAtVenue, venueName: "The Anchor" });
  expect(await ann.api.call("GET /me/statistics")).toMatchObject({
    ...{ played: 2, wins: 1, knockouts: 1, averagePlace: 2 },
    money: [
      { currency: { code: "JPY" }, spent: 3700, won: 0 },
      { currency: { code: "EUR" }, spent: 3700, won: 7400 },
    ],
  });

  const backup = await backupOf(anchor);
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", {
    id: night.id,
    actionId: night.lastBust,
  });
  await bust(api, night.id, night.entries[0], night.entries[1]);
  await expect.poll(places).toEqual(["Club Tora 3", "The Anchor 2"]);
  await expect.poll(ranks).toEqual(["Back Room 3/3 1", "Kettle League 2/2 1"]);
  await restore(anchor, backup);
  await expect.poll(places).toEqual(["Club Tora 3", "The Anchor 1"]);
  await expect.poll(ranks).toEqual(["Back Room 3/3 1", "Kettle League 1/2 2"]);

  await api.call("PATCH /players/{id}", { id: playerId, body: { notes: "Comes with Bo Other" } });
  await ann.api.call("PUT /me/photo", { file: new Blob([tiny.png]) });
  const photo = `data:image/png;base64,${tiny.png.toString("base64")}`;
  await expect.poll(async () => (await ann.api.call("GET /me/export")).venues[1].photo).toBe(photo);
  const exported = await ann.api.call("GET /me/export");
  expect(exported).toMatchObject({
    profile: { handle: "quiet.handle", email: "ann@example.com", photo },
    venues: [
      { venueName: "Club Tora" },
      { playerIds: [playerId], record: { name: NAME, notes: "Comes with [someone else]" } },
    ],
    ...{ sessions: [{}], history: [{}, {}], standings: [{}, {}], statistics: { played: 2 } },
  });
  expect(exported.venues[1].events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["created", "entered", "busted"]),
  );
  for (const others of ["Bo Other", night.entries[1].playerId, night.entries[1].id, "argon2"])
    expect(JSON.stringify(exported)).not.toContain(others);

  const find = async (handle) =>
    (await core.admin.call("POST /admin/people/find", { body: { handle } })).items;
  expect([await find("quiet"), await find("Quiet.Handle")]).toMatchObject([
    [],
    [{ id: ann.id, links: [{}, {}] }],
  ]);
  expect(await core.admin.call("GET /admin/people/{id}/export", ann)).toEqual({
    ...exported,
    at: expect.any(String),
  });
  expect((await core.admin.call("GET /admin/activity")).items[0].what).toBe("Exported a Felt profile");
  expect(await refusal(ann.api.call("GET /admin/people/{id}/export", ann))).toMatchObject({ status: 401 });

  await api.call("PATCH /leagues/{id}", { id: anchor.leagueId, body: { name: "Teapot League" } });
  await synced(api);
  expect(await ranks()).toEqual(["Back Room 3/3 1", "Teapot League 1/2 2"]);
  expect(core.errors).toEqual([]);
});

test("the public page shows what is switched on, in every combination, and nothing else", async () => {
  const { core, ann } = await withCareer();
  await ann.api.call("PUT /me/photo", { file: new Blob([tiny.png]) });
  const get = (path) => fetch(core.url + path).then(async (reply) => [reply.status, await reply.text()]);
  const photoPath = `/api/v1/pages/${ann.pagePath.slice(3)}/photo`;
  const show = (visibility) => ann.api.call("PATCH /me", { body: { visibility } });
  const signs = {
    name: ["Zylberqvist"],
    photo: [photoPath],
    history: ["EUR Freezeout", "Club Tora", "3 Mar 2026"],
    statistics: ["Final tables"],
    money: ["€37", "¥3,700"],
    standings: ["Kettle League"],
  };
  const parts = Object.keys(signs);

  await show(Object.fromEntries(parts.map((part) => [part, true])));
  expect(await get(ann.pagePath)).toEqual(await get("/p/0123456789abcdef0123"));
  expect([(await get(ann.pagePath))[0], (await get(photoPath))[0], (await get("/p/%00"))[0]]).toEqual([
    404, 404, 404,
  ]);

  for (let bits = 0; bits < 2 ** parts.length; bits++) {
    const visibility = Object.fromEntries(parts.map((part, at) => [part, Boolean(bits & (1 << at))]));
    await show({ ...visibility, page: true });
    const [, page] = await get(ann.pagePath);
    for (const part of parts)
      for (const sign of signs[part])
        expect(page.includes(sign), `${sign} with ${JSON.stringify(visibility)}`).toBe(visibility[part]);
    for (const never of ["<b>", "quiet.handle", "ann@example.com", "Back Room", "Bo Other", ann.id])
      expect(page).not.toContain(never);
    expect((await get(photoPath))[0]).toBe(visibility.photo ? 200 : 404);
  }
  await ann.api.call("PATCH /me", { body: { nameChoice: "hidden" } });
  expect((await get(ann.pagePath))[1]).not.toContain("Zylberqvist");
  expect(core.errors).toEqual([]);
});
