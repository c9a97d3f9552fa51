import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { bust, buyIn, logIn, openTournament, refusal } from "#test/support/api.ts";
import { backUpNow, namesIn, venueWithBackups } from "#test/support/backups.ts";
import { bytesOf, erase, filesUnder, foundUnder, whenSwept } from "#test/support/erasure.ts";
import { playNight } from "#test/support/history.ts";
import { planEvent, deskFor } from "#test/support/lobby.ts";
import { phoneOf } from "#test/support/portal.ts";
import { scratchFolder, startVenue } from "#test/support/venue.ts";
import { eventually } from "#test/support/wire.ts";
import { restoreFrom, verifyVenue } from "../backups/index.ts";

const NAME = "Una Zylberqvist";
const HER = ["Zylberqvist"];

const add = async (api, name, more) => (await api.call("POST /players", { body: { name, ...more } })).id;
const order = (api, id, body) =>
  api.call("POST /players/{id}/erasure", { id, body: { isSure: true, ...body } });
const previewOf = (api, id) => api.call("GET /players/{id}/erasure", { id });

/** A copy outside the box, as on a stick, which no erasure reaches. */
async function copyOfBackup({ api, dataDir }) {
  const file = join(scratchFolder(), "stick.db");
  copyFileSync(join(dataDir, "backups", (await backUpNow(api)).name), file);
  return file;
}

const restore = (file, dataDir, machine) =>
  restoreFrom(file, { dataDir, machine, version: "0.0.0", author: null });

test("an erasure waits for the night to end and the money to be settled", async () => {
  const { api } = await startVenue();
  const { id, entries } = await openTournament(api, {
    players: ["Bo"],
    settings: { buyIn: { amount: 2000, rake: [] } },
  });
  const her = await buyIn(api, id, NAME, { tender: "owes" });
  expect(await refusal(order(api, her.playerId, { leavesMoneyOpen: true }))).toMatchObject({
    code: "not_erasable_yet",
    detail: "They have a part in Tuesday. Finish or cancel it first, or refund their buy-in.",
  });
  for (const path of ["start", "registration/close"])
    await api.call(`POST /tournaments/{id}/${path}`, { id });
  await bust(api, id, her);
  expect((await previewOf(api, entries[0].playerId)).openMoney).toEqual([
    expect.stringMatching(/are owed .40 from/),
  ]);
  expect(await refusal(order(api, her.playerId))).toMatchObject({
    code: "money_open",
    detail: expect.stringMatching(/^They owe .20 from Tuesday. Settle that first.$/),
  });
  expect((await refusal(order(api, her.playerId, { isSure: false }))).status).toBe(400);

  const pay = (playerId, direction, amount) =>
    api.call("POST /tournaments/{id}/payments", { id, body: { playerId, direction, amount } });
  await pay(her.playerId, "collect", 2000);
  await order(api, her.playerId);
  await order(api, entries[0].playerId, { leavesMoneyOpen: true });
  await pay(entries[0].playerId, "payOut", 4000);
  await order(api, her.playerId);
  const erased = await api.all("GET /audit", { query: { type: "erased" } });
  expect(erased.map(({ summary }) => summary)).toEqual(Array(2).fill("Erased player: erased"));
});

test("an unused ticket is open money, and is in the export", async () => {
  const { api } = await startVenue();
  const format = { kind: "satellite", satellite: { seatValue: 5000 } };
  const { id, entries } = await openTournament(api, {
    name: "Feeder",
    settings: { format },
    players: 3,
    start: true,
  });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  for (const entry of entries.slice(1)) await bust(api, id, entry);
  const { playerId } = entries[0];
  expect((await previewOf(api, playerId)).openMoney).toEqual([
    expect.stringMatching(/a ticket for .50 from Feeder/),
  ]);
  expect((await api.call("GET /players/{id}/export", { id: playerId })).tickets).toMatchObject([
    { value: 5000, status: "open", wonIn: "Feeder", usedIn: null },
  ]);
});

test("the preview says what stays, and namesakes are left alone", async () => {
  const { api, addOperator } = await startVenue();
  const id = await add(api, NAME);
  await openTournament(api, { name: `${NAME} Memorial` });
  await addOperator(NAME, "floor");
  expect((await previewOf(api, id)).staysIn).toEqual([
    `staff member “${NAME}”`,
    `tournament “${NAME} Memorial”`,
  ]);

  const twin = await add(api, NAME, { notes: `${NAME} the younger` });
  expect((await previewOf(api, id)).namesakes).toEqual([{ id: twin, name: NAME }]);
  await erase(api, id);
  expect(await api.all("GET /players")).toMatchObject([
    { id: twin, name: NAME, notes: `${NAME} the younger` },
  ]);
});

test("their reserved seat goes to whoever waits", async () => {
  const venue = await startVenue();
  const { id } = await planEvent(venue.api, { settings: { maxPlayers: 2 } });
  const desk = await deskFor(venue, id, [NAME, "Bo", "Cy"]);
  await desk.reserveAll();
  await erase(venue.api, desk.ids[NAME]);
  expect(await desk.queue()).toEqual(["Bo reserved", "Cy reserved"]);
});

test("a phone can ask, take it back and be turned down, ten times an hour", async () => {
  const venue = await startVenue();
  const { api } = venue;
  const playerId = await add(api, NAME);
  const phone = await phoneOf(venue, { playerId, name: NAME });
  const ask = () => phone.call("PUT /play/me/erasure-request");
  const waiting = async () => (await api.call("GET /erasures")).requests;

  const { requestedAt } = await ask();
  venue.pass(1000);
  expect(await ask()).toEqual({ requestedAt });
  expect(await waiting()).toEqual([{ playerId, name: NAME, at: requestedAt }]);
  await phone.call("DELETE /play/me/erasure-request");
  expect(await waiting()).toEqual([]);
  await ask();
  await api.call("DELETE /players/{id}/erasure-request", { id: playerId });
  expect(await phone.call("GET /play/me/erasure-request")).toEqual({ requestedAt: null });

  for (let count = 4; count <= 10; count++) await ask();
  expect((await refusal(phone.call("GET /play/me/export"))).code).toBe("too_many_privacy_requests");
  await erase(api, playerId);
  expect(await waiting()).toEqual([]);
});

test("old copies of rows, which secure_delete misses, are wiped once no clock runs, or half a day later", async () => {
  const { api, dataDir, sql, restart, pass } = await startVenue();
  const names = Array.from({ length: 30_000 }, (_, index) => `Zq${(index * 7919) % 100_003}xx`);
  sql(
    `INSERT INTO players (id, name, folded_name, custom_fields, card_code, is_listed, visits, created_at_ms)
     SELECT 'p' || key, value, value, '[]', 'c' || key, 1, 0, 0 FROM json_each(?)`,
    JSON.stringify(names),
  );
  const night = await openTournament(api, { players: 2, start: true });
  const gone = names.filter((_, index) => index % 10 === 0);
  await restart(() => {
    const db = new Sqlite(join(dataDir, "felt.db"));
    db.pragma("secure_delete = ON");
    db.prepare(
      "UPDATE players SET name = '', folded_name = '' WHERE name IN (SELECT value FROM json_each(?))",
    ).run(JSON.stringify(gone));
    db.close();
  });
  const left = () =>
    new Set(
      filesUnder(dataDir).flatMap((file) =>
        bytesOf(file)
          .toString("latin1")
          .match(/Zq\d+xx/g),
      ),
    );
  const lingering = (found = left()) => gone.filter((name) => found.has(name));
  expect(lingering()).not.toEqual([]);

  await order(api, await add(api, NAME));
  await eventually(async () => expect((await api.call("GET /erasures")).sweep).toBe("waiting"));
  await restart();
  await api.call("POST /tournaments/{id}/clock/pause", { id: night.id });
  await whenSwept(api);
  expect([...lingering(), ...foundUnder(dataDir, HER)]).toEqual([]);
  expect(await api.all("GET /players", { query: { q: "Player 2" } })).toContainEqual(
    expect.objectContaining({ name: "Player 2" }),
  );

  await api.call("POST /tournaments/{id}/clock/resume", { id: night.id });
  await order(api, await add(api, "Ida Holm"));
  await eventually(async () => expect((await api.call("GET /erasures")).sweep).toBe("waiting"));
  pass(12 * 3_600_000);
  await whenSwept(api);
});

test("a restore of an older backup erases them again before anything is served", async () => {
  const venue = await venueWithBackups();
  const { api, dataDir, restart } = venue;
  const [id, other] = [await add(api, NAME), await add(api, "Ida Holm")];
  await playNight(api, [NAME, "Bo"]);
  await api.call("POST /players/{id}/merges", { id: other, body: { duplicateId: id } });
  const stick = await copyOfBackup(venue);
  await api.call("DELETE /players/{id}/merges/{duplicateId}", { id: other, duplicateId: id });
  await erase(api, id);

  await restart(async (machine) => {
    await restore(stick, dataDir, machine);
    expect(foundUnder(dataDir, HER)).toEqual([]);
  });
  expect(await api.all("GET /players", { query: { q: "Ida" } })).toMatchObject([
    { id: other, visits: 0, publicName: "Ida Holm" },
  ]);
  expect(await api.call("GET /players/{id}", { id })).toMatchObject({ id, isErased: true, visits: 1 });
  expect(await api.all("GET /audit", { query: { type: "erased" } })).toHaveLength(1);
  await whenSwept(api);
  expect([foundUnder(dataDir, HER), verifyVenue(dataDir).doubts]).toEqual([[], []]);
});

test.each([
  [
    "the database is too damaged to say who was erased",
    async (stick, dataDir, machine) => {
      const damaged = join(dataDir, "felt.db");
      writeFileSync(damaged, `Not a database, but it has ${NAME}`.repeat(100));
      await restore(stick, dataDir, machine);
    },
  ],
  [
    "a backup is copied into place by hand",
    (stick, dataDir) => copyFileSync(stick, join(dataDir, "felt.db")),
  ],
])("they stay erased when %s", async (_, bringBack) => {
  const venue = await venueWithBackups();
  const { api, dataDir, restart } = venue;
  const id = await add(api, NAME);
  const stick = await copyOfBackup(venue);
  await erase(api, id);
  await restart((machine) => bringBack(stick, dataDir, machine));
  const again = await logIn(venue.url);
  expect(await again.call("GET /players/{id}", { id })).toMatchObject({ isErased: true });
  await whenSwept(again);
  expect(foundUnder(dataDir, HER)).toEqual([]);
});

test("a stick gets a backup without them, and keeps its older ones", async () => {
  const root = scratchFolder();
  const { api, pass } = await venueWithBackups();
  const id = await add(api, NAME);
  const place = await api.call("POST /backup-places", {
    body: { name: "Stick", target: { kind: "folder", path: root } },
  });
  const { name } = await backUpNow(api);
  await eventually(async () => expect(await namesIn(api, place.id)).toEqual([name]));
  expect((await previewOf(api, id)).backupPlaces).toEqual(["Stick"]);
  pass(5000);
  await erase(api, id);
  await eventually(async () =>
    expect(await namesIn(api, place.id)).toEqual([expect.stringMatching(/erasure/), name]),
  );
  expect(foundUnder(root, HER)).toEqual([`${name}: Zylberqvist`]);
});
