import { expect, test, vi } from "vitest";
import { refusal } from "../support/api.ts";
import { erase, foundIn, foundUnder, whenSwept } from "../support/erasure.ts";
import { openLeague, playNight } from "../support/history.ts";
import { tiny, upload, withExif } from "../support/images.ts";
import { scratchFolder, startVenue } from "../support/venue.ts";
import { startCore, synced } from "./support/core.ts";
import { backupOf, restoreInto } from "./support/link.ts";
import { cutOff, linkPlayer, offerFor, PASSWORD, playerAt, signUp } from "./support/people.ts";
import { foundInSealed, foundInTables } from "./support/searches.ts";

const NAME = "Ottoline Zylberqvist";
const MARK = Buffer.from("a picture of nobody else");
const PHOTO = withExif(tiny.jpeg, 1, MARK);
const WORDS = ["Ottoline", "Zylberqvist", "kwyjibo", "Vexmoth", MARK];
const CANARY = "Canaryquux";

const eraseMe = ({ api }, reach, password = PASSWORD) =>
  api.call("POST /me/erasure", { body: { reach, password } });
const becomes = (leaf, id, expected) => expect.poll(() => playerAt(leaf, id)).toMatchObject(expected);
const recordAt = (core, { id: venueId }, id) =>
  core.platform.db.asPlatform((tx) => core.records.get(tx, venueId, "player", id));
const wordsIn = (found) => [...new Set(found.map((each) => each.split(": ")[1]))].sort();
const merge = ({ api }, id, duplicateId) =>
  api.call("POST /players/{id}/merges", { id, body: { duplicateId } });
const unmerge = ({ api }, id, duplicateId) =>
  api.call("DELETE /players/{id}/merges/{duplicateId}", { id, duplicateId });

async function settle({ api }, { id }) {
  for (const { playerId, prize: amount } of await api.all("GET /tournaments/{id}/results", { id }))
    if (amount > 0)
      await api.call("POST /tournaments/{id}/payments", {
        id,
        body: { playerId, amount, direction: "payOut" },
      });
}

test("an erasure on Core reaches a Leaf that was offline and one restored later, and leaves only the totals", async () => {
  const core = await startCore();
  // The stream drops each batch once it is committed, so they are kept here as well.
  const batches = [];
  const nats = await vi.waitUntil(core.platform.nats.core.current);
  nats.subscribe("venue.*.journal", { callback: (_, { data }) => batches.push(Buffer.from(data)) });
  const her = await signUp(core, NAME, { nickname: "Vexmoth", email: "kwyjibo@example.com" });
  await her.api.call("PUT /me/photo", { file: new Blob([PHOTO]) });
  await her.api.call("PATCH /me", { body: { visibility: { page: true, name: true, photo: true } } });

  async function venueWithHer(name, field) {
    const leaf = await core.addVenue(name);
    const { leagueId } = await openLeague(leaf.api);
    // A title does go to Core in the clear, which shows that each search can find what is there.
    const night = await playNight(leaf.api, field, { leagueIds: [leagueId] }, CANARY);
    const { playerId: id } = night.entries[field.indexOf(NAME)];
    await leaf.api.call("PUT /players/{id}/photo", {
      id,
      body: { mediaId: (await upload(leaf.api, PHOTO)).id },
    });
    await linkPlayer(core, leaf, id, her, { sharesContacts: true });
    await becomes(leaf, id, { nickname: "Vexmoth" });
    await synced(leaf.api);
    return { ...leaf, night, herId: id };
  }
  const [anchor, tora] = [
    await venueWithHer("The Anchor", [NAME, "Bo"]),
    await venueWithHer("Club Tora", ["Cy", NAME]),
  ];
  const backup = await backupOf(tora);
  const totals = () => core.sql("SELECT * FROM night_results ORDER BY 1, 2, 3");
  const totalsBefore = await totals();
  const answers = async () => {
    const asked = [
      fetch(core.url + her.pagePath).then((reply) => reply.text()),
      fetch(`${core.url}/api/v1/pages/${her.pagePath.slice(3)}/photo`).then((reply) => reply.text()),
      her.api.call("GET /me/export"),
      core.admin.call("GET /admin/people/{id}/export", her),
      core.admin.call("POST /admin/people/find", { body: { handle: her.handle } }),
      core.admin.call("GET /admin/activity"),
      core.admin.call("GET /admin/venues"),
    ];
    return JSON.stringify(await Promise.allSettled(asked));
  };
  const everything = ["Ottoline", "Vexmoth", "Zylberqvist", "kwyjibo", "the photo"];
  for (const { dataDir } of [anchor, tora]) expect(wordsIn(foundUnder(dataDir, WORDS))).toEqual(everything);
  expect(foundIn(await answers(), WORDS).sort()).toEqual(everything);
  const sealedIn = new Set((await foundInSealed(core, WORDS)).map((each) => each.split(".")[0]));
  expect([...sealedIn].sort()).toEqual([
    "deliveries",
    "delivery_media",
    "people",
    "people_photos",
    "record_media",
    "records",
  ]);

  const mend = await cutOff(tora);
  await tora.api.call("PATCH /players/{id}", { id: tora.herId, body: { notes: "Ottoline came by" } });
  expect(await refusal(eraseMe(her, "everywhere", "not the password"))).toMatchObject({
    errors: [{ path: "password" }],
  });
  expect(await eraseMe(her, "everywhere")).toEqual({ told: ["Club Tora", "The Anchor"], outOfReach: [] });

  async function expectNothingOnCore() {
    expect(await foundInSealed(core, WORDS)).toEqual([]);
    expect(await foundInTables(core, [...WORDS, her.id, CANARY])).toEqual([CANARY]);
    expect(foundIn(await answers(), WORDS)).toEqual([]);
    expect(await totals()).toEqual(totalsBefore);
  }
  await expectNothingOnCore();
  expect(await refusal(her.api.call("GET /me"))).toMatchObject({ status: 401 });

  // The Anchor still owes her the prize.
  await expect
    .poll(async () => (await anchor.api.call("GET /core")).core.waiting)
    .toMatchObject([{ why: expect.stringMatching(/are owed/) }]);
  await synced(anchor.api);
  expect(await playerAt(anchor, anchor.herId)).toMatchObject({ name: NAME, feltProfile: null });
  await expectNothingOnCore();
  expect(await refusal(offerFor(anchor, anchor.herId))).toMatchObject({ code: "player_erased" });
  await settle(anchor, anchor.night);

  async function expectErasedAt(leaf, id) {
    await becomes(leaf, id, { isErased: true });
    await whenSwept(leaf.api);
    await synced(leaf.api);
    expect(foundUnder(leaf.dataDir, WORDS)).toEqual([]);
    expect(await leaf.api.call("GET /players/{id}/statistics", { id })).toMatchObject({ played: 1 });
    await expectNothingOnCore();
  }
  await expectErasedAt(anchor, anchor.herId);
  expect(await playerAt(tora, tora.herId)).toMatchObject({ name: NAME });
  await settle(tora, tora.night);
  await mend();
  await expectErasedAt(tora, tora.herId);

  // On a new box, which knows of no erasure.
  const box = { dataDir: scratchFolder(), machine: tora.machine };
  await restoreInto(box, backup);
  expect(wordsIn(foundUnder(box.dataDir, WORDS))).toEqual(everything);
  const restored = await startVenue(box);
  await settle(restored, tora.night);
  await expectErasedAt(restored, tora.herId);

  expect(foundIn(Buffer.concat(batches), [...WORDS, CANARY])).toEqual([CANARY]);
  const found = foundUnder(core.servers.dir, [...WORDS, CANARY, "venue.*.journal"]);
  expect(wordsIn(found)).toEqual([CANARY, "venue.*.journal"]);
  expect(found).toContainEqual(expect.stringMatching(/pg_wal.*Canaryquux/));
  expect(found).toContainEqual(expect.stringMatching(/jetstream/));
  expect(core.errors).toEqual([]);
});

test("a venue's own erasure leaves the profile, and deleting only the profile leaves the venues", async () => {
  const core = await startCore();
  const [anchor, tora] = [await core.addVenue("The Anchor"), await core.addVenue("Club Tora")];
  const her = await signUp(core, NAME, { email: "kwyjibo@example.com" });
  const ids = [];
  for (const leaf of [anchor, tora]) {
    ids.push((await playNight(leaf.api, [NAME, "Bo"])).entries[0].playerId);
    await linkPlayer(core, leaf, ids.at(-1), her, { sharesContacts: true });
  }
  await erase(anchor.api, ids[0]);
  await expect.poll(() => her.api.all("GET /me/history")).toMatchObject([{ venueName: "Club Tora" }]);
  await her.api.call("PATCH /me", { body: { nickname: "Vexmoth" } });
  await becomes(tora, ids[1], { nickname: "Vexmoth", email: "kwyjibo@example.com" });
  expect(foundUnder(anchor.dataDir, WORDS)).toEqual([]);

  const body = { reach: "profile" };
  expect(await core.admin.call("POST /admin/people/{id}/erasure", { ...her, body })).toEqual({
    told: [],
    outOfReach: [],
  });
  await becomes(tora, ids[1], { name: NAME, email: null, feltProfile: null, isErased: false });
  expect(await core.sql("SELECT id FROM people")).toEqual([]);
  expect(await recordAt(core, tora, ids[1])).toMatchObject({ name: NAME });
  expect((await signUp(core, NAME)).id).not.toBe(her.id);
  expect(core.errors).toEqual([]);
});

test("an erasure takes every record of theirs and nobody else's, whatever was merged while Core could not see", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const add = async (name) => (await leaf.api.call("POST /players", { body: { name } })).id;
  const names = ["Own", "Known Duplicate", "Late Duplicate", "Parted Early", "Parted Late", "Linked Late"];
  const ids = [];
  for (const name of names) ids.push(await add(name));
  const [own, known, late, partedEarly, partedLate, linkedLate] = ids;
  const [her, other] = [await signUp(core, NAME), await signUp(core, "Other Person")];
  await linkPlayer(core, leaf, own, her);
  await becomes(leaf, own, { name: NAME });
  await merge(leaf, own, partedEarly);
  const backup = await backupOf(leaf);
  await unmerge(leaf, own, partedEarly);
  for (const id of [known, partedLate]) await merge(leaf, own, id);
  const { code } = await offerFor(leaf, linkedLate);

  const mend = await cutOff(leaf);
  await unmerge(leaf, own, partedLate);
  await merge(leaf, own, late);
  await merge(leaf, linkedLate, own);
  await eraseMe(her, "everywhere");
  await other.api.call("POST /me/links", { body: { code } });
  await mend();

  const expected = [
    "Erased player",
    "Erased player",
    "Erased player",
    "Parted Early",
    "Parted Late",
    "Other Person",
  ];
  async function expectNames(box) {
    await expect
      .poll(() => Promise.all(ids.map(async (id) => (await playerAt(box, id)).name)))
      .toEqual(expected);
    const onCore = async (id) => (await recordAt(core, leaf, id)).name ?? "Erased player";
    await expect.poll(() => Promise.all(ids.map(onCore))).toEqual(expected);
    await synced(box.api);
    expect(await foundInSealed(core, WORDS)).toEqual([]);
  }
  await expectNames(leaf);

  // This backup has her merged with someone who later proved to be another person.
  const box = { dataDir: scratchFolder(), machine: leaf.machine };
  await restoreInto(box, backup);
  await expectNames(await startVenue(box));
  expect(core.errors).toEqual([]);
});

test("a barred player's erasure waits for staff", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const { id } = await leaf.api.call("POST /players", { body: { name: NAME } });
  const her = await signUp(core, NAME);
  await linkPlayer(core, leaf, id, her);
  await leaf.api.call("PUT /players/{id}/bar", { id, body: { reason: "Cheated" } });
  await eraseMe(her, "everywhere");
  await expect
    .poll(async () => (await leaf.api.call("GET /core")).core.waiting)
    .toMatchObject([{ why: expect.stringContaining("They are barred") }]);
  expect(await playerAt(leaf, id)).toMatchObject({ name: NAME, isErased: false });

  await leaf.api.call("DELETE /players/{id}/bar", { id });
  await becomes(leaf, id, { isErased: true });
  expect(core.errors).toEqual([]);
});
