import { expect, test } from "vitest";
import { linkAs, startMeshCore } from "./support/mesh.ts";

const NAME = "poker.anchor.example";

test("a domain is served once its records are right, and only for the venue that they name", async () => {
  const { core, netbird, overview, placeOf, joinMachine, addBareVenues } = await startMeshCore();
  const { cnames } = netbird.dns;
  const anchor = await core.addVenue("Anchor");
  const [bell] = await addBareVenues("Bell");
  const [box, bellBox] = [await joinMachine(anchor.id, "box", 8080), await joinMachine(bell, "box")];
  const ask = linkAs(core, anchor);
  const check = async () => (await ask("POST /link/mesh/domain/check")).ownDomain;
  const bellAsks = async (name) =>
    (await core.admin.call("PUT /admin/venues/{id}/mesh/domain", { id: bell, body: { name } })).place.view
      .ownDomain;

  for (const name of [
    "bell.play.example.com",
    "play.example.com",
    "example.com",
    "core.felt.internal",
    "10.0.0.1",
    "*.a.example",
    "a b.example",
    "poker",
    "",
  ])
    await expect(ask("PUT /link/mesh/domain", { name }), name).rejects.toMatchObject({
      status: 400,
      errors: [{ path: "name" }],
    });

  // Asking first blocks nobody.
  await bellAsks(NAME);
  expect(
    (await ask("PUT /link/mesh/domain", { name: " HTTPS://Poker.Anchor.example./" })).ownDomain,
  ).toMatchObject({
    ...{ name: NAME, state: "waiting", cnameTarget: "anchor.play.example.com" },
    detail: expect.stringContaining(`${NAME} has no CNAME record`),
  });
  cnames.set(NAME, "play.example.com");
  expect((await check()).detail).toBe(
    `${NAME} points to play.example.com, and must point to anchor.play.example.com.`,
  );
  cnames.set(NAME, "Anchor.play.example.com");
  expect(await check()).toMatchObject({ state: "waiting", records: [{ isFound: true }, { isFound: false }] });
  expect(netbird.all("domains")).toEqual([]);

  cnames.set(`validation.${NAME}`, "play.example.com");
  expect(await check()).toMatchObject({ state: "live" });
  expect(await bellAsks(NAME)).toMatchObject({ state: "waiting" });
  const usual = {
    "anchor.play.example.com": `${box.ip}:${(await placeOf(anchor.id)).view.box.port}`,
    "bell.play.example.com": `${bellBox.ip}:8080`,
  };
  expect(netbird.published()).toEqual({ ...usual, [NAME]: usual["anchor.play.example.com"] });

  netbird.dns.isFailing = true;
  expect(await check(), "DNS that fails says nothing").toMatchObject({ state: "live" });
  netbird.dns.isFailing = false;

  // Its owner points it at another venue, and Core notices by itself.
  cnames.set(NAME, "bell.play.example.com");
  await core.sql("UPDATE mesh_places SET domain_check = NULL WHERE venue_id = $1", bell);
  await overview();
  expect(netbird.published()).toEqual({ ...usual, [NAME]: `${bellBox.ip}:8080` });
  expect((await placeOf(anchor.id)).view.ownDomain.state).toBe("waiting");

  expect(await bellAsks(null)).toBeNull();
  expect([netbird.published(), netbird.all("domains")]).toEqual([usual, []]);
  expect([netbird.refusals, core.errors]).toEqual([[], []]);
});

test("a domain waits for Netbird's own check, and one that someone else added there is never taken over", async () => {
  const { core, netbird, overview, placeOf, joinMachine, addBareVenues } = await startMeshCore();
  const [id] = await addBareVenues("Anchor");
  await joinMachine(id, "box");
  const set = (name) => core.admin.call("PUT /admin/venues/{id}/mesh/domain", { id, body: { name } });
  netbird.dns.cnames.set(NAME, "anchor.play.example.com").set(`validation.${NAME}`, "play.example.com");
  const theirs = netbird.save("domains", { domain: NAME, target_cluster: "play.example.com" });

  expect((await set(NAME)).place).toMatchObject({
    state: "trouble",
    view: { ownDomain: { state: "verified" } },
  });
  expect((await overview()).report.warnings[0].title).toBe(`Core cannot make the domain ${NAME}`);
  await set(null);
  expect(netbird.all("domains")).toEqual([theirs]);

  // Netbird's resolver has yet to see the record that Core's has.
  await set(NAME);
  netbird.dns.cnames.delete(`validation.${NAME}`);
  netbird.remove("domains", theirs.id);
  await overview();
  expect((await placeOf(id)).view.ownDomain.detail).toMatch(/yet to accept/);
  netbird.dns.cnames.set(`validation.${NAME}`, "play.example.com");
  await overview();
  expect(await placeOf(id)).toMatchObject({ state: "connected", view: { ownDomain: { state: "live" } } });
  expect(netbird.refusals).toEqual([]);
});
