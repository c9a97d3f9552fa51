import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bust, logIn, openTournament, refusal } from "../support/api.ts";
import { backUpNow, checked } from "../support/backups.ts";
import { serveFelt, spawnFelt } from "../support/process.ts";
import { scratchFolder } from "../support/venue.ts";
import { openSocket } from "../support/wire.ts";
import { synced } from "./support/core.ts";
import { startHosting } from "./support/hosting.ts";
import { clientAt } from "./support/hosts.ts";

const addPlayer = (api, name) => api.call("POST /players", { body: { name } });
const namesAt = async (api) => (await api.all("GET /players")).map(({ name }) => name).sort();
const codeOf = (call) =>
  call.then(
    () => "served",
    ({ problem }) => problem.code,
  );

async function download(api) {
  return api.download("GET /backups/{name}", { name: (await backUpNow(api)).name });
}

async function restoreInto(api, file, reader = api) {
  const { id, status } = await checked(api, await api.call("POST /restores/uploads", { file }));
  expect(status).toBe("ready");
  const epoch = async () => (await reader.call("GET /views")).epoch;
  const before = await epoch();
  await api.call("POST /restores/{id}/apply", { id });
  await expect.poll(() => epoch().catch(() => before)).not.toBe(before);
}

test("hosted venues are told apart by name, sync as boxes do, and rest and wake by themselves", async () => {
  const core = await startHosting({ CORE_HOST_IDLE_SECONDS: "1" });
  const add = (hostName) =>
    core.admin.call("POST /admin/hosted-venues", { body: { name: "Twin", hostName } });
  expect((await refusal(add("anchor.localhost"))).code).toBe("no_host");
  const host = await core.addHost();
  const [anchor, bell] = [await core.addHosted(host, "Anchor"), await core.addHosted(host, "Bell")];
  for (const hostName of [" HTTPS://Anchor.localhost/ ", "anchor", "127.0.0.1", "a b.localhost"])
    expect((await refusal(add(hostName))).errors).toMatchObject([{ path: "hostName" }]);
  expect(await core.admin.call("GET /admin/venues")).toMatchObject({
    items: [{ name: "Anchor" }, { name: "Bell" }],
  });

  const { id, entries } = await openTournament(anchor.api, { players: ["Ann", "Bo"], start: true });
  const watcher = await openSocket(host.url, "topic=venue", { headers: { host: "BELL.localhost.:80" } });
  await expect.poll(() => watcher.views()[0]?.data).toMatchObject({ name: "Bell", isHosted: true });
  expect(await namesAt(bell.api)).toEqual([]);
  expect(await codeOf(clientAt(host, bell.hostName, anchor.api.token).call("GET /players"))).toBe(
    "invalid_token",
  );
  expect(await codeOf(clientAt(host, "nobody.localhost").call("GET /venue"))).toBe("venue_not_found");

  // One has a running clock and the other a socket, so neither closes while a third does.
  const quiet = await core.addHosted(host, "Quiet");
  const player = await addPlayer(quiet.api, "Cy Quiet");
  await core.untilState(quiet, "open");
  await core.untilState(quiet, "resting");
  expect([(await anchor.view()).state, (await bell.view()).state]).toEqual(["playing", "open"]);
  expect(await core.sql("SELECT FROM events WHERE venue_id = $1", quiet.id)).toHaveLength(
    core.inFile(quiet, "SELECT 1 FROM journal").length,
  );

  await core.platform.db.asVenue(quiet.id, (tx) =>
    core.deliveries.send(tx, quiet.id, "erasure", player.id, {}),
  );
  await expect.poll(() => core.inFile(quiet, "SELECT name FROM players")).not.toContain("Cy Quiet");

  const made = await core.admin.call("POST /admin/hosted-venues/{id}/reset-pin", { id: quiet.id });
  await clientAt(host, quiet.hostName).call("POST /auth/login", { body: made });

  // A restart reopens the game with nobody asking, and its clock has kept running.
  expect((await host.kill("SIGTERM")).stderr).toBe("");
  expect((await anchor.view()).state).toBe("unowned");
  const again = await core.addHost();
  await expect
    .poll(async () => (await core.admin.call("GET /admin/hosts")).items)
    .toMatchObject([{ playing: 1 }]);
  const api = anchor.via(again);
  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, entries[1], entries[0]);
  await synced(api);
  expect(await core.sql("SELECT venue_id, field_size FROM nights")).toEqual([
    { venueId: anchor.id, fieldSize: 2 },
  ]);
  expect([core.errors, again.output.stderr]).toEqual([[], ""]);
});

test("a venue goes back to its own backup, moves to a box, and can be taken back", async () => {
  const core = await startHosting();
  const host = await core.addHost();
  const anchor = await core.addHosted(host, "Anchor");
  const { api } = anchor;
  const epochAtCore = async () => (await core.sql("SELECT epoch FROM venues"))[0].epoch;
  const ownEpoch = () => core.inFile(anchor, "SELECT value FROM meta WHERE key = 'epoch'")[0];
  await addPlayer(api, "Ann");
  const early = await download(api);
  await addPlayer(api, "Mistake");
  await synced(api);

  await restoreInto(api, early);
  expect(await namesAt(api)).toEqual(["Ann"]);
  expect((await synced(api)).superseded).toBeGreaterThan(0);
  expect(await epochAtCore()).toBe((await api.call("GET /views")).epoch);

  await addPlayer(api, "Bo");
  const [dataDir, file] = [scratchFolder(), join(scratchFolder(), "anchor.db")];
  writeFileSync(file, Buffer.from(await (await download(api)).arrayBuffer()));
  const keysBefore = (await synced(api)).keys;
  expect((await spawnFelt(["restore", file], { DATA_DIR: dataDir }).exited).code).toBe(0);
  const box = await serveFelt({ DATA_DIR: dataDir });
  onTestFinished(() => box.kill());
  const onBox = await logIn(box.url, "Admin", anchor.logIn.pin);
  await addPlayer(onBox, "Cy");
  await core.untilState(anchor, "moved");
  await expect.poll(() => codeOf(addPlayer(api, "Late"))).toBe("venue_moved");
  await synced(onBox);
  const shared = "SELECT FROM venue_keys WHERE ending = $1 AND revoked_at IS NULL AND rotate_at > now()";
  expect(await core.sql(shared, keysBefore.ending)).toEqual([]);
  expect(await epochAtCore()).toBe((await onBox.call("GET /views")).epoch);
  const records = await core.platform.db.asVenue(anchor.id, (tx) =>
    core.records.list(tx, anchor.id, "player"),
  );
  expect([...records.values()].map(({ name }) => name)).toEqual(expect.arrayContaining(["Ann", "Bo", "Cy"]));
  expect((await onBox.call("GET /venue")).isHosted).toBe(false);

  await core.admin.call("POST /admin/hosted-venues/{id}/reopen", { id: anchor.id });
  await expect.poll(async () => (await epochAtCore()) === ownEpoch()).toBe(true);
  await synced(api);
  await expect.poll(async () => (await onBox.call("GET /core")).core.state).not.toBe("online");

  const act = (route) => core.admin.call(route, { id: anchor.id });
  expect(await codeOf(act("DELETE /admin/hosted-venues/{id}"))).toBe("venue_in_use");
  await act("POST /admin/hosted-venues/{id}/close");
  await expect.poll(() => codeOf(api.call("GET /venue"))).toBe("venue_closed");
  await act("DELETE /admin/hosted-venues/{id}");
  await expect.poll(() => core.sql("SELECT FROM hosted_venues")).toEqual([]);
  expect(existsSync(core.folderOf(anchor))).toBe(false);
});

test("another venue's backup moves in as the hosted venue, and its keys are never used", async () => {
  const core = await startHosting();
  const host = await core.addHost();
  const [hosted, box] = [await core.addHosted(host, "Anchor"), await core.addVenue("Bell")];
  await addPlayer(box.api, "Ann");
  await synced(hosted.api);
  await restoreInto(hosted.api, await download(box.api), clientAt(host, hosted.hostName));

  const { token } = await clientAt(host, hosted.hostName).call("POST /auth/login", {
    body: { operator: "Admin", pin: "4821" },
  });
  const api = clientAt(host, hosted.hostName, token);
  expect(await synced(api)).toMatchObject({ venueId: hosted.id });
  expect(await namesAt(api)).toEqual(["Ann"]);
  await addPlayer(box.api, "Bo");
  expect(await synced(box.api)).toMatchObject({ venueId: box.id, superseded: 0 });
});

test("a damaged venue is reported, and its neighbours are served", async () => {
  const core = await startHosting({ CORE_HOST_IDLE_SECONDS: "1" });
  const host = await core.addHost();
  const [broken, sound] = [await core.addHosted(host, "Broken"), await core.addHosted(host, "Sound")];
  await core.untilState(broken, "open");
  await core.untilState(broken, "resting");
  await expect.poll(() => existsSync(join(core.folderOf(broken), "felt.db-wal"))).toBe(false);
  rmSync(join(core.folderOf(broken), "felt.db"));
  writeFileSync(join(core.folderOf(broken), "felt.db"), "not a database ".repeat(100));
  const { code, detail } = await refusal(broken.api.call("GET /venue"));
  expect([code, detail.includes(core.servers.dir)]).toEqual(["venue_failed", false]);
  await expect.poll(broken.view).toMatchObject({ state: "failed", fault: expect.stringMatching(/damaged/) });
  await addPlayer(sound.api, "Ann");
});
