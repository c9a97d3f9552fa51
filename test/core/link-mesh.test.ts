import { expect, test } from "vitest";
import { startMeshCore } from "./support/mesh.ts";

test("a venue's own routes join its machines, give it a domain, and take them all off again", async () => {
  const { core, netbird } = await startMeshCore();
  const { api, url } = await core.addVenue("The Anchor");
  const place = async (route = "POST /mesh/check", call = {}) => (await api.call(route, call)).mesh;
  await core.mesh.sync();
  await expect.poll(async () => (await place("GET /mesh"))?.state).toBe("ready");

  for (const kind of ["box", "display"])
    netbird.join((await api.call("POST /mesh/codes", { body: { kind } })).code);
  const { box, displays } = await place();
  expect([box, displays]).toMatchObject([
    { isJoined: true, port: Number(new URL(url).port) },
    [{ name: "the-anchor-display-1" }],
  ]);

  const { ownDomain } = await place("PUT /mesh/domain", { body: { name: "poker.example.org" } });
  expect(ownDomain.state).toBe("waiting");
  for (const { name, target } of ownDomain.records) netbird.dns.cnames.set(name, target);
  await expect.poll(async () => (await place()).ownDomain.state, { interval: 500 }).toBe("live");

  expect((await place("DELETE /mesh/displays/{id}", { id: displays[0].id })).displays).toEqual([]);
  expect(await place("DELETE /mesh/box")).toMatchObject({ state: "ready", isPublished: false });
  expect(core.errors).toEqual([]);
});
