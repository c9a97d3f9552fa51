import { expect, test } from "vitest";
import { coreRouteGroups } from "#contract/core/index.ts";
import { makeAuthority, makeIdentity } from "#core/platform/keys/authority.ts";
import { openSession } from "#core/platform/sessions.ts";
import { tiny } from "../support/images.ts";
import { callLink } from "./support/call-link.ts";
import { startNeighbours } from "./support/neighbours.ts";

const routes = Object.entries(Object.assign({}, ...Object.values(coreRouteGroups)));

test("over HTTP, a venue is known by its certificate and key together, and reaches nothing of another's", async () => {
  const { core, ours, theirs, rowsOf } = await startNeighbours();
  const before = await rowsOf(theirs);
  const filled = (route) => route.replace(/\{\w+\}/g, theirs.id);

  const homemade = await makeIdentity(await makeAuthority(), { name: theirs.id, use: "clientAuth" });
  const impostors = {
    "their key and no certificate": { apiKey: theirs.apiKey },
    "their certificate and no key": { ...theirs, apiKey: undefined },
    "their key with our certificate": { ...ours, apiKey: theirs.apiKey },
    "our key with their certificate": { ...theirs, apiKey: ours.apiKey },
    "their key with another authority's certificate in their name": { ...theirs, ...homemade },
    "their key with a worker's certificate": { ...theirs, ...core.servers.keyring.worker },
    "an admin's token": { ...ours, apiKey: core.admin.token },
  };
  const forVenues = routes.filter(([, { role }]) => role === "venue").map(([route]) => filled(route));
  expect(forVenues.length).toBeGreaterThan(8);
  for (const route of forVenues)
    for (const [who, keys] of Object.entries(impostors))
      expect((await callLink(core, route, keys)).status, `${route} with ${who}`).toBe(401);

  // Each listener has only its own routes, and no kind of token opens another's.
  const person = await core.platform.db.asPlatform((tx) => openSession(tx, "person", ours.id, 60_000));
  const tokens = { nobody: "", venue: ours.apiKey, person, admin: core.admin.token };
  for (const [route, { role }] of routes) {
    const [method, path] = filled(route).split(" ");
    const statusFor = async (token) =>
      (await fetch(`${core.url}/api/v1${path}`, { method, headers: { authorization: `Bearer ${token}` } }))
        .status;
    if (path.startsWith("/link/")) expect(await statusFor(ours.apiKey), route).toBe(404);
    else {
      expect((await callLink(core, filled(route), ours)).status, route).toBe(404);
      for (const [kind, token] of Object.entries(tokens))
        if (role !== "public" && role !== kind)
          expect(await statusFor(token), `${route} as ${kind}`).toBe(401);
    }
  }

  // With keys of its own, naming their things finds nothing, and makes only things of its own.
  const asUs = (route, body) => callLink(core, route, ours, body);
  const delivered = (await asUs("GET /link/deliveries?after=0")).text;
  expect([delivered.includes("of Ours"), delivered.includes("Theirs")]).toEqual([true, false]);
  expect((await asUs("GET /link/deliveries/media/for%20Ours")).status).toBe(200);
  expect((await asUs("GET /link/deliveries/media/for%20Theirs")).status).toBe(404);
  const missing = await asUs("POST /link/media/missing", { ids: [ours.photoId, theirs.photoId] });
  expect(JSON.parse(missing.text)).toEqual({ ids: [theirs.photoId] });

  const [event] = theirs.sql(
    "SELECT event_id AS eventId, stream, type FROM journal ORDER BY position DESC LIMIT 1",
  );
  const blank = { schemaVersion: 1, commandId: "c", operatorId: null, deviceId: null, atMs: 0, payload: {} };
  const length = theirs.journalLength();
  const report = { version: "0", position: length, running: 0, checks: [] };
  for (const [route, body, epoch] of [
    [
      "PUT /link/records",
      { records: [{ kind: "player", id: theirs.playerId, value: null }], position: 1 },
      ours.epoch,
    ],
    [`PUT /link/media/${theirs.photoId}?kind=player&recordId=${theirs.playerId}`, tiny.png, ours.epoch],
    ["POST /link/hello", { marks: [event.eventId], report }, theirs.epoch],
    [
      "POST /link/journal",
      { epoch: theirs.epoch, events: [{ ...event, ...blank, epoch: theirs.epoch, position: 1 }] },
      theirs.epoch,
    ],
    ["POST /link/leave", {}, theirs.epoch],
  ])
    expect(await callLink(core, route, { ...ours, epoch }, body), route).toMatchObject({ status: 200 });
  expect(await rowsOf(theirs)).toEqual(before);
});
