import { spawnSync } from "node:child_process";
import { readdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ADMIN_PIN, buyIn, logIn, openTournament, refusal } from "#test/support/api.ts";
import { backUpNow, checked, expectPlace, namesIn, whenIdle } from "#test/support/backups.ts";
import { listen } from "#test/support/http-server.ts";
import { CLIENT, signOn, startProvider } from "#test/support/provider.ts";
import { scratchFolder } from "#test/support/venue.ts";
import { eventually, send } from "#test/support/wire.ts";
import { serve } from "./felt.ts";

/** Resolves once the venue has reopened, with what went wrong, if anything. */
async function restore(api, name, meanwhile = () => undefined) {
  const { id } = await checked(api, await api.call("POST /restores", { body: { name } }));
  meanwhile();
  await api.call("POST /restores/{id}/apply", { id });
  return eventually(async () => {
    const { lastRestore } = await api.call("GET /backups/status");
    expect(lastRestore?.id).toBe(id);
    return lastRestore.fault;
  });
}

test("a restore brings back no provider, account or device that was shut out since", async () => {
  const { url } = await serve({ DATA_DIR: scratchFolder() });
  const api = await logIn(url);
  const people = { ann: { name: "Ann", groups: ["floor"] }, flo: { name: "Flo", groups: ["floor"] } };
  const provider = await startProvider({ redirectUris: [`${url}/signed-on`], people });
  onTestFinished(provider.close);
  const settings = { issuer: provider.issuer, ...CLIENT, groups: [{ group: "floor", role: "floor" }] };
  await api.call("PUT /sign-on", { body: { ...settings, name: "Then" } });
  const { id } = (await signOn(api, provider, { account: "ann" })).operator;
  await signOn(api, provider, { account: "flo" });
  const json = { operator: "Admin", pin: ADMIN_PIN, deviceKey: "the phone that will be lost" };
  const setPassphrase = (passphrase) =>
    api.call("POST /auth/passphrase", { body: { pin: ADMIN_PIN, passphrase } });
  await setPassphrase("the phone is mine");
  const fromHome = async (passphrase) =>
    (
      await send(url, "POST /auth/login", {
        json: { ...json, passphrase },
        headers: { "x-real-ip": "198.51.100.9" },
      })
    ).status;
  expect([await fromHome("the phone is mine"), await fromHome()]).toEqual([200, 200]);
  const { name } = await backUpNow(api);

  await api.call("PUT /sign-on", { body: { ...settings, name: "Now" } });
  await api.call("PATCH /operators/{id}", { id, body: { hasAccount: false } });
  await setPassphrase("the phone is lost");
  const { token } = await signOn(api, provider, { account: "flo" });
  expect(await restore(api, name)).toBe(null);

  expect((await api.call("GET /sign-on")).provider.name).toBe("Now");
  expect((await api.all("GET /operators")).map(({ hasAccount }) => hasAccount)).toEqual([false, false, true]);
  expect([await fromHome(), (await send(url, "GET /auth/me", { token })).status]).toEqual([401, 200]);
});

test("the console restores in the same process, brings back nothing that was ended since, and can undo it", async () => {
  const DATA_DIR = scratchFolder();
  const { url, output } = await serve({ DATA_DIR });
  const [early, leaver] = [await logIn(url), await logIn(url)];
  const { id } = await openTournament(early, { players: 2, start: true });
  const script = await early.call("POST /api-tokens", { body: { name: "Script", role: "viewer" } });
  const silent = await listen(() => undefined);
  onTestFinished(silent.close);
  const webhook = await early.call("POST /webhooks", { body: { name: "Lights", url: silent.url } });
  const delivery = await early.call("POST /webhooks/{id}/test", webhook);
  const { name } = await backUpNow(early);

  const api = await logIn(url);
  expect((await send(url, "GET /players", { token: script.secret })).status).toBe(200);
  await leaver.call("POST /auth/logout");
  await api.call("POST /api-tokens/{id}/revoke", { id: script.id });
  await api.call("POST /backup-places", {
    body: { name: "Stick", target: { kind: "folder", path: scratchFolder() } },
  });
  await buyIn(api, id, "Late");
  expect(await restore(api, name)).toBe(null);

  expect(await early.call("GET /tournaments/{id}", { id })).toMatchObject({
    entries: 2,
    clock: { state: "paused" },
  });
  expect(await refusal(leaver.call("GET /auth/me"))).toMatchObject({ status: 401 });
  expect((await send(url, "GET /players", { token: script.secret })).status).toBe(401);
  expect(await api.call("GET /webhook-deliveries/{id}", delivery)).toMatchObject({
    status: "failed",
    detail: "Not sent again after a restore.",
  });
  expect(await api.all("GET /audit", { query: { type: "restoredFromBackup" } })).toMatchObject([
    { operatorName: "Admin" },
  ]);
  await expectPlace(api, { name: "Stick" });

  const replaced = (await api.all("GET /backups")).find(({ reason }) => reason === "replaced");
  expect(await restore(api, replaced.name)).toBe(null);
  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({ entries: 3 });
  expect(output.stderr).toBe("");

  // What it replaces could not be kept, so this one must not happen.
  const fault = await restore(api, name, () => {
    rmSync(join(DATA_DIR, "backups"), { recursive: true });
    writeFileSync(join(DATA_DIR, "backups"), "");
  });
  expect(fault).toMatch(/folder/);
  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({ entries: 3 });
  expect(readdirSync(DATA_DIR).join()).not.toContain("partial");
});

const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "tmpfs", "/mnt"]).status === 0;

describe.runIf(canMount)("with disks of its own (needs Linux's mount namespaces)", () => {
  test("a mounted stick is offered, and on a small disk the oldest backups give way and play goes on", async () => {
    const DATA_DIR = scratchFolder();
    const mounts = `mount -t tmpfs -o size=8m tmpfs "$0" && mount -t tmpfs tmpfs /mnt && mkdir -p /mnt/felt/STICK /mnt/felt/EMPTY &&
      mount -t tmpfs -o size=2m tmpfs /mnt/felt/STICK && exec "$@"`;
    const felt = await serve({ DATA_DIR }, [], { under: ["unshare", "-rm", "sh", "-c", mounts, DATA_DIR] });
    const api = await logIn(felt.url);
    const drives = (await api.all("GET /backup-drives")).filter(({ path }) => path.startsWith("/mnt"));
    expect(drives).toEqual([
      { name: "STICK", path: "/mnt/felt/STICK/felt-backups", freeBytes: 2 ** 21, backups: 0 },
    ]);
    const { id } = await api.call("POST /backup-places", {
      body: { name: "Stick", target: { kind: "folder", path: drives[0].path } },
    });

    const made = [];
    const fill = (bytes) => {
      const folder = `/proc/${felt.pid}/root${DATA_DIR}`;
      const { bavail, bsize } = statfsSync(folder);
      writeFileSync(join(folder, `filler-${bytes}`), Buffer.alloc(bavail * bsize - bytes));
    };
    for (let count = 0; count < 4; count++) {
      // Room for the reserve of a tenth, and none for a backup.
      if (count === 3) fill(1_000_000);
      made.unshift((await backUpNow(api)).name);
      await eventually(async () => expect(await namesIn(api, id)).toContain(made[0]));
    }
    expect(await namesIn(api)).toEqual(made.slice(0, 3));
    expect((await namesIn(api, id)).length).toBeLessThan(4);

    for (const name of made.slice(1, 3)) await api.call("DELETE /backups/{name}", { name });
    fill(1_000_001);
    await api.call("POST /backups");
    expect(await whenIdle(api)).toMatchObject({
      fault: expect.stringContaining("too little room"),
      lastGood: { name: made[0] },
    });
    await api.call("POST /players", { body: { name: "Ann" } });
    expect(felt.output.stderr).toBe("");
  });
});
