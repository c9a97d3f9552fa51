import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { buyIn, logIn, openTournament, refusal } from "#test/support/api.ts";
import { backUpNow, checked, namesIn } from "#test/support/backups.ts";
import { startPrinter } from "#test/support/printer.ts";
import { startReceiver } from "#test/support/receiver.ts";
import { scratchFolder, startVenue } from "#test/support/venue.ts";
import { paddedVideo, uploadVideo } from "#test/support/videos.ts";
import { eventually, expectProblem, openSocket, send } from "#test/support/wire.ts";
import { HOSTED_LIMITS } from "./platform/hosted.ts";

const PRIVATE = /only call addresses on the internet/;
const retention = { latest: 1, days: 0, months: 0 };
const bucket = { kind: "s3", bucket: "felt", region: "auto", accessKeyId: "key", isPathStyle: true };

/** Whatever it is asked to connect to, it connects to `mockPort` on loopback, so these addresses are only words. */
function paperNetwork(mockPort) {
  const names = { "public.test": ["5.5.5.5"], "inside.test": ["10.0.0.7"], "host.test": ["5.5.5.6"] };
  const dialled = [];
  return {
    dialled,
    resolve: async (host) => names[host] ?? ["127.0.0.1"],
    isOwn: (address) => address === "5.5.5.6",
    connect({ addresses }) {
      dialled.push(...addresses);
      if (!mockPort) throw new Error("There is no network here.");
      return connect(mockPort, "127.0.0.1");
    },
  };
}

async function hostedVenue({ mockPort, limits, ...options } = {}) {
  const network = paperNetwork(mockPort);
  const hosted = {
    url: "https://anchor.felt.test",
    limits: { ...HOSTED_LIMITS, staffRequestsPerSecond: Infinity, ...limits },
    requireOwner: () => undefined,
    network,
  };
  return { ...(await startVenue({ hosted, ...options })), dialled: network.dialled };
}

async function webhookOutcome(api, id) {
  const delivery = await api.call("POST /webhooks/{id}/test", { id });
  return eventually(async () => {
    const { status, detail } = await api.call("GET /webhook-deliveries/{id}", { id: delivery.id });
    expect(status).not.toBe("pending");
    return detail;
  });
}

async function printOutcome(api, id) {
  await api.call("POST /printers/{id}/test", { id });
  return eventually(async () => {
    const { waiting, lastResult } = (await api.all("GET /printers")).find((each) => each.id === id);
    expect([waiting, lastResult === null]).toEqual([0, false]);
    return lastResult.error;
  });
}

test("a private address is refused as it is typed, for a webhook, a printer, a bucket and an AI server", async () => {
  const { url, port, requests } = await startReceiver();
  const { api } = await hostedVenue();
  const target = { ...bucket, endpoint: url };
  for (const call of [
    () => api.call("POST /webhooks", { body: { name: "Lights", url } }),
    () => api.call("POST /printers", { body: { name: "Desk", host: "127.0.0.1", port } }),
    () =>
      api.call("POST /backup-places", { body: { name: "Away", target, retention, secretAccessKey: "s" } }),
    () => api.call("PUT /generator/servers/{purpose}", { purpose: "chat", body: { url, model: "m" } }),
  ])
    expect((await refusal(call())).detail).toMatch(PRIVATE);
  expect(requests).toEqual([]);
});

test.each(["inside.test", "host.test"])("%s is refused once it has been looked up", async (host) => {
  const { api, dialled } = await hostedVenue();
  const url = `http://${host}`;
  const webhook = await api.call("POST /webhooks", { body: { name: "Lights", url } });
  expect(await webhookOutcome(api, webhook.id)).toMatch(PRIVATE);
  const printer = await api.call("POST /printers", { body: { name: "Desk", host } });
  expect(await printOutcome(api, printer.id)).toMatch(PRIVATE);
  const body = { target: { ...bucket, endpoint: url }, secretAccessKey: "s" };
  expect((await api.call("POST /backup-places/trials", { body })).detail).toMatch(PRIVATE);
  const trial = api.call("POST /generator/servers/{purpose}/test", { purpose: "chat", body: { url } });
  expect(JSON.stringify(await trial)).toMatch(PRIVATE);
  expect(dialled).toEqual([]);
});

test("what is on the internet is called, and printed to on a printer's port", async () => {
  const [receiver, printer] = [await startReceiver(), await startPrinter()];
  onTestFinished(printer.stop);
  const calling = await hostedVenue({ mockPort: receiver.port });
  const webhook = await calling.api.call("POST /webhooks", {
    body: { name: "A", url: "http://public.test" },
  });
  expect(await webhookOutcome(calling.api, webhook.id)).toMatch(/204/);

  const { api, dialled } = await hostedVenue({ mockPort: printer.address.port });
  const add = (port) => api.call("POST /printers", { body: { name: "Desk", host: "public.test", port } });
  expect((await refusal(add(25))).detail).toMatch(/9100 to 9199/);
  expect(await printOutcome(api, (await add(9100)).id)).toBe(null);
  expect([dialled, printer.slips.length]).toEqual([["5.5.5.5"], 1]);
});

test("what came in a box's backup reaches nothing of the host's", async () => {
  const [receiver, printer, stick] = [await startReceiver(), await startPrinter(), scratchFolder()];
  onTestFinished(printer.stop);
  const box = await startVenue({ backups: { driveRoots: [] } });
  const dataDir = scratchFolder();
  const ran = join(dataDir, "ran");
  for (const folder of [box.dataDir, dataDir])
    writeFileSync(join(folder, "programs.txt"), `horn = /usr/bin/touch "${ran}"`);
  const horn = { type: "run_command", program: "horn" };
  await box.api.call("POST /automation/rules", { body: { trigger: "tournament.started", actions: [horn] } });
  const webhook = await box.api.call("POST /webhooks", { body: { name: "Lights", url: receiver.url } });
  const desk = await box.api.call("POST /printers", { body: { name: "Desk", ...printer.address } });
  await box.api.call("PATCH /https", { body: { mode: "own" } });
  const target = { kind: "folder", path: stick };
  await box.api.call("POST /backup-places", { body: { name: "Stick", target, retention } });
  const { name } = await backUpNow(box.api);
  await eventually(() => expect(readdirSync(stick)).toContain(name));
  writeFileSync(join(dataDir, "felt.db"), readFileSync(join(stick, name)));

  const { api, dialled, pass } = await hostedVenue({ dataDir });
  expect(await webhookOutcome(api, webhook.id)).toMatch(PRIVATE);
  expect(await printOutcome(api, desk.id)).toMatch(PRIVATE);
  await openTournament(api, { players: 2, start: true });
  pass(0);
  await eventually(async () =>
    expect(JSON.stringify(await api.all("GET /automation/log"))).toContain(
      "A hosted venue runs no programs.",
    ),
  );
  await backUpNow(api);
  await eventually(async () =>
    expect((await api.call("GET /backups/status")).places[0].fault).toMatch(/only to a bucket/),
  );
  const [{ id: placeId }] = (await api.call("GET /backups/status")).places;
  expect((await refusal(namesIn(api, placeId))).detail).toMatch(/only to a bucket/);
  expect((await api.call("GET /network")).httpsUrls).toEqual([]);
  expect([receiver.requests, printer.slips, dialled, existsSync(ran)]).toEqual([[], [], [], false]);
  expect(readdirSync(stick).filter((each) => each.endsWith(".db"))).toEqual([name]);
});

test("a backup with a trigger of its own is refused, and one as Felt made it is not", async () => {
  const { api, dataDir } = await hostedVenue();
  const { name } = await backUpNow(api);
  const upload = async (file) =>
    checked(api, await api.call("POST /restores/uploads", { file: new Blob([readFileSync(file)]) }));
  const file = join(dataDir, "backups", name);
  expect((await upload(file)).status).toBe("ready");
  const edited = new Sqlite(file);
  edited.exec("CREATE TRIGGER extra AFTER INSERT ON meta BEGIN SELECT 1; END");
  edited.close();
  expect(await upload(file)).toMatchObject({
    status: "refused",
    fault: expect.stringMatching(/did not make/),
  });
});

test("a PIN's hash that asks for more than Felt would spend is never checked", async () => {
  const { url, sql } = await hostedVenue();
  const { hash } = await import("@node-rs/argon2");
  sql(
    "UPDATE operators SET pin_hash = ?",
    await hash("1111", { memoryCost: 8, timeCost: 50, parallelism: 1 }),
  );
  expect((await refusal(logIn(url, "Admin", "1111"))).status).toBe(401);
});

test("it tells nothing of its host, and offers nothing of it", async () => {
  const { api, dataDir } = await hostedVenue();
  expect((await api.call("GET /venue")).isHosted).toBe(true);
  expect(await api.call("GET /network")).toMatchObject({
    url: "https://anchor.felt.test",
    otherUrls: [],
    nameUrl: null,
  });
  expect((await refusal(api.call("PATCH /https", { body: { mode: "own" } }))).code).toBe("venue_is_hosted");
  for (const route of ["POST /core/enrol", "POST /core/leave"])
    expect((await refusal(api.call(route, { body: { code: "felt1." } }))).code).toBe("venue_is_hosted");
  expect(await api.call("GET /programs")).toEqual({ items: [], file: "", fault: null });
  expect(await api.call("GET /automation/speech")).toEqual({ isAvailable: false });
  expect(await api.all("GET /backup-drives")).toEqual([]);
  const folder = { name: "Here", target: { kind: "folder", path: join(dataDir, "copies") }, retention };
  expect((await refusal(api.call("POST /backup-places", { body: folder }))).detail).toMatch(
    /only to a bucket/,
  );
  const rule = { trigger: "player.busted", actions: [{ type: "run_command", program: "horn" }] };
  expect((await refusal(api.call("POST /automation/rules", { body: rule }))).detail).toMatch(/no programs/);

  const { disk } = await api.call("GET /health/report");
  expect(disk.totalBytes).toBe(HOSTED_LIMITS.dataBytes);
  const bundle = JSON.parse(await (await api.download("GET /health/support-bundle")).text());
  expect([bundle.box, bundle.felt.memory]).toEqual([{ isHosted: true, disk }, undefined]);
});

test("it takes no more than its share of the disk, and keeps the last of it for play", async () => {
  const limits = { dataBytes: 3 * 2 ** 20, fileBytes: 1000, backups: 2 };
  const { api, url, pass } = await hostedVenue({ limits });
  const video = () => paddedVideo(randomBytes(1.5 * 2 ** 20));
  await uploadVideo(api, video());
  expect((await refusal(uploadVideo(api, video()))).code).toBe("no_room");
  await buyIn(api, (await openTournament(api)).id, "Ann");
  const tooLarge = await send(url, "POST /media", { token: api.token, body: randomBytes(1001) });
  expectProblem(tooLarge, 413, "body_too_large", /hosted venue/);

  for (let made = 0; made < 3; made += 1) {
    await backUpNow(api);
    pass(2000);
  }
  expect(await namesIn(api)).toHaveLength(2);
});

test("a crowd gets its share of requests and sockets, and the desk is still served", async () => {
  const { api, url, pass } = await hostedVenue({ limits: { otherRequestsPerSecond: 3, sockets: 1 } });
  pass(1000);
  const statuses = [];
  for (let asked = 0; asked < 4; asked += 1) statuses.push((await send(url, "GET /venue")).status);
  expect(statuses).toEqual([200, 200, 200, 429]);
  await api.call("GET /venue");
  pass(1000);
  expect((await send(url, "GET /venue")).status).toBe(200);
  await openSocket(url);
  await expect(openSocket(url)).rejects.toThrow(/429/);
});
