import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { watchDisk } from "#leaf/platform/storage/disk.ts";
import { buyIn, logIn, openTournament, refusal } from "#test/support/api.ts";
import { backUpNow } from "#test/support/backups.ts";
import { fakeMachine } from "#test/support/machine.ts";
import { operationsIn } from "#test/support/openapi.ts";
import { canMount, smallDisk } from "#test/support/small-disk.ts";
import { eventually, openSocket, send } from "#test/support/wire.ts";
import { expectOneSentence, run, serve } from "./felt.ts";

const MEGABYTE = 2 ** 20;

async function mounted(options) {
  const disk = await smallDisk(options);
  onTestFinished(disk.remove);
  return disk;
}

const diskStateOf = async (api) => (await api.call("GET /health/report")).disk.state;

describe.runIf(canMount)("on a disk of its own (needs Linux's mount namespaces)", () => {
  test.each([
    ["ro", /cannot write to the data folder/],
    ["size=4k", /is full/],
    ["size=64k", /is full/],
  ])("a disk mounted %s is refused", async (options, cause) => {
    const { folder, under } = await mounted(options);
    expectOneSentence(await run([], { DATA_DIR: folder }, { under }), cause);
  });

  test("a full disk refuses a sale while levels go by, and takes it once there is room", async () => {
    const disk = await mounted("size=12m");
    // The log is on the same disk.
    const under = [...disk.under, "sh", "-c", 'exec "$@" 2>"$0/log"', disk.folder];
    const felt = await serve({ DATA_DIR: disk.folder }, [], { under });
    const api = await logIn(felt.url);
    const levels = [1, 1, 1, 1, 1200].map((durationSeconds, row) => ({
      smallBlind: 100 * (row + 1),
      bigBlind: 200 * (row + 1),
      durationSeconds,
    }));
    await api.call("POST /automation/rules", {
      body: { name: "Flash", trigger: "level.started", actions: [{ type: "flash_screen" }] },
    });
    const { id } = await openTournament(api, { players: 2, settings: { levels } });
    const player = await api.call("POST /players", { body: { name: "Ann" } });
    const tv = await openSocket(felt.url, `topic=tournaments/${id}`);
    const desk = await openSocket(felt.url, "topic=health");
    desk.say({ token: api.token });
    await api.call("POST /tournaments/{id}/start", { id });

    disk.fill();
    const sell = () => api.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id } });
    expect(await refusal(sell())).toMatchObject({
      status: 507,
      code: "disk_full",
      detail: expect.stringMatching(/disk is full, so nothing was changed/),
    });
    await eventually(() => {
      expect(tv.views().at(-1).data).toMatchObject({ entries: 2, clock: { state: "running", level: 5 } });
      expect(desk.views().at(-1).data).toEqual({ disk: "full", hasFault: true });
    });

    disk.free();
    await sell();
    await eventually(() => expect(desk.views().at(-1).data).toEqual({ disk: "low", hasFault: false }));
    expect(await api.all("GET /receipts")).toHaveLength(3);
    const changes = await api.all("GET /audit", { query: { type: "levelChanged" } });
    expect(changes.at(0).details).toMatchObject({ level: 5 });
  });

  test("on a full disk a director logs in, reads, and makes room by deleting a backup", async () => {
    const disk = await mounted("size=16m");
    const { url } = await serve({ DATA_DIR: disk.folder }, [], disk);
    const earlier = await logIn(url);
    const { id } = await openTournament(earlier, { players: 2, start: true });
    const flo = await earlier.call("POST /operators", { body: { name: "Flo", role: "floor", pin: "1357" } });
    const [{ name }] = [await backUpNow(earlier), await backUpNow(earlier)];

    disk.fill();
    // The log may have room left in itself.
    await eventually(() => refusal(earlier.call("POST /players", { body: { name: "Filler" } })));
    const [api, floor] = [await logIn(url), await logIn(url, "Flo", "1357")];
    const logIns = async () => (await api.all("GET /audit", { query: { type: "loggedIn" } })).length;
    expect(await logIns()).toBe(1);
    expect(await refusal(floor.call("GET /api-tokens"))).toMatchObject({ status: 403 });
    for (const { route, method } of operationsIn((await send(url, "GET /openapi.json")).json)) {
      const path = route.replace("/tournaments/{id}", `/tournaments/${id}`);
      if (method === "GET" && !path.includes("{"))
        expect.soft((await send(url, path, { token: api.token })).status, route).toBeLessThan(500);
    }

    await api.call("DELETE /backups/{name}", { name });
    await buyIn(api, id, "Ann");
    expect(await logIns()).toBe(2);
    await api.call("PATCH /operators/{id}", { id: flo.id, body: { pin: "2468" } });
    expect(await refusal(floor.call("GET /auth/me"))).toMatchObject({ status: 401 });
  });

  test("the room set aside lets the night go on", async () => {
    const disk = await mounted("size=16m");
    const felt = await serve({ DATA_DIR: disk.folder }, [], disk);
    const api = await logIn(felt.url);
    const { id } = await openTournament(api, { players: 2, start: true });
    writeFileSync(join(disk.outside, "spare-room"), Buffer.alloc(8 * MEGABYTE));

    disk.fill();
    await eventually(async () => expect(await diskStateOf(api)).toBe("spare"));
    await buyIn(api, id, "Ann");
    expect(await api.all("GET /receipts")).toHaveLength(3);
  });

  test("the room set aside lets Felt start on a full disk", async () => {
    const disk = await mounted("size=16m");
    const first = await serve({ DATA_DIR: disk.folder }, [], disk);
    const { id } = await openTournament(await logIn(first.url), { players: 2, start: true });
    await first.kill();
    writeFileSync(join(disk.outside, "spare-room"), Buffer.alloc(8 * MEGABYTE));
    disk.fill();

    const api = await logIn((await serve({ DATA_DIR: disk.folder }, [], disk)).url);
    await buyIn(api, id, "Ann");
    expect(await diskStateOf(api)).toBe("spare");
  });

  test("room is set aside after a minute, given up when the disk fills, and set aside again", async () => {
    const disk = await mounted("size=16m");
    const machine = fakeMachine();
    const { look } = watchDisk(disk.outside, machine, 2 * MEGABYTE);
    const spare = join(disk.outside, "spare-room");
    const isSetAside = () => eventually(() => expect(statSync(spare).size).toBe(2 * MEGABYTE));
    look();
    expect(existsSync(spare)).toBe(false);
    machine.pass(60_000);
    look();
    await isSetAside();

    disk.fill();
    expect(look()).toEqual({ state: "spare", freeBytes: 2 * MEGABYTE, totalBytes: 16 * MEGABYTE });
    machine.pass(60_000);
    look();
    expect(readdirSync(disk.outside)).toEqual(["filler"]);
    disk.fill();
    expect(look().state).toBe("full");

    disk.free();
    expect(look().state).toBe("low");
    await isSetAside();
  });
});
