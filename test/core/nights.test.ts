import { expect, onTestFinished, test } from "vitest";
import { EVENT_TYPES } from "#domain/tournament/evolve.ts";
import { UPGRADES } from "#leaf/platform/journal/upgrade.ts";
import { formats } from "../frozen/story/formats.ts";
import { gameAt, playOut } from "../frozen/story/game.ts";
import { nights } from "../frozen/story/nights.ts";
import { importFiles, playNight } from "../support/history.ts";
import { saveOf } from "../support/saves.ts";
import { startCore, synced } from "./support/core.ts";
import { addSender, expectSameAs, journalAt, nightsAt } from "./support/journal.ts";

async function startPair() {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  async function expectNights(names) {
    await synced(leaf.api);
    await expectSameAs(core, leaf.id, leaf);
    if (names) expect(await nightsAt(core, leaf.id)).toEqual(names);
  }
  return { core, leaf, api: leaf.api, expectNights };
}

test("every format, and every kind of correction, gives Core the Leaf's own figures", async () => {
  const { core, leaf, api, expectNights } = await startPair();
  const players = [];
  while (players.length < 11)
    players.push(await api.call("POST /players", { body: { name: `P${players.length}` } }));
  const stage = { api, players, wait: (minutes) => leaf.pass(minutes * 60_000) };
  const corrections = nights.filter(({ name }) =>
    ["workTheFloor", "correctTheBooks", "cancelOne"].includes(name),
  );
  for (const step of [...formats, ...corrections]) await step(stage);
  await expectNights();

  const flights = gameAt(
    api,
    (await api.all("GET /tournaments")).find(({ name }) => name === "Multi-Flight").id,
  );
  await playOut(flights);
  await expectNights([
    "Floor Show",
    "Heads-Up",
    "Multi-Flight",
    "Mystery Night",
    "Satellite",
    "Shootout",
    "Sit-and-Go",
  ]);
  expect(core.errors).toEqual([]);
});

test("a night follows what happens after its finish, and listeners hear of each change alone", async () => {
  const { core, api, expectNights } = await startPair();
  const heard = [];
  core.nights.onChanged(async (_, __, ___, record) => void heard.push(record?.players[0].playerId ?? null));
  const settings = { pool: { sidePrizes: [{ name: "High hand", amount: 100 }] } };
  const { id, entries, lastBust } = await playNight(api, ["Ann", "Bo", "Cy"], settings);
  const [game, [ann, bo, cy]] = [gameAt(api, id), entries];
  await expectNights(["Tuesday"]);
  await game.post("side-prizes", { name: "High hand", entryId: cy.id });
  await expectNights(["Tuesday"]);
  expect(await core.sql("SELECT player_id FROM night_results WHERE side_prizes = 100")).toEqual([
    { playerId: cy.playerId },
  ]);
  await game.post("payments", { playerId: cy.playerId, direction: "payOut", amount: 100 });
  await expectNights(["Tuesday"]);

  await game.post("reopen", { reason: "The wrong player was put out" });
  await expectNights([]);
  await game.undo({ actionId: lastBust });
  await game.bust(ann, bo);
  await expectNights(["Tuesday"]);
  expect(heard).toEqual([ann.playerId, ann.playerId, null, bo.playerId]);

  const { importId } = await importFiles(api, { "thursday.tdt": saveOf() });
  await expectNights();
  expect(await core.sql("SELECT FROM nights WHERE is_imported")).toHaveLength(1);
  await api.call("POST /history-imports/{id}/undo", { id: importId });
  await expectNights(["Tuesday"]);
  expect(core.errors).toEqual([]);
});

test("a night that a listener cannot take does not stop the journal, and is tried again", async () => {
  const { core, leaf, api, expectNights } = await startPair();
  let isBroken = true;
  core.nights.onChanged(async (tx) => void (isBroken && (await tx.run("SELECT 1 / 0"))));
  await playNight(api, ["Ann", "Bo"]);
  await synced(api);
  expect(await nightsAt(core, leaf.id)).toEqual([]);
  expect(core.errors).toMatchObject([{ message: expect.stringMatching(/cannot be replayed/) }]);

  isBroken = false;
  await core.nights.retryFailed();
  await expectNights(["Tuesday"]);
  expect(await core.sql("SELECT FROM failed_nights")).toEqual([]);
});

test("an event of an unknown version or type is parked and counted, stops nothing, and is taken in after an upgrade", async () => {
  const { core, leaf, api } = await startPair();
  for (const name of ["New version", "New type", "Plain"]) await playNight(api, ["Ann", "Bo"], {}, name);
  const events = journalAt(leaf).map((event) => ({ ...event, payload: JSON.parse(event.payload) }));
  await synced(api);

  // The same journal, as a newer Felt might have written it.
  const [newVersion, newType] = events.filter(({ type }) => type === "completed");
  const player = events.find(({ stream }) => stream.startsWith("player:"));
  newVersion.schemaVersion = player.schemaVersion = 2;
  const known = EVENT_TYPES.indexOf("completed");
  const forget = () => void EVENT_TYPES.splice(known, 1, "forgotten");
  const learn = () => void EVENT_TYPES.splice(known, 1, "completed");
  onTestFinished(() => {
    learn();
    for (const key of ["tournament.completed", `player.${player.type}`]) UPGRADES[key] = undefined;
  });
  const { id, send, hello } = await addSender(core);
  forget();
  const answer = await send(null, events.slice(0, newType.position));
  learn();
  expect(answer).toMatchObject({ outcome: "counted", tally: { parked: 3 } });
  await send(newType, events.slice(newType.position));
  expect(await core.sql("SELECT FROM events WHERE venue_id = $1", id)).toHaveLength(events.length);
  expect(await nightsAt(core, id)).toEqual(["Plain"]);
  expect(await hello("first")).toMatchObject({ parked: 3 });

  const upgraded = [await startCore({ servers: core.servers })];
  await expect.poll(() => nightsAt(core, id)).toEqual(["New type", "Plain"]);
  expect(await hello("first")).toMatchObject({ parked: 2 });

  for (const key of ["tournament.completed", `player.${player.type}`]) UPGRADES[key] = [(payload) => payload];
  upgraded.push(await startCore({ servers: core.servers }));
  await expect.poll(() => nightsAt(core, id)).toEqual(["New type", "New version", "Plain"]);
  expect(await hello("first")).toMatchObject({ parked: 0 });
  const recordsOf = (venueId) =>
    core.sql("SELECT record FROM nights WHERE venue_id = $1 ORDER BY name", venueId);
  expect(await recordsOf(id)).toEqual(await recordsOf(leaf.id));
  expect([core, ...upgraded].flatMap(({ errors }) => errors)).toEqual([]);
});
