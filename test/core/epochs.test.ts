import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp, momentOf, restoreFrom } from "#leaf/features/backups/index.ts";
import { playNight } from "../support/history.ts";
import { scratchFolder, startVenue } from "../support/venue.ts";
import { startCore, synced } from "./support/core.ts";
import { expectSameAs, journalAt, missingFrom, nightsAt, statusOf, supersededAt } from "./support/journal.ts";

const version = "0.0.0";
const play = (leaf, name) => playNight(leaf.api, ["Ann", `Guest of ${name}`], {}, name);

async function backupOf({ dataDir, machine }) {
  const file = join(scratchFolder(), "backup");
  await backUp({ dataDir, file, version, moment: momentOf(machine), reason: "manual" });
  return file;
}

const restore = (leaf, file) =>
  leaf.restart((machine) => restoreFrom(file, { dataDir: leaf.dataDir, version, machine, author: null }));

async function copyOf(leaf) {
  const copy = scratchFolder();
  await leaf.restart(() => cpSync(leaf.dataDir, copy, { recursive: true }));
  return copy;
}

const putBack = (leaf, copy) =>
  leaf.restart(() => {
    rmSync(leaf.dataDir, { recursive: true });
    cpSync(copy, leaf.dataDir, { recursive: true });
  });

/** It has sent all that it has, and knows that it does not count. */
const expectSidelined = (leaf, state) =>
  expect.poll(() => statusOf(leaf)).toMatchObject({ state, behind: { events: 0 } });

async function startWithMonday() {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  await play(leaf, "Monday");
  const { id } = leaf;

  /** Core counts this box's journal, with these nights, and keeps the rest of `others` as superseded. */
  async function expectCounted(box, nights, ...others) {
    const status = await synced(box.api);
    await expectSameAs(core, id, box);
    expect(await nightsAt(core, id)).toEqual(nights.toSorted());
    expect(await supersededAt(core, id)).toEqual(missingFrom(box, ...others));
    const guests = async () =>
      [...(await core.platform.db.asVenue(id, (tx) => core.records.list(tx, id, "player"))).values()]
        .flatMap(({ name }) => name.split("Guest of ").slice(1))
        .sort();
    await expect.poll(guests).toEqual(nights.toSorted());
    expect(core.errors).toEqual([]);
    return status;
  }
  return { core, leaf, expectCounted };
}

test("a restore supersedes the tail, and a later one brings it back", async () => {
  const { core, leaf, expectCounted } = await startWithMonday();
  const afterMonday = await backupOf(leaf);
  await play(leaf, "Tuesday");
  await expectCounted(leaf, ["Monday", "Tuesday"]);
  const [afterTuesday, first] = [await backupOf(leaf), journalAt(leaf)];

  await restore(leaf, afterMonday);
  const { superseded } = await expectCounted(leaf, ["Monday"], first);
  expect(superseded).toBe(missingFrom(leaf, first).length);
  expect(superseded).toBeGreaterThan(5);
  await play(leaf, "Wednesday");
  await expectCounted(leaf, ["Monday", "Wednesday"], first);
  const second = journalAt(leaf);

  await restore(leaf, afterTuesday);
  const status = await expectCounted(leaf, ["Monday", "Tuesday"], first, second);
  expect(status.superseded).toBe(missingFrom(leaf, second).length);
  const { epochs } = await core.admin.call("GET /admin/venues/{id}/journal", { id: leaf.id });
  expect(epochs.map((epoch) => [epoch.isCurrent, epoch.superseded]).sort()).toEqual([
    [false, 0],
    [false, status.superseded],
    [true, 0],
  ]);
});

test("a finish or a reopening that is superseded counts for nothing", async () => {
  const { leaf, core, expectCounted } = await startWithMonday();
  const [{ id }] = await leaf.api.all("GET /tournaments");
  const finished = await backupOf(leaf);
  await leaf.api.call("POST /tournaments/{id}/reopen", { id, body: { reason: "A recount" } });
  const reopened = await backupOf(leaf);
  await synced(leaf.api);
  const first = journalAt(leaf);
  expect(await nightsAt(core, leaf.id)).toEqual([]);

  await restore(leaf, finished);
  await expectCounted(leaf, ["Monday"], first);
  await restore(leaf, reopened);
  await synced(leaf.api);
  expect(await nightsAt(core, leaf.id)).toEqual([]);
  await expectSameAs(core, leaf.id, leaf);
});

test("a restore on a second box fences the first, whose events are kept, and which can take over again", async () => {
  const { core, leaf, expectCounted } = await startWithMonday();
  const [file, dataDir] = [await backupOf(leaf), scratchFolder()];
  await play(leaf, "Tuesday");
  await synced(leaf.api);
  await restoreFrom(file, { dataDir, version, machine: leaf.machine, author: null });
  const spare = await startVenue({ dataDir });
  await expectSidelined(leaf, "fenced");

  await Promise.all([play(leaf, "Wednesday"), play(spare, "Spare")]);
  await expectSidelined(leaf, "fenced");
  await expectCounted(spare, ["Monday", "Spare"], journalAt(leaf));
  await leaf.restart();
  await expectSidelined(leaf, "fenced");

  await leaf.api.call("POST /core/take-over");
  await expectSidelined(spare, "fenced");
  await expectCounted(leaf, ["Monday", "Tuesday", "Wednesday"], journalAt(spare));
  expect((await statusOf(leaf)).superseded).toBe((await supersededAt(core, leaf.id)).length);
});

test("a data folder put back from a plain copy loses and mixes nothing, and goes on after one action", async () => {
  const { core, leaf, expectCounted } = await startWithMonday();
  const copy = await copyOf(leaf);
  await play(leaf, "Tuesday");
  await synced(leaf.api);
  const [lost, numbers] = [journalAt(leaf), leaf.sql("SELECT number FROM receipts")];

  // With no link, it writes other events at the same positions, and more of them.
  await core.servers.postgres.stop();
  await putBack(leaf, copy);
  for (const name of ["Wednesday", "Thursday"]) await play(leaf, name);
  await core.servers.postgres.start();
  await expectSidelined(leaf, "forked");
  core.errors.length = 0;
  expect(await nightsAt(core, leaf.id)).toEqual(["Monday", "Tuesday"]);
  expect(await core.sql("SELECT FROM events")).toHaveLength(
    leaf.journalLength() + missingFrom(leaf, lost).length,
  );

  await leaf.api.call("POST /core/take-over");
  await play(leaf, "Friday");
  await expectCounted(leaf, ["Monday", "Wednesday", "Thursday", "Friday"], lost);
  const [{ number }] = leaf.sql("SELECT number FROM receipts ORDER BY serial DESC");
  expect(number.slice(0, 6), "the series of receipts").not.toBe(numbers[0].number.slice(0, 6));

  // One that has written nothing is noticed too.
  const second = journalAt(leaf);
  const later = await copyOf(leaf);
  await play(leaf, "Saturday");
  await synced(leaf.api);
  const third = journalAt(leaf);
  await putBack(leaf, later);
  await expectSidelined(leaf, "forked");
  await leaf.api.call("POST /core/take-over");
  await expectCounted(leaf, ["Monday", "Wednesday", "Thursday", "Friday"], lost, second, third);
});

test("of two plain copies that run side by side, the first to write counts, until the other takes over", async () => {
  const { leaf, expectCounted } = await startWithMonday();
  const dataDir = await copyOf(leaf);
  await synced(leaf.api);
  const twin = await startVenue({ dataDir });
  await play(twin, "Twin");
  await synced(twin.api);
  // It has yet to learn of the other, so it sends its new player too.
  await play(leaf, "Tuesday");
  await expectSidelined(leaf, "forked");
  await play(twin, "Twin again");
  await expectCounted(twin, ["Monday", "Twin", "Twin again"], journalAt(leaf));

  await leaf.api.call("POST /core/take-over");
  await expectSidelined(twin, "fenced");
  await expectCounted(leaf, ["Monday", "Tuesday"], journalAt(twin));
});
