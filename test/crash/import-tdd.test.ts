import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { tableOf } from "../support/history.ts";
import { spawnFelt } from "../support/process.ts";
import { finishing, saveOf } from "../support/saves.ts";
import { scratchFolder, startVenue } from "../support/venue.ts";
import { openSocket } from "../support/wire.ts";

function folderOf(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "2025"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const importTdd = (DATA_DIR, ...args) => spawnFelt(["import", "tdd", ...args], { DATA_DIR });
const statuses = ({ stdout }) => JSON.parse(stdout).tournaments.map(({ status }) => status);

test("a folder goes in around its bad files, once, and a dry run makes nothing", async () => {
  const zip = zipSync({ "b.tdt": Buffer.from(saveOf({ id: "b" })) });
  const folder = folderOf({
    "2025/a.tdt": saveOf(),
    "2025/cut.tdt": saveOf().slice(0, 99),
    "backup.zip": zip,
    "bell.wav": "RIFF",
  });
  const dataDir = join(scratchFolder(), "data");
  expect(statuses(await importTdd(dataDir, folder, "--json", "--dry-run").exited)).toEqual([
    "imported",
    "failed",
    "imported",
  ]);
  expect(existsSync(dataDir)).toBe(false);

  const first = await importTdd(dataDir, folder, "--json").exited;
  expect([first.code, first.stderr]).toEqual([0, ""]);
  expect(JSON.parse(first.stdout).tournaments).toEqual([
    { file: join(folder, "2025/a.tdt"), id: expect.any(String), status: "imported", warnings: [] },
    {
      file: join(folder, "2025/cut.tdt"),
      id: null,
      status: "failed",
      warnings: [expect.stringMatching(/column 100/)],
    },
    { file: join(folder, "backup.zip/b.tdt"), id: expect.any(String), status: "imported", warnings: [] },
  ]);
  for (const flags of [["--dry-run"], []])
    expect(statuses(await importTdd(dataDir, folder, "--json", ...flags).exited)).toEqual([
      "unchanged",
      "failed",
      "unchanged",
    ]);
});

test("with nothing to read, it fails in one sentence", async () => {
  const folder = folderOf({ "cut.tdt": "{V: " });
  for (const args of [
    [],
    [join(folder, "none.tdt")],
    [join(folder, "2025")],
    [folder],
    [folder, "--best", "all"],
  ]) {
    const { code, stdout, stderr } = await importTdd(join(folder, "data"), ...args).exited;
    expect([code, stdout, stderr], args.join()).toEqual([1, "", expect.stringMatching(/^[^\n]+\.\n$/)]);
  }
});

test("killed halfway beside a running venue, it takes up where it stopped, and the screens follow", async () => {
  const { api, url, dataDir, sql, pass } = await startVenue();
  const live = await openSocket(url, "topic=standings");
  const saves = Array.from({ length: 120 }, (_, at) => [
    `${at}.tdt`,
    saveOf({ id: `n${at}`, players: finishing("Ann", "Bo"), prizes: [40] }),
  ]);
  const folder = folderOf(Object.fromEntries(saves));
  const nights = () => sql("SELECT count(*) AS count FROM imported_nights")[0].count;

  const { child, exited } = importTdd(dataDir, folder);
  while (nights() === 0 && child.exitCode === null) await setTimeout(5);
  child.kill("SIGKILL");
  await exited;
  expect(nights()).toBeLessThan(120);

  expect((await importTdd(dataDir, folder).exited).stdout).toMatch(/^Imported: \d+ nights?, 0 new players/);
  expect(await tableOf(api, (await api.all("GET /leagues"))[0].currentSeasonId)).toEqual([
    [1, "Ann", 240],
    [2, "Bo", 120],
  ]);
  pass(3000);
  await expect
    .poll(async () => (await live.caughtUp(), live.views().at(-1).data.items[0]?.rows[0].points))
    .toBe(240);
});
