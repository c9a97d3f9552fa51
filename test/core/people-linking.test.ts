import { expect, test } from "vitest";
import { bust, openTournament, refusal } from "../support/api.ts";
import { playNight } from "../support/history.ts";
import { tiny, upload } from "../support/images.ts";
import { startCore, synced } from "./support/core.ts";
import { backupOf, restore } from "./support/link.ts";
import { cutOff, linkPlayer, offerFor, playerAt, signUp } from "./support/people.ts";

const add = async ({ api }, name, details) =>
  (await api.call("POST /players", { body: { name, ...details } })).id;
const becomes = (leaf, id, expected) => expect.poll(() => playerAt(leaf, id)).toMatchObject(expected);
const linksOf = async ({ api }) => (await api.all("GET /me/links")).map(({ venueName }) => venueName);
const photoAt = async (leaf, id) =>
  Buffer.from(
    await (
      await leaf.api.download("GET /media/{id}", { id: (await playerAt(leaf, id)).photoId })
    ).arrayBuffer(),
  );

test("a profile owns its fields at a venue from consent to unlinking, and the venue keeps the rest", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const { api } = leaf;
  const id = await add(leaf, "Mike", { email: "old@example.com", notes: "Regular" });
  await api.call("PUT /players/{id}/photo", { id, body: { mediaId: (await upload(api, tiny.jpeg)).id } });
  const mike = await signUp(core, "Michael Hall", { email: "mike@example.com", phone: "555 0100" });
  await mike.api.call("PUT /me/photo", { file: new Blob([tiny.png]) });
  expect(await refusal(mike.api.call("PUT /me/photo", { file: new Blob(["<svg/>"]) }))).toMatchObject({
    status: 415,
  });

  // Asking shares nothing, and a code works once, for a while.
  const read = (code) => core.client().call("POST /profile-offers/read", { body: { code } });
  const [replaced, late] = [await offerFor(leaf, id), await offerFor(leaf, id)];
  expect(await read(late.code)).toMatchObject({ venueName: "The Anchor", player: { name: "Mike" } });
  expect(await core.sql("SELECT * FROM deliveries")).toEqual([]);
  expect(await refusal(read(replaced.code))).toMatchObject({ code: "offer_ended" });
  await core.sql("UPDATE link_offers SET expires_at = now()");
  expect(await refusal(read(late.code))).toMatchObject({ code: "offer_ended" });
  const { code, phone } = await offerFor(leaf, id);
  const link = await mike.api.call("POST /me/links", { body: { code } });
  const stranger = await signUp(core, "Sam Stranger");
  expect(await refusal(stranger.api.call("POST /me/links", { body: { code } }))).toMatchObject({
    status: 404,
  });
  expect(await refusal(stranger.api.call("DELETE /me/links/{id}", link))).toMatchObject({ status: 404 });

  await becomes(leaf, id, { name: "Michael Hall", email: "old@example.com", phone: null, notes: "Regular" });
  expect(await photoAt(leaf, id)).toEqual(tiny.png);
  expect(await phone.call("GET /play/me")).toMatchObject({
    coreUrl: core.url,
    feltProfile: { linkedAt: link.linkedAt },
  });
  expect(await refusal(phone.call("POST /play/me/felt-profile/offer"))).toMatchObject({
    code: "already_linked",
  });
  const told = (await core.sql("SELECT body FROM deliveries")).map(({ body }) =>
    core.platform.secrets.unseal(body),
  );
  for (const secret of [mike.id, mike.handle, mike.pagePath, mike.email])
    expect(JSON.stringify(told)).not.toContain(secret);

  const edit = (body) => api.call("PATCH /players/{id}", { id, body });
  const mediaId = (await upload(api, tiny.jpeg)).id;
  for (const attempt of [
    () => edit({ name: "Mick" }),
    () => edit({ nickname: "Tank" }),
    () => api.call("PUT /players/{id}/photo", { id, body: { mediaId } }),
    () => api.call("DELETE /players/{id}/photo", { id }),
    () => phone.call("PUT /play/me/name", { body: { nameChoice: "nickname", nickname: "Tank" } }),
  ])
    expect(await refusal(attempt())).toMatchObject({
      code: "owned_by_profile",
      detail: expect.stringMatching(/Felt profile/),
    });
  expect(await photoAt(leaf, id)).toEqual(tiny.png);
  await edit({ name: "Michael Hall", nickname: "", notes: "Tips well", phone: "555 0199" });

  await mike.api.call("PATCH /me/links/{id}", { ...link, body: { sharesContacts: true } });
  await becomes(leaf, id, { email: "mike@example.com", phone: "555 0100" });
  expect(await refusal(edit({ email: "" }))).toMatchObject({ code: "owned_by_profile" });
  const file = new Blob(["Name,Nickname,Email,City\nMichael Hall,Tank,mike@example.com,Leeds\n"]);
  const preview = await api.call("POST /player-imports", { file });
  expect(preview.rows.matched[0].detail).toContain("Only their Felt profile sets their nickname");
  await api.call("POST /player-imports/{id}/apply", { id: preview.id });
  await becomes(leaf, id, { nickname: null, customFields: [{ value: "Leeds" }] });

  // The more private of the two choices holds.
  await mike.api.call("PATCH /me", { body: { nameChoice: "short" } });
  await becomes(leaf, id, { publicName: "Michael H." });
  expect(await refusal(edit({ nameChoice: "full" }))).toMatchObject({ code: "owned_by_profile" });
  await phone.call("PUT /play/me/name", { body: { nameChoice: "hidden" } });
  await mike.api.call("PATCH /me", { body: { nameChoice: "full", nickname: "Doc" } });
  await becomes(leaf, id, { nickname: "Doc", publicName: null });
  await edit({ nameChoice: "full" });

  // At the table, showing less is at once, and a new name waits.
  const night = await openTournament(api, { players: ["Bo"] });
  const entry = await api.call("POST /tournaments/{id}/entries", { id: night.id, body: { playerId: id } });
  await api.call("POST /tournaments/{id}/start", night);
  await mike.api.call("PATCH /me", { body: { name: "Michael Stone", nameChoice: "short" } });
  await expect
    .poll(async () => (await api.call("GET /core")).core.waiting)
    .toMatchObject([{ why: expect.stringMatching(/Tuesday is over/) }]);
  expect(await playerAt(leaf, id)).toMatchObject({ name: "Michael Hall", publicName: "Michael H." });
  await api.call("POST /tournaments/{id}/registration/close", night);
  await bust(api, night.id, night.entries[0], entry);
  await becomes(leaf, id, { publicName: "Michael S." });

  await mike.api.call("DELETE /me/links/{id}", link);
  await becomes(leaf, id, {
    feltProfile: null,
    publicName: "Michael S.",
    email: "old@example.com",
    phone: "555 0199",
  });
  expect(await photoAt(leaf, id)).toEqual(tiny.jpeg);
  expect(leaf.sql("SELECT count(*) AS photos FROM media WHERE is_used")).toEqual([{ photos: 1 }]);
  expect(await mike.api.all("GET /me/history")).toEqual([]);
  await edit({ name: "Mike" });
  const { items } = await api.call("GET /audit", {
    query: { targetId: id, type: "feltProfileLinked,feltProfileUnlinked" },
  });
  expect(items.map(({ summary }) => summary)).toEqual([
    "Michael Stone: Felt profile unlinked",
    "Mike: Felt profile linked",
  ]);
  expect(core.errors).toEqual([]);
});

test("an unlinking made offline stands, through later deliveries and a restore, and so does leaving Core", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const [id, ann] = [await add(leaf, "Ann"), await signUp(core, "Ann Lee")];
  const { phone } = await linkPlayer(core, leaf, id, ann);
  await becomes(leaf, id, { name: "Ann Lee" });
  const backup = await backupOf(leaf);

  const mend = await cutOff(leaf);
  await leaf.api.call("DELETE /players/{id}/felt-profile", { id });
  expect(await refusal(phone.call("POST /play/me/felt-profile/offer"))).toMatchObject({
    code: "core_unreachable",
  });
  await ann.api.call("PATCH /me", { body: { name: "Ann Secret" } });
  await restore(leaf, backup);
  await mend();
  await expect.poll(() => linksOf(ann)).toEqual([]);
  await becomes(leaf, id, { name: "Ann Lee", feltProfile: null });

  const again = await linkPlayer(core, leaf, id, ann);
  await becomes(leaf, id, { name: "Ann Secret" });
  await again.phone.call("DELETE /play/me/felt-profile");
  await expect.poll(() => linksOf(ann)).toEqual([]);

  // Linking another record at the same venue takes the first one's place.
  await linkPlayer(core, leaf, id, ann);
  const twin = await add(leaf, "Annie");
  await linkPlayer(core, leaf, twin, ann);
  await becomes(leaf, id, { feltProfile: null });
  await leaf.api.call("POST /core/leave");
  expect(await playerAt(leaf, twin)).toMatchObject({ feltProfile: null });
  expect(await ann.api.all("GET /me/links")).toMatchObject([{ isConnected: false }]);
  expect(core.errors).toEqual([]);
});

test("merges are followed, and never join two people's profiles", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const { api } = leaf;
  const winnerOf = async (name, night) =>
    (await playNight(api, [name, "Zed"], {}, night)).entries[0].playerId;
  const [annId, oldId, boId] = [
    await winnerOf("Ann", "Monday"),
    await winnerOf("A. Lee", "Sunday"),
    await winnerOf("Bo", "Friday"),
  ];
  const [ann, bo] = [await signUp(core, "Ann Lee"), await signUp(core, "Bo Diaz")];
  const nightsOf = async (person) => (await person.api.all("GET /me/history")).map(({ name }) => name).sort();
  const merge = (id, duplicateId) => api.call("POST /players/{id}/merges", { id, body: { duplicateId } });
  await linkPlayer(core, leaf, annId, ann);
  await becomes(leaf, annId, { name: "Ann Lee" });

  expect(await merge(oldId, annId)).toMatchObject({ id: oldId, name: "Ann Lee", feltProfile: {} });
  await expect.poll(() => nightsOf(ann)).toEqual(["Monday", "Sunday"]);
  expect((await api.all("GET /players", { query: { q: "Ann Lee" } }))[0].id).toBe(oldId);
  expect(await refusal(api.call("PATCH /players/{id}", { id: oldId, body: { name: "X" } }))).toMatchObject({
    status: 409,
  });
  await api.call("DELETE /players/{id}/merges/{duplicateId}", { id: oldId, duplicateId: annId });
  expect(await playerAt(leaf, oldId)).toMatchObject({ name: "A. Lee", feltProfile: null });
  await expect.poll(() => nightsOf(ann)).toEqual(["Monday"]);

  // Bo agrees while the venue is offline, where he is merged with Ann.
  const { code } = await offerFor(leaf, boId);
  const mend = await cutOff(leaf);
  await bo.api.call("POST /me/links", { body: { code } });
  await merge(annId, boId);
  // Core may hear of that merge before the venue hears of his link.
  await core.sql("INSERT INTO player_merges VALUES ($1, $2, $3)", leaf.id, boId, annId);
  expect([await nightsOf(ann), await nightsOf(bo)]).toEqual([["Monday"], ["Friday"]]);
  expect((await bo.api.call("GET /me/export")).venues).toMatchObject([{ playerIds: [boId], record: null }]);
  await core.sql("DELETE FROM player_merges");
  await mend();
  await becomes(leaf, boId, { id: boId, name: "Bo Diaz" });
  await synced(api);
  expect([await nightsOf(ann), await nightsOf(bo)]).toEqual([["Monday"], ["Friday"]]);
  expect(await refusal(merge(annId, boId))).toMatchObject({ code: "both_linked" });
  expect(core.errors).toEqual([]);
});

test("a name that is hidden while the venue is away stays hidden when the link ends", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const id = await add(leaf, "Michael Hall");
  const mike = await signUp(core, "Michael Hall", { nameChoice: "full" });
  const link = await linkPlayer(core, leaf, id, mike);
  const shownOnCore = async () =>
    (await core.platform.db.asPlatform((tx) => core.people.identify(tx, leaf.id, [id]))).get(id).publicName;
  expect(await shownOnCore()).toBe("Michael Hall");

  const mend = await cutOff(leaf);
  await mike.api.call("PATCH /me", { body: { nameChoice: "hidden" } });
  await mike.api.call("DELETE /me/links/{id}", { id: link.id });
  expect(await shownOnCore()).toBeNull();
  await mend();
  await becomes(leaf, id, { feltProfile: null, publicName: null });
  await synced(leaf.api);
  expect(await shownOnCore()).toBeNull();
  expect(core.errors).toEqual([]);
});
