import { expect, test } from "vitest";
import { z } from "zod";
import { recordKinds } from "#contract/core/records.ts";
import { tiny, upload } from "../support/images.ts";
import { startCore, synced } from "./support/core.ts";
import { addKind, backupOf, lineTo, linkOf, restore, syncCheckOf } from "./support/link.ts";

const addPlayer = async ({ api }, name, body) =>
  (await api.call("POST /players", { body: { name, ...body } })).id;

/** What Core holds, once the Leaf has sent it all. */
async function held(core, leaf, kind = "player") {
  await synced(leaf.api);
  return Object.fromEntries(
    await core.platform.db.asVenue(leaf.id, (tx) => core.records.list(tx, leaf.id, kind)),
  );
}

/** Or it would be up to a minute. */
const haveHello = ({ admin }, { id }) =>
  admin.call("PATCH /admin/venues/{id}", { id, body: { name: "Renamed" } });

async function photograph({ api }, id, bytes) {
  const { id: mediaId } = await upload(api, bytes, "private");
  await api.call("PUT /players/{id}/photo", { id, body: { mediaId } });
  return mediaId;
}

test("Core's copy of a player follows edits, merges and photos, and holds no bar", async () => {
  const core = await startCore();
  const line = lineTo(core);
  const leaf = await core.addVenue("The Anchor");
  const heard = [];
  core.records.onChanged("player", async (_, __, id, value) => void heard.push([id, value?.name]));
  const images = async () => (await core.sql("SELECT id FROM record_media")).map(({ id }) => id);
  const merge = (id, duplicateId) =>
    leaf.api.call("POST /players/{id}/merges", { id, body: { duplicateId } });

  const ann = await addPlayer(leaf, "Ann");
  await synced(leaf.api);
  await leaf.api.call("PATCH /players/{id}", { id: ann, body: { name: "Ann Berg" } });
  expect((await held(core, leaf))[ann]).toMatchObject({ name: "Ann Berg", mergedInto: null });
  await leaf.api.call("PUT /players/{id}/bar", { id: ann, body: { reason: "Threw a chair" } });
  expect(JSON.stringify(await held(core, leaf))).not.toMatch(/chair|barred/);
  expect(heard).toEqual([
    [ann, "Ann"],
    [ann, "Ann Berg"],
  ]);

  const [anne, annie] = [
    await addPlayer(leaf, "Anne"),
    await addPlayer(leaf, "Annie", { email: "a@example.com" }),
  ];
  const photoId = await photograph(leaf, annie, tiny.png);
  await synced(leaf.api);
  await merge(anne, annie);
  await synced(leaf.api);
  await merge(ann, anne);
  expect(await held(core, leaf)).toEqual({
    [ann]: expect.objectContaining({ email: "a@example.com", photoId }),
    [anne]: { mergedInto: ann },
    [annie]: { mergedInto: ann },
  });
  const image = await core.platform.db.asVenue(leaf.id, (tx) => core.records.imageOf(tx, leaf.id, photoId));
  expect(image).toEqual({ bytes: tiny.png, contentType: "image/png" });

  await leaf.api.call("DELETE /players/{id}/merges/{duplicateId}", { id: ann, duplicateId: annie });
  expect(await held(core, leaf)).toMatchObject({
    [ann]: { email: null, photoId: null },
    [annie]: { name: "Annie", photoId },
  });
  expect(line.calls.filter((path) => path === `/media/${photoId}`)).toHaveLength(1);

  const secondId = await photograph(leaf, annie, tiny.webp);
  await synced(leaf.api);
  expect(await images()).toEqual([secondId]);
  await leaf.api.call("DELETE /players/{id}/photo", { id: annie });
  await synced(leaf.api);
  expect(await images()).toEqual([]);

  line.calls.length = 0;
  await leaf.api.call("PUT /closing-time", { body: { closingTime: "01:00" } });
  await synced(leaf.api);
  expect(line.calls).not.toContain("/records");
  expect(core.errors).toEqual([]);
});

test("after a restore Core drops what the venue no longer has, and asking for all drops nothing else", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  const ann = await addPlayer(leaf, "Ann");
  const backup = await backupOf(leaf);
  await leaf.api.call("PATCH /players/{id}", { id: ann, body: { name: "Ann Berg" } });
  const bo = await addPlayer(leaf, "Bo");
  await photograph(leaf, bo, tiny.png);
  await synced(leaf.api);
  const deleted = [];
  core.records.onChanged("player", async (_, __, id, value) => void (value ?? deleted.push(id)));

  await restore(leaf, backup);
  expect(await held(core, leaf)).toEqual({ [ann]: expect.objectContaining({ name: "Ann" }) });
  expect(await core.sql("SELECT id FROM record_media")).toEqual([]);

  // The Leaf has yet to hear of this when it sends its next change.
  await core.platform.db.asVenue(leaf.id, core.records.askForAll);
  const cy = await addPlayer(leaf, "Cy");
  expect(Object.keys(await held(core, leaf)).sort()).toEqual([ann, cy].sort());
  expect(deleted).toEqual([bo]);
  await core.sql("DELETE FROM records");
  await haveHello(core, leaf);
  await expect.poll(async () => Object.keys(await held(core, leaf)).sort()).toEqual([ann, cy].sort());
});

test("a record that cannot be read or sent holds up no other, is told of, and goes when it can", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  addKind(recordKinds, "note", z.object({ text: z.string(), imageId: z.string().optional() }));
  const { id: imageId } = await upload(leaf.api, tiny.png, "private");
  leaf.sql("UPDATE media SET bytes = x'00' WHERE id = ?", imageId);
  const notes = {
    fine: () => ({ text: "Fine" }),
    broken: () => JSON.parse("{"),
    huge: () => ({ text: "x".repeat(9 * 2 ** 20) }),
    newer: () => ({ text: ["Of a", "later shape"] }),
    pictured: () => ({ text: "With a damaged image", imageId }),
  };
  let touched = "all";
  leaf.link().offer("note", {
    touchedBy: () => touched,
    allIds: () => Object.keys(notes),
    read: (id) => notes[id](),
    mediaIdsOf: ({ imageId }) => (imageId ? [imageId] : []),
  });
  const ann = await addPlayer(leaf, "Ann");
  expect(Object.keys(await held(core, leaf, "note")).sort()).toEqual(["fine", "pictured"]);
  expect(Object.keys(await held(core, leaf))).toEqual([ann]);
  const refused = [
    'Core cannot read 1 record of the kind "note", and asks again once it is upgraded.',
    'A record of the kind "note" cannot be read on this box.',
    'A record of the kind "note" is too large for Core.',
    expect.stringMatching(/^An image is left out\. /),
  ];
  expect((await linkOf(leaf)).refused).toEqual(refused);
  expect(await syncCheckOf(leaf)).toMatchObject({ state: "warning", advice: refused });

  [touched, notes.broken] = [[], () => ({ text: "Mended" })];
  await addPlayer(leaf, "Bo");
  expect((await held(core, leaf, "note")).broken).toEqual({ text: "Mended" });

  [notes.huge, notes.pictured] = [() => null, () => null];
  recordKinds.note = z.object({ text: z.unknown() });
  await core.sql("UPDATE refused_records SET core_version = 'older'");
  await startCore({ servers: core.servers });
  await expect.poll(() => core.sql("SELECT FROM refused_records WHERE core_version = 'older'")).toEqual([]);
  await haveHello(core, leaf);
  await expect.poll(async () => (await linkOf(leaf)).refused).toEqual([]);
  expect(Object.keys(await held(core, leaf, "note")).sort()).toEqual(["broken", "fine", "newer"]);
});

test("50,000 players go up in pages, and the desk has its turn within each", async () => {
  const core = await startCore();
  const line = lineTo(core);
  const leaf = await core.addVenue("The Anchor");
  await addPlayer(leaf, "Ann");
  const columns = leaf
    .sql("SELECT name FROM pragma_table_info('players')")
    .map(({ name }) => name)
    .filter((name) => !["serial", "id", "card_code"].includes(name));
  leaf.sql(`
    WITH RECURSIVE each (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM each WHERE n < 50000)
    INSERT INTO players (id, card_code, ${columns.join()}) SELECT 'p' || n, 'c' || n, ${columns.join()} FROM each, players`);

  // Counted in turns of the event loop, of which a command needs only a few.
  let turns = 0;
  const turnsAtRead = [];
  leaf.link().offer("slow", {
    touchedBy: () => [],
    allIds: () => ["1", "2", "3", "4"],
    read() {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      turnsAtRead.push(turns);
      setImmediate(() => (turns += 1));
      return null;
    },
  });
  await synced(leaf.api);
  line.calls.length = 0;
  await core.platform.db.asVenue(leaf.id, core.records.askForAll);
  await haveHello(core, leaf);

  await expect.poll(async () => (await linkOf(leaf)).check.headline).toMatch(/sending players/);
  const late = await addPlayer(leaf, "Added meanwhile");
  const players = await held(core, leaf);
  expect([Object.keys(players).length, players[late].name]).toEqual([50_001, "Added meanwhile"]);
  expect(line.calls.filter((path) => path === "/records").length).toBeGreaterThan(100);
  expect(turnsAtRead).toEqual([0, 1, 2, 3]);
  expect(core.errors).toEqual([]);
});
