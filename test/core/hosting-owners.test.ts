import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { openTournament } from "../support/api.ts";
import { paddedVideo, uploadVideo } from "../support/videos.ts";
import { openSocket, send } from "../support/wire.ts";
import { synced } from "./support/core.ts";
import { startHosting } from "./support/hosting.ts";

const addPlayer = (api, name) => api.call("POST /players", { body: { name } });
const clockOf = async (api, id) => (await api.call("GET /tournaments/{id}", { id })).clock;

async function gameOnTwoHosts(settings) {
  const core = await startHosting(settings);
  const hosts = await Promise.all([core.addHost(), core.addHost()]);
  const anchor = await core.addHosted(hosts[0], "Anchor");
  const owner = await core.ownerAmong(anchor, hosts);
  const other = hosts.find((host) => host !== owner);
  const { id } = await openTournament(anchor.via(other), { players: 2, start: true });
  await synced(anchor.api);
  await core.untilState(anchor, "playing");
  return { core, hosts, anchor, owner, other, id };
}

test("venues are shared out, any host reaches their owner, and a killed owner's are taken over", async () => {
  const { core, hosts, anchor, owner, other, id } = await gameOnTwoHosts();
  const bell = await core.addHosted(owner, "Bell");
  expect(await core.ownerAmong(bell, hosts)).toBe(other);

  const headers = { host: anchor.hostName };
  const tv = await openSocket(other.url, `topic=tournaments/${id}`, { headers });
  await anchor.via(owner).call("PATCH /tournaments/{id}", { id, body: { name: "Relayed" } });
  await expect.poll(() => tv.views().at(-1)?.data.name).toBe("Relayed");
  await expect(openSocket(other.url, "", { headers, origin: "http://bell.localhost" })).rejects.toThrow(
    /403/,
  );
  const video = paddedVideo(randomBytes(2 ** 20));
  const { id: videoId } = await uploadVideo(anchor.via(other), video);
  const back = await anchor.via(other).download("GET /media/{id}", { id: videoId });
  expect(Buffer.from(await back.arrayBuffer()).equals(video)).toBe(true);

  // Wrong PINs count against the browser's own address, through the proxy and the relay, whatever it claims.
  const logIn = async (pin, from, more) =>
    (
      await send(other.url, "POST /auth/login", {
        from,
        headers: { ...headers, ...more },
        json: { operator: "Admin", pin },
      })
    ).status;
  const wrong = anchor.logIn.pin === "000000" ? "111111" : "000000";
  let tries = 0;
  while ((await logIn(wrong, "127.0.0.2", { "felt-browser": `http 127.0.1.${tries}` })) !== 429)
    expect(++tries).toBeLessThan(10);
  expect(await logIn(anchor.logIn.pin, "127.0.0.1", { "x-forwarded-for": "127.0.0.2" })).toBe(429);
  expect(await logIn(anchor.logIn.pin, "127.0.0.3")).toBe(200);
  expect(await logIn(anchor.logIn.pin, "127.0.0.3", { "felt-peer": "guess" })).toBe(503);

  const [before, { fence }] = [await clockOf(anchor.api, id), await anchor.view()];
  await owner.kill();
  await tv.closed;
  await expect
    .poll(async () => (await core.admin.call("GET /admin/hosts")).items)
    .toContainEqual(expect.objectContaining({ isAnswering: true, venues: 2, playing: 1 }));
  expect((await anchor.view()).fence).toBe(fence + 1);
  const after = await clockOf(anchor.via(other), id);
  expect(after.state).toBe("running");
  expect(after.remainingMs + after.serverTimeMs).toBe(before.remainingMs + before.serverTimeMs);
  await synced(anchor.via(other));
});

test("a frozen owner loses its venue, and commits nothing when it thaws", async () => {
  const { core, hosts, anchor, owner, other, id } = await gameOnTwoHosts();
  const tv = await openSocket(owner.url, `topic=tournaments/${id}`, { headers: { host: anchor.hostName } });
  const { fence } = await anchor.view();
  owner.signal("SIGSTOP");
  // These wait in its sockets, and it reads them before it has heard from PostgreSQL.
  const late = Promise.allSettled(["Late 1", "Late 2"].map((name) => addPlayer(anchor.via(owner), name)));
  const relayed = await send(other.url, "GET /venue", { headers: { host: anchor.hostName } });
  expect(relayed.json.code).toBe("venue_moving");
  expect([await core.ownerAmong(anchor, hosts), (await anchor.view()).fence]).toEqual([other, fence + 1]);
  await addPlayer(anchor.via(other), "Meanwhile");
  await anchor.via(other).call("POST /tournaments/{id}/clock/pause", { id });

  // With PostgreSQL gone, nothing but the fence can stop it.
  await core.servers.postgres.stop();
  const journal = core.inFile(anchor, "SELECT event_id FROM journal");
  const checkpoint = core.inFile(anchor, "SELECT value FROM meta WHERE key = 'checkpoint'");
  owner.signal("SIGCONT");
  expect((await late).map(({ reason }) => reason?.problem.code)).toEqual(["venue_moving", "venue_moving"]);
  await tv.closed;
  expect(core.inFile(anchor, "SELECT event_id FROM journal")).toEqual(journal);
  expect(core.inFile(anchor, "SELECT value FROM meta WHERE key = 'checkpoint'")).toEqual(checkpoint);

  await core.servers.postgres.start();
  await addPlayer(anchor.via(owner), "Afterwards");
  await expect.poll(() => core.ownerAmong(anchor, hosts)).toBe(other);
  await synced(anchor.via(owner));
});

test("with PostgreSQL down, games go on and resting venues open; when it is back nobody has moved", async () => {
  const { core, anchor, owner, other, id } = await gameOnTwoHosts({ CORE_HOST_IDLE_SECONDS: "1" });
  const bell = await core.addHosted(owner, "Bell");
  await core.untilState(bell, "open");
  await core.untilState(bell, "resting");
  const leases = () => core.sql("SELECT venue_id, owner, fence FROM hosted_venues ORDER BY venue_id");
  const before = await leases();

  await core.servers.postgres.stop();
  const lapsedAtMs = Date.now() + 5000;
  for (let added = 0; Date.now() < lapsedAtMs; added += 1) {
    for (const venue of [anchor, bell])
      await addPlayer(venue.via(added % 2 ? owner : other), `Guest ${added}`);
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  expect((await clockOf(anchor.via(other), id)).state).toBe("running");

  await core.servers.postgres.start();
  for (const venue of [anchor, bell]) await synced(venue.api);
  await expect
    .poll(async () => (await core.admin.call("GET /admin/hosts")).items)
    .toMatchObject([{ isAnswering: true }, { isAnswering: true }]);
  expect(await leases()).toEqual(before);
});

test("a new host gets its share of the resting venues, and a fence outlives a restore of PostgreSQL", async () => {
  const core = await startHosting({ CORE_HOST_IDLE_SECONDS: "1" });
  const first = await core.addHost();
  const venues = [await core.addHosted(first, "Anchor"), await core.addHosted(first, "Bell")];
  const second = await core.addHost();
  await expect
    .poll(async () => (await core.admin.call("GET /admin/hosts")).items)
    .toMatchObject([{ venues: 1 }, { venues: 1 }]);
  for (const venue of venues) await addPlayer(venue.api, "Ann");

  await core.sql("UPDATE hosted_venues SET fence = 1");
  async function highestFence() {
    // A venue that has gone to rest meets its fence only when it is asked for.
    await Promise.allSettled(venues.map(({ api }) => api.call("GET /venue")));
    return (await core.sql("SELECT max(fence) FROM hosted_venues"))[0].max;
  }
  await expect.poll(highestFence).toBeGreaterThan(2);
  for (const venue of venues) await addPlayer(venue.via(second), "Bo");
});
