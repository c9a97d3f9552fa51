import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HOSTED_LIMITS } from "#leaf/platform/hosted.ts";
import { rangesOf } from "#leaf/platform/lan.ts";
import { refusal } from "#test/support/api.ts";
import { standInCore } from "#test/support/stand-in-core.ts";
import { offerMesh, peer, SETUP_KEY } from "#test/support/stand-in-mesh.ts";
import { scratchFolder, startVenue } from "#test/support/venue.ts";
import { eventually, openSocket, send } from "#test/support/wire.ts";

// A part of loopback plays the mesh.
const [BOX, PROXY, DISPLAY, PHONE] = ["127.0.9.2", "127.0.9.3", "127.0.9.4", "127.0.0.5"];
const TUNNEL = { address: BOX, leadsTo: rangesOf(["127.0.9.0/24"]) };
const SITE = "https://the-anchor.venues.example";
const forwarded = { "x-forwarded-host": "the-anchor.venues.example", "x-forwarded-proto": "https" };

const placeOf = async ({ api }) => (await api.call("GET /mesh")).mesh;
const trailOf = async ({ api }) => (await api.all("GET /audit")).map(({ summary }) => summary);

async function venueOnOffer(changes, options) {
  const core = await standInCore();
  const offer = offerMesh(core, changes);
  const computer = { tunnel: null };
  const venue = await startVenue({ findTunnel: () => computer.tunnel, ...options });
  await venue.api.call("POST /core/enrol", { body: { code: core.code } });
  await eventually(async () => expect(await placeOf(venue)).not.toBeNull());
  async function joinBox() {
    offer.joinBox(BOX);
    computer.tunnel = TUNNEL;
    venue.pass(2000);
    await eventually(async () => expect((await placeOf(venue)).isHere).toBe(true));
  }
  return { core, offer, venue, computer, joinBox };
}

test("with no Core, or a Core with no mesh, it says so", async () => {
  const [venue, core] = [await startVenue(), await standInCore()];
  const ask = async () => (await refusal(venue.api.call("POST /mesh/codes", { body: { kind: "box" } }))).code;
  expect([await placeOf(venue), await ask()]).toEqual([null, "no_core"]);
  await venue.api.call("POST /core/enrol", { body: { code: core.code } });
  expect([await placeOf(venue), await ask()]).toEqual([null, "no_mesh"]);
});

test("a code is shown once, and is nowhere in the data folder", async () => {
  const { venue, offer } = await venueOnOffer();
  const request = { token: venue.api.token, json: { kind: "box" }, headers: { "idempotency-key": "one" } };
  expect((await send(venue.url, "POST /mesh/codes", request)).json.code).toContain(SETUP_KEY);
  expect((await send(venue.url, "POST /mesh/codes", request)).json.code).toBeNull();
  expect(offer.asked).toEqual([{ kind: "box", port: Number(new URL(venue.url).port) }]);
  expect(await trailOf(venue)).toContain("Got a code for the box to join the mesh");
  const files = readdirSync(venue.dataDir).filter((name) => name.startsWith("felt.db"));
  const stored = files.map((name) => readFileSync(join(venue.dataDir, name), "latin1")).join();
  expect([stored.includes("codeIssued"), stored.includes(SETUP_KEY)]).toEqual([true, false]);
});

test("the domain, a display and the box are changed through Core, and read well in the audit trail", async () => {
  const { venue, offer, joinBox } = await venueOnOffer();
  const id = offer.joinDisplay("the-anchor-display", peer(DISPLAY));
  await joinBox();
  const setDomain = (name) => venue.api.call("PUT /mesh/domain", { body: { name } });
  expect((await setDomain("https://Poker.Example.com/")).mesh.ownDomain.name).toBe("poker.example.com");
  expect((await refusal(setDomain("poker"))).errors).toMatchObject([{ path: "name" }]);
  await setDomain(null);
  expect((await venue.api.call("DELETE /mesh/displays/{id}", { id })).mesh.displays).toEqual([]);
  expect((await refusal(venue.api.call("DELETE /mesh/displays/{id}", { id }))).status).toBe(404);
  expect((await venue.api.call("DELETE /mesh/box")).mesh).toMatchObject({ state: "ready", isHere: false });
  expect((await trailOf(venue)).slice(0, 4)).toEqual([
    "Took the box off the mesh",
    "Took the display the-anchor-display off the mesh",
    "Deleted domain poker.example.com",
    "Added domain poker.example.com",
  ]);
});

test("the box tells Core its port, keeps its place through a restart, and loses it on leaving Core", async () => {
  const { venue, offer, core, joinBox } = await venueOnOffer();
  await joinBox();
  venue.pass(5000);
  await eventually(() => expect(offer.mesh.box.port).toBe(Number(new URL(venue.url).port)));
  await venue.restart(() => delete core.answers.deliveries);
  expect(await placeOf(venue)).toMatchObject({ isHere: true, isListening: false });
  await venue.api.call("POST /core/leave");
  expect(await placeOf(venue)).toBeNull();
});

test("a hosted venue has no place, whatever a box's backup brings", async () => {
  const { venue: box, joinBox } = await venueOnOffer();
  await joinBox();
  const dataDir = scratchFolder();
  box.sql("VACUUM INTO ?", join(dataDir, "felt.db"));
  const hosted = { url: SITE, limits: HOSTED_LIMITS, requireOwner: () => undefined };
  const venue = await startVenue({ dataDir, machine: box.machine, hosted, findTunnel: () => TUNNEL });
  expect(await placeOf(venue)).toBeNull();
  expect((await refusal(venue.api.call("POST /mesh/check"))).code).toBe("venue_is_hosted");
});

test("joining makes the proxy believed with no restart, and never a display or a device in the room", async () => {
  const { venue, offer, computer, joinBox } = await venueOnOffer();
  offer.joinDisplay("the-anchor-display", peer(DISPLAY));
  const headers = { ...forwarded, origin: SITE };
  async function isBelieved(from) {
    const write = await send(venue.url, "PATCH /venue", { from, headers, token: venue.api.token, json: {} });
    const socket = await openSocket(venue.url, "topic=venue", { localAddress: from, headers }).catch(
      () => null,
    );
    expect(socket !== null).toBe(write.status === 200);
    return socket !== null;
  }
  // A Netbird that is not Core's.
  computer.tunnel = TUNNEL;
  venue.pass(2000);
  expect(await isBelieved(PROXY)).toBe(false);

  venue.machine.pass(60_000);
  await joinBox();
  expect(await Promise.all([PROXY, DISPLAY, PHONE].map(isBelieved))).toEqual([true, false, false]);
  computer.tunnel = null;
  venue.pass(2000);
  expect(await isBelieved(PROXY)).toBe(false);
});

test.each([
  ["the proxy", PROXY, true],
  ["a display", DISPLAY, false],
])(
  "%s names visitors, who each have a rate of their own only if it is believed",
  async (_, from, isBelieved) => {
    const { venue, offer, joinBox } = await venueOnOffer({}, { requestsPerSecond: 100 });
    offer.joinDisplay("the-anchor-display", peer(DISPLAY));
    await joinBox();
    const leftFor = async (chain) => {
      const { headers } = await send(venue.url, "GET /venue", {
        from,
        headers: { "x-forwarded-for": chain },
      });
      return Number(headers["x-ratelimit-remaining"]);
    };
    const left = await Promise.all(
      Array.from({ length: 20 }, (_, at) => leftFor(`10.0.0.1, 203.0.113.${at}`)),
    );
    expect(left.every((each) => each === 99)).toBe(isBelieved);
  },
);

test("a display on the mesh shows players the public address", async () => {
  const { venue, offer, joinBox } = await venueOnOffer();
  offer.joinDisplay("the-anchor-display", peer(DISPLAY));
  await joinBox();
  const headers = { host: "the-anchor.felt.internal" };
  const { json } = await send(venue.url, "GET /play/address", { from: DISPLAY, headers });
  expect(json.url).toBe(`${SITE}/play`);
});

test("a call goes to Core's public address when its name on the mesh does not answer", async () => {
  const { venue, core, joinBox } = await venueOnOffer({ coreName: "127.0.9.1" });
  await joinBox();
  core.calls.length = 0;
  expect((await venue.api.call("POST /mesh/codes", { body: { kind: "display" } })).code).toContain(SETUP_KEY);
  expect(core.calls.filter((path) => path === "mesh/keys")).toHaveLength(1);
});
