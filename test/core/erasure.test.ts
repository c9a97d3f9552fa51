import { expect, test, vi } from "vitest";
import { NAME, PHOTO, SECRETS, venueWithHer } from "../privacy/marked-player.ts";
import { erase, foundIn, foundUnder } from "../support/erasure.ts";
import { startCore, synced } from "./support/core.ts";
import { join } from "./support/process.ts";
import { foundInSealed, foundInTables } from "./support/searches.ts";

const CANARY = "Canaryquux";
const WORDS = [...SECRETS, PHOTO];

test("an erasure at a venue leaves nothing of the player on Core, and every result", async () => {
  const core = await startCore();
  const { api, id, bob } = await venueWithHer();
  // The stream drops each batch once it is committed, so they are kept here as well.
  const batches = [];
  const nats = await vi.waitUntil(core.platform.nats.core.current);
  nats.subscribe("venue.*.journal", { callback: (_, { data }) => batches.push(Buffer.from(data)) });
  await nats.flush();
  const venueId = await join(core.admin, api, "The Anchor");
  // A title does go to Core in the clear, which shows that each search can find what is there.
  await api.call("PATCH /venue", { body: { name: CANARY } });
  await synced(api);
  const results = () => core.sql("SELECT * FROM night_results ORDER BY 1, 2, 3");
  const before = await results();
  expect(before.filter(({ playerId }) => playerId === id)).toHaveLength(2);
  expect(await foundInSealed(core, WORDS)).toEqual(
    expect.arrayContaining([
      "records.value: Zylberqvist",
      "records.value: kwyjibo",
      "record_media.bytes: the photo",
    ]),
  );
  const playerOf = (playerId) =>
    core.platform.db.asVenue(venueId, (tx) => core.records.get(tx, venueId, "player", playerId));
  expect((await playerOf(bob.playerId)).notes).toContain(NAME);

  await erase(api, id);
  await synced(api);

  expect(await foundInSealed(core, WORDS)).toEqual([]);
  expect(await playerOf(id)).toMatchObject({ name: "Erased player", isErased: true, photoId: null });
  expect(await results()).toEqual(before);
  expect(await foundInTables(core, [...WORDS, CANARY])).toEqual([CANARY]);
  expect(foundIn(Buffer.concat(batches), [...WORDS, CANARY])).toEqual([CANARY]);
  const signs = [CANARY, "venue.*.journal"];
  const found = foundUnder(core.servers.dir, [...WORDS, ...signs]);
  expect(found.filter((each) => !signs.some((sign) => each.endsWith(sign)))).toEqual([]);
  expect(found).toContainEqual(expect.stringMatching(/pg_wal.*Canaryquux/));
  expect(found).toContainEqual(expect.stringMatching(/jetstream/));
  expect(core.errors).toEqual([]);
});
