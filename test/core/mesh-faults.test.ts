import { expect, test } from "vitest";
import { spawnFelt } from "../support/process.ts";
import { startCore } from "./support/core.ts";
import { startMeshCore } from "./support/mesh.ts";

const KINDS = ["groups", "peers", "keys", "policies", "zones", "records", "domains", "services"];
const countsOf = (netbird) => KINDS.map((kind) => `${netbird.all(kind).length} ${kind}`);
const sentences = ({ report }) => report.steps.map(({ reason, sentence }) => `${reason}: ${sentence}`);

test("drift is shown, waits for an admin, and is mended; what is someone else's is left alone", async () => {
  const { core, netbird, overview, apply, placeOf, joinMachine, addBareVenues } = await startMeshCore();
  const [id] = await addBareVenues("Anchor");
  const [box, tv] = [await joinMachine(id, "box"), await joinMachine(id, "display")];
  await apply();

  const printers = netbird.save("groups", { name: "felt-0badc0de anchor 123456 boxes" });
  const rule = { name: "print", enabled: true, action: "accept", bidirectional: false, protocol: "tcp" };
  const rules = [{ ...rule, sources: [printers.id], destinations: [printers.id] }];
  const boxes = netbird.named("groups", /anchor \w+ boxes$/);
  const strangers = {
    groups: printers,
    policies: netbird.save("policies", { name: "Printing", enabled: true, rules }),
    keys: netbird.save("keys", {
      name: "office code 12345678",
      type: "reusable",
      expires_in: 86_400,
      usage_limit: 0,
      auto_groups: [],
    }),
    peers: netbird.addPeer("nas", [printers.id, boxes.id]),
  };
  const untouched = structuredClone(strangers);

  boxes.name = "Anchor";
  netbird.named("policies", /displays to box/).rules[0].ports.push("22");
  netbird.remove("zones", netbird.named("zones", /anchor/).id);
  const writes = netbird.writes.length;
  const drifted = await overview();
  expect(sentences(drifted)).toEqual([
    "drift: Put back the group for the box of Anchor: someone changed its name",
    "drift: Put back the policy that lets the displays of Anchor reach their box on port 8080: someone changed its rules",
    "drift: Make the DNS zone anchor.felt.internal again: it was deleted in Netbird",
    `drift: Make the record that points anchor.felt.internal at ${box.ip} again: it was deleted in Netbird`,
  ]);
  expect(drifted.report.warnings[0]).toMatchObject({
    isUnsafe: true,
    title: expect.stringMatching(/for nas$/),
  });
  expect([netbird.writes.length, (await placeOf(id)).state]).toEqual([writes, "drifted"]);

  netbird.named("services", /anchor/).enabled = false;
  await overview();
  const stale = core.admin.call("POST /admin/mesh/apply", { body: { planId: drifted.report.planId } });
  await expect(stale).rejects.toThrow(/The plan has changed/);
  expect(sentences(await apply())).toEqual([]);
  expect([netbird.reaches(tv, box, 22), netbird.reaches(tv, box, 8080)]).toEqual([false, true]);
  expect(netbird.namesFor(tv)).toEqual({ "anchor.felt.internal": [box.ip] });
  expect(netbird.published()).toEqual({ "anchor.play.example.com": `${box.ip}:8080` });
  const { items } = await core.admin.call("GET /admin/activity");
  expect(items[0].what).toBe("Applied the mesh's plan of 5 steps");

  // A service of someone else's holds the box. All else goes, and the rest when that does.
  const target = { target_id: box.id, target_type: "peer", protocol: "http", port: 3000, enabled: true };
  const theirs = netbird.save("services", {
    name: "Charts",
    domain: "charts.play.example.com",
    enabled: true,
    targets: [target],
  });
  await core.admin.call("POST /admin/venues/{id}/keys/revoke", { id });
  await overview();
  expect(await placeOf(id)).toMatchObject({
    state: "trouble",
    fault: expect.stringMatching(/412: a service uses/),
  });
  expect(Object.keys(netbird.published())).toEqual(["charts.play.example.com"]);
  netbird.remove("services", theirs.id);
  await overview();
  expect((await placeOf(id)).state).toBe("withdrawn");
  expect(netbird.all("peers").map(({ name }) => name)).toEqual(["laptop", "nas"]);
  for (const [kind, thing] of Object.entries(untouched)) expect(netbird.get(kind, thing.id)).toEqual(thing);
});

test("whichever write is refused or loses its answer, a later run ends the same, with nothing twice", async () => {
  const { core, netbird, overview, joinMachine, addBareVenues } = await startMeshCore();
  const [id] = await addBareVenues("Anchor");
  await overview();
  netbird.dns.cnames.set("poker.anchor.example", "anchor.play.example.com");
  netbird.dns.cnames.set("validation.poker.anchor.example", "play.example.com");
  const enrolled = (isEnrolled) =>
    core.sql("UPDATE venue_keys SET revoked_at = CASE WHEN NOT $1 THEN now() END", isEnrolled);
  await joinMachine(id, "box");
  await core.admin.call("PUT /admin/venues/{id}/mesh/domain", { id, body: { name: "poker.anchor.example" } });

  /** Each write fails once before it goes through, so every point of a plan is one at which it is cut off. */
  async function stage(how) {
    const spoiled = new Set();
    netbird.spoils = ({ method, path, body }) => {
      const write = `${method} ${path} ${body}`;
      return !spoiled.has(write) && spoiled.add(write) ? how : null;
    };
    for (let count = -1; count < spoiled.size;) {
      count = spoiled.size;
      await core.mesh.sync();
    }
    expect(await overview()).toMatchObject({ fault: null, report: { steps: [{ reason: "account" }] } });
    return [spoiled.size, ...countsOf(netbird), ...Object.keys(netbird.published()).sort()].join(", ");
  }

  const joinBox = () =>
    netbird.addPeer(
      "anchor",
      [/anchor \w+ boxes$/, /^\S+ boxes$/].map((name) => netbird.named("groups", name).id),
    );
  async function story(how) {
    const ends = [];
    for (const change of [() => enrolled(false), () => enrolled(true), joinBox, joinBox]) {
      await change();
      ends.push(await stage(how));
    }
    return ends;
  }

  const smooth = await story(null);
  const served = "1 domains, 2 services, anchor.play.example.com, poker.anchor.example";
  expect(smooth).toEqual([
    "9, 5 groups, 1 peers, 0 keys, 3 policies, 1 zones, 0 records, 0 domains, 0 services",
    "5, 7 groups, 1 peers, 0 keys, 4 policies, 2 zones, 0 records, 1 domains, 0 services",
    `3, 7 groups, 2 peers, 0 keys, 4 policies, 2 zones, 1 records, ${served}`,
    `5, 7 groups, 2 peers, 0 keys, 4 policies, 2 zones, 1 records, ${served}`,
  ]);
  for (const how of ["lose", "drop", 500]) expect(await story(how), String(how)).toEqual(smooth);
});

test("two workers and a command share one Netbird, and a wrong token or address is said plainly", async () => {
  const { core, netbird, overview, addBareVenues } = await startMeshCore({ isSetUp: false });
  const second = await startCore({ servers: core.servers, urls: core.urls, mesh: netbird.settings });
  const { dir, databaseUrl } = core.servers;
  const felt = (command, env) =>
    spawnFelt(["core", "mesh", command], {
      CORE_DIR: dir,
      CORE_DATABASE_URL: databaseUrl,
      ...netbird.env,
      ...env,
    }).exited;

  await addBareVenues("Anchor", "Bell", "Crown");
  const [, , plan] = await Promise.all([core.mesh.sync(), second.mesh.sync(), felt("plan")]);
  expect(countsOf(netbird).join()).toMatch(/^10 groups,.*,5 policies,4 zones/);
  expect([netbird.writes.length, netbird.refusals]).toEqual([17, []]);
  expect(plan.stdout).toMatch(/^account +Turn on lazy connections[^]*^Unsafe: The policy “Default”/m);

  expect(await felt("apply")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^done +Turn on lazy/),
  });
  expect(netbird.named("policies", /^Default$/).enabled).toBe(true);
  const server = netbird.join((await felt("code")).stdout.trim());
  expect((await overview()).report).toMatchObject({ steps: [], coreMachines: [{ address: server.ip }] });

  const refused = await felt("plan", { CORE_NETBIRD_TOKEN: "nbp_wrong" });
  expect(refused).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^Netbird refused CORE_NETBIRD_TOKEN[^\n]*\n$/),
  });
  netbird.close();
  expect(await overview()).toMatchObject({
    fault: expect.stringMatching(/^Netbird does not answer at http/),
    venues: { ready: 3 },
  });
});

test("a look takes eight requests, for one venue or for many, and the admin's list is paged", async () => {
  const { core, netbird, overview, addBareVenues } = await startMeshCore();
  await addBareVenues(...Array.from({ length: 60 }, (_, at) => `Bar ${at + 100}`));
  expect((await overview()).venues.ready).toBe(60);
  expect(netbird.writes).toHaveLength(60 * 4 + 6);
  const before = netbird.requests.length;
  await core.mesh.sync();
  expect(netbird.requests.length - before).toBe(8);

  const list = async (query) =>
    (await core.admin.call("GET /admin/mesh/venues", { query })).items.map(({ name }) => name);
  netbird.named("policies", /bar-142/).enabled = false;
  await overview();
  expect(await list({ limit: 2 })).toEqual(["Bar 142", "Bar 100"]);
  expect(await list({ q: "BAR 15", state: "ready", cursor: "8" })).toEqual(["Bar 158", "Bar 159"]);
});
