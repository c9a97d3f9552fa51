import { execFileSync } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playNight } from "../support/history.ts";
import { startCore, synced } from "./support/core.ts";
import { expectSameAs, nightsAt, statusOf } from "./support/journal.ts";

async function playersAt(core, { id }) {
  const players = await core.platform.db.asVenue(id, (tx) => core.records.list(tx, id, "player"));
  return [...players.values()].map(({ name }) => name).sort();
}

test("when Core's database goes back to an earlier state, venues send the rest again", async () => {
  const core = await startCore();
  const { postgres, dir } = core.servers;
  const [folder, copy] = [join(dir, "postgres"), join(dir, "earlier")];
  const [busy, idle] = [await core.addVenue("Busy"), await core.addVenue("Idle")];
  async function playAtBoth(names, name) {
    for (const leaf of [busy, idle]) await playNight(leaf.api, names, {}, name);
    for (const leaf of [busy, idle]) await synced(leaf.api);
  }
  await playAtBoth(["Ann", "Bo"], "Monday");
  await postgres.stop();
  execFileSync("cp", ["-a", folder, copy]);
  await postgres.start();
  await playAtBoth(["Cy", "Di"], "Tuesday");

  await postgres.stop();
  rmSync(folder, { recursive: true });
  renameSync(copy, folder);
  await postgres.start();
  await expect.poll(() => nightsAt(core, idle.id)).toContain("Monday");

  // One finds out from its next batch, and the other from the hello that it says each minute.
  await busy.api.call("POST /players", { body: { name: "Ed" } });
  await idle.restart();
  for (const leaf of [busy, idle]) {
    expect(await synced(leaf.api)).toMatchObject({ problem: null, superseded: 0 });
    await expectSameAs(core, leaf.id, leaf);
    expect(await nightsAt(core, leaf.id)).toEqual(["Monday", "Tuesday"]);
  }
  await expect.poll(() => playersAt(core, idle), { timeout: 20_000 }).toEqual(["Ann", "Bo", "Cy", "Di"]);
  await expect
    .poll(() => playersAt(core, busy), { timeout: 20_000 })
    .toEqual(["Ann", "Bo", "Cy", "Di", "Ed"]);
});

test("when NATS loses its disk, the stream and the venues' accounts come back", async () => {
  const core = await startCore();
  const leaf = await core.addVenue("The Anchor");
  await core.servers.nats.stop("SIGKILL");
  for (const name of ["streams", "accounts"])
    rmSync(join(core.servers.dir, "nats", name), { recursive: true });
  await playNight(leaf.api, ["Ann", "Bo"]);
  await expect.poll(async () => (await statusOf(leaf)).problem).toMatch(/broker does not answer/);

  await core.servers.nats.start();
  expect(await synced(leaf.api)).toMatchObject({ problem: null });
  await expectSameAs(core, leaf.id, leaf);
  expect(await nightsAt(core, leaf.id)).toEqual(["Tuesday"]);
});
