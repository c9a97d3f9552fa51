import { expect, test } from "vitest";
import { MAX_OPEN_JOIN_CODES, meshDelivery } from "#contract/core/mesh.ts";
import { startCore } from "./support/core.ts";
import { newCode } from "./support/link.ts";
import { linkAs, startMeshCore } from "./support/mesh.ts";

const delivered = ({ platform, deliveries }, id) =>
  platform.db.asVenue(id, (tx) => deliveries.latest(tx, id, "mesh", "mesh"));

/** Every connection that the policies allow. */
const openings = (netbird, peers) =>
  Object.entries(peers).flatMap(([from, one]) =>
    Object.entries(peers).flatMap(([to, other]) =>
      [22, 80, 443, 5432, 8080, ...netbird.corePorts]
        .filter((port) => one !== other && netbird.reaches(one, other, port))
        .map((port) => `${from} > ${to}:${port}`),
    ),
  );

test("an enrolled venue gets its place, and each machine reaches only what it should", async () => {
  const { core, netbird, laptop, overview, apply, joinMachine, addBareVenues } = await startMeshCore();
  const crown = await core.addVenue("The Crown");
  await expect
    .poll(() => delivered(core, crown.id))
    .toMatchObject({
      ...{ state: "ready", boxName: "the-crown.felt.internal", coreName: "core.felt.internal" },
      ...{ url: "https://the-crown.play.example.com", isPublished: false, box: { isJoined: false } },
    });

  const ask = linkAs(core, crown);
  const { code } = await ask("POST /link/mesh/keys", { kind: "box", port: 80 });
  expect(code.split(",")).toEqual(["feltmesh1", "box", "the-crown", expect.any(String), netbird.url]);
  const box = netbird.join(code);
  expect(() => netbird.join(code), "a code works once").toThrow(/not valid/);
  const tv = netbird.join((await ask("POST /link/mesh/keys", { kind: "display" })).code);
  const [twinId] = await addBareVenues("The Crown");
  const [twin, twinTv] = [await joinMachine(twinId, "box"), await joinMachine(twinId, "display")];
  const server = netbird.join((await core.admin.call("POST /admin/mesh/keys")).code);

  expect((await overview()).report.steps).toMatchObject([{ reason: "account" }]);
  const { settings } = structuredClone(netbird.all("accounts")[0]);
  expect(await apply()).toMatchObject({ report: { steps: [], warnings: [] }, venues: { connected: 2 } });
  expect(netbird.all("accounts")[0].settings).toEqual({ ...settings, lazy_connection_enabled: true });

  netbird.corePorts = [core.urls.link, core.urls.broker].map((url) => Number(new URL(url).port));
  const pages = Number(new URL(core.url).port);
  expect(netbird.reaches(box, server, pages)).toBe(false);
  expect(openings(netbird, { box, tv, twin, twinTv, server, laptop })).toEqual([
    ...netbird.corePorts.map((port) => `box > server:${port}`),
    "tv > box:80",
    ...netbird.corePorts.map((port) => `twin > server:${port}`),
    "twinTv > twin:8080",
    "laptop > box:22",
    "laptop > twin:22",
  ]);
  const names = { "the-crown.felt.internal": [box.ip], "core.felt.internal": [server.ip] };
  expect(netbird.namesFor(box)).toEqual(names);
  expect(netbird.namesFor(twinTv)).toEqual({ "the-crown-2.felt.internal": [twin.ip] });
  expect(netbird.namesFor(laptop)).toEqual({ ...names, "the-crown-2.felt.internal": [twin.ip] });
  expect(netbird.published()).toEqual({
    "the-crown.play.example.com": `${box.ip}:80`,
    "the-crown-2.play.example.com": `${twin.ip}:8080`,
  });
  expect(meshDelivery.parse(await delivered(core, crown.id))).toMatchObject({
    ...{ state: "joined", detail: null, isPublished: true, box: { isConnected: true, address: box.ip } },
    displays: [{ id: tv.id, name: "the-crown-display-1", isConnected: true }],
  });

  // A second run, even after a renaming, writes nothing and tells the venue nothing.
  const told = () => core.sql("SELECT serial FROM deliveries WHERE kind = 'mesh' ORDER BY 1");
  const before = [netbird.writes.length, await told()];
  await core.admin.call("PATCH /admin/venues/{id}", { id: twinId, body: { name: "The Mitre" } });
  await overview();
  expect([netbird.writes.length, await told()]).toEqual(before);

  await expect(ask(`DELETE /link/mesh/displays/${twinTv.id}`)).rejects.toMatchObject({ status: 404 });
  await expect(ask(`DELETE /link/mesh/displays/${box.id}`)).rejects.toMatchObject({ status: 404 });
  netbird.spoils = () => 500;
  await expect(ask(`DELETE /link/mesh/displays/${tv.id}`)).rejects.toMatchObject({
    code: "mesh_unavailable",
  });
  expect((await delivered(core, crown.id)).displays, "listed for as long as it is there").toHaveLength(1);
  netbird.spoils = () => null;
  expect((await ask("POST /link/mesh/domain/check")).displays).toEqual([]);
  expect([...new Set(core.errors.splice(0).map(({ message }) => message))]).toEqual([
    "Netbird answered 500: out of order",
    "The display is still on the mesh. Core takes it off as soon as it can.",
  ]);

  const spare = await joinMachine(crown.id, "box");
  expect(netbird.all("peers")).toEqual([laptop, twin, twinTv, server, spare]);
  expect(netbird.namesFor(spare)["the-crown.felt.internal"]).toEqual([spare.ip]);
  await ask("PUT /link/mesh/box", { port: 8000 });
  expect(netbird.published()["the-crown.play.example.com"]).toBe(`${spare.ip}:8000`);

  expect(await ask("DELETE /link/mesh/box")).toMatchObject({ state: "ready", isPublished: false });
  expect(Object.keys(netbird.published())).toEqual(["the-crown-2.play.example.com"]);
  expect([netbird.all("keys"), netbird.refusals, core.errors]).toEqual([[], [], []]);
});

test("revoking or leaving withdraws all of a venue, and no old machine returns with it", async () => {
  const { core, netbird, overview, placeOf, joinMachine } = await startMeshCore();
  await overview();
  const bare = structuredClone(netbird.state);
  const leaf = await core.addVenue("Anchor");
  const { id } = leaf;
  await joinMachine(id, "box");
  await joinMachine(id, "display");
  const { code } = await linkAs(core, leaf)("POST /link/mesh/keys", { kind: "display" });

  await core.admin.call("POST /admin/venues/{id}/keys/revoke", { id });
  expect(await delivered(core, id)).toBeNull();
  await expect.poll(() => placeOf(id)).toMatchObject({ state: "withdrawn", view: null });
  expect(netbird.state).toEqual(bare);
  expect(() => netbird.join(code)).toThrow(/not valid/);
  await expect(joinMachine(id, "box")).rejects.toThrow(/no place on the mesh/);

  const enrol = async () => leaf.api.call("POST /core/enrol", { body: { code: await newCode(core, id) } });
  await expect.poll(async () => (await leaf.api.call("GET /core")).core.state).not.toBe("online");
  await enrol();
  const stolen = await joinMachine(id, "box");
  expect([netbird.refusals, core.errors]).toEqual([[], []]);

  // Netbird misses both the revocation and the return.
  netbird.outage = "drop";
  await core.admin.call("POST /admin/venues/{id}/keys/revoke", { id });
  await expect.poll(async () => (await leaf.api.call("GET /core")).core.state).not.toBe("online");
  await enrol();
  await overview();
  expect(await delivered(core, id)).toMatchObject({ state: "preparing" });
  netbird.outage = null;
  await overview();
  expect(netbird.all("peers")).not.toContain(stolen);
  expect(await delivered(core, id)).toMatchObject({ state: "ready", boxName: "anchor.felt.internal" });

  await linkAs(core, leaf)("POST /link/leave");
  await expect.poll(() => netbird.state).toEqual(bare);
  expect(netbird.refusals).toEqual([]);
});

test("codes are capped and end within the hour, and no secret is kept or logged", async () => {
  const { core, netbird, overview, addBareVenues } = await startMeshCore();
  const [id] = await addBareVenues("Anchor");
  const ask = () => core.admin.call("POST /admin/venues/{id}/mesh/keys", { id, body: { kind: "display" } });
  await overview();

  netbird.spoilWrite(1, "lose");
  await expect(ask()).rejects.toThrow(/Netbird does not answer/);
  await overview();
  expect(netbird.all("keys"), "a key whose answer was lost").toEqual([]);

  const asked = await Promise.allSettled(Array.from({ length: MAX_OPEN_JOIN_CODES + 3 }, ask));
  const codes = asked.flatMap(({ value }) => value?.code ?? []);
  expect(new Set(codes.map((code) => code.split(",")[2])).size).toBe(MAX_OPEN_JOIN_CODES);
  expect(asked.flatMap(({ reason }) => reason?.problem.code ?? [])).toEqual(
    Array(3).fill("too_many_join_codes"),
  );

  netbird.outage = 401;
  const shown = [await overview(), await core.admin.call("GET /admin/activity"), await delivered(core, id)];
  const tables = await core.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  for (const { tablename } of tables) shown.push(await core.sql(`SELECT t::text FROM ${tablename} t`));
  const everything = JSON.stringify([shown, core.errors.map(({ stack, cause }) => [stack, cause])]);
  expect(everything).toContain("Made a code for a display of Anchor to join the mesh");
  expect(everything).toContain("Netbird refused CORE_NETBIRD_TOKEN");
  for (const secret of [netbird.token, ...codes.map((code) => code.split(",")[3])])
    expect(everything).not.toContain(secret);

  netbird.outage = null;
  await core.sql("UPDATE mesh_codes SET expires_at = now()");
  await overview();
  expect(() => netbird.join(codes[0])).toThrow(/not valid/);

  const groups = [/anchor \w+ displays$/, /^\S+ displays$/].map((name) => netbird.named("groups", name).id);
  for (let count = 0; count < 49; count++) netbird.addPeer(`tv-${count}`, groups);
  await overview();
  await ask();
  await expect(ask()).rejects.toMatchObject({ problem: { code: "too_many_displays" } });
});

test("a hosted venue gets no place, and without its settings Core says that there is no mesh", async () => {
  const { core, overview, placeOf, addBareVenues } = await startMeshCore();
  const [boxed, hosted] = await addBareVenues("Anchor", "Bell");
  await core.sql(
    "INSERT INTO hosted_venues (venue_id, host_name, url, store) VALUES ($1, 'b', 'b', 'b')",
    hosted,
  );
  await overview();
  expect([(await placeOf(boxed)).state, (await placeOf(hosted))?.view ?? null]).toEqual(["ready", null]);

  await core.mesh.close();
  const plain = await startCore({ servers: core.servers });
  await expect.poll(() => delivered(plain, boxed)).toBeNull();
  expect(await plain.admin.call("GET /admin/mesh")).toEqual({ mesh: null });
  const ask = linkAs(plain, await plain.addVenue("Crown"));
  await expect(ask("POST /link/mesh/keys", { kind: "box" })).rejects.toMatchObject({ code: "no_mesh" });
  expect(plain.errors).toEqual([]);
});
