import { expect, test } from "vitest";
import { coreRouteGroups } from "#contract/core/index.ts";
import { createRouter } from "#core/platform/http/router.ts";
import { addActivityRoutes } from "#core/features/activity/index.ts";
import Fastify from "fastify";
import { bust, openTournament, refusal } from "../support/api.ts";
import { startCore, synced } from "./support/core.ts";

const specs = Object.assign({}, ...Object.values(coreRouteGroups));

/** Holds each reply to the contract. */
const asking = (core) => async (key, request) => {
  const reply = await core.admin.call(key, request);
  expect(reply, key).toEqual(specs[key].reply.parse(reply));
  return reply;
};

test("an admin sees a venue's state, journal and nights, and its keys end when told to", async () => {
  const core = await startCore();
  const call = asking(core);
  const leaf = await core.addVenue("The Anchor");
  const { id } = leaf;
  const night = await openTournament(leaf.api, { players: ["Ann", "Bo"], start: true });
  await leaf.api.call("POST /tournaments/{id}/registration/close", { id: night.id });
  await bust(leaf.api, night.id, night.entries[1], night.entries[0]);
  await synced(leaf.api);

  expect(await call("GET /admin/venues/{id}", { id })).toMatchObject({ state: "inStep", behind: 0 });
  const length = leaf.journalLength();
  expect(await call("GET /admin/venues/{id}/journal", { id })).toMatchObject({
    ...{ committed: length, superseded: 0, parked: 0, nights: 1 },
    epochs: [{ isCurrent: true, first: 1, last: length, superseded: 0 }],
  });
  const { prizePool } = await leaf.api.call("GET /tournaments/{id}", { id: night.id });
  expect((await call("GET /admin/venues/{id}/nights", { id })).items).toMatchObject([
    { name: "Tuesday", fieldSize: 2, prizes: prizePool, currency: { code: "EUR" } },
  ]);

  expect(await refusal(call("DELETE /admin/venues/{id}", { id }))).toMatchObject({ code: "venue_enrolled" });
  await call("POST /admin/venues/{id}/keys/rotate", { id });
  const standing = async () =>
    (await call("GET /admin/venues/{id}/keys", { id })).items.map(({ revokedAt }) => revokedAt === null);
  await expect.poll(standing, { timeout: 30_000 }).toEqual([true, false]);
  expect(await call("POST /admin/venues/{id}/keys/revoke", { id })).toMatchObject({ state: "revoked" });
  expect(await refusal(call("POST /admin/venues/{id}/keys/rotate", { id }))).toMatchObject({
    code: "no_keys",
  });
  const { expiresAt } = await call("POST /admin/venues/{id}/code", { id });
  expect(await call("GET /admin/venues/{id}/keys", { id })).toMatchObject({ codeExpiresAt: expiresAt });

  const { items } = await call("GET /admin/activity", { query: { venueId: id } });
  expect(items.map(({ admin, what }) => `${admin}: ${what}`)).toEqual([
    "Admin: Made a new code for The Anchor",
    "Admin: Revoked the keys and codes of The Anchor",
    "Admin: Asked The Anchor to rotate its keys",
    "Admin: Added the venue The Anchor",
  ]);
  await expect(core.sql("DELETE FROM admin_actions")).rejects.toThrow(/permission denied/);
  expect(core.errors).toEqual([]);
});

test("10,000 venues are counted, searched, filtered and paged", async () => {
  const core = await startCore();
  const call = asking(core);
  // Of each ten: one never enrolled, one is revoked, one silent, one has a fault and one is behind.
  await core.sql(`
    INSERT INTO venues (name, folded_name, leaf_id, epoch, last_seen_at, report)
    SELECT 'Room ' || n, 'room ' || lpad(n::text, 5, '0'), CASE WHEN n % 10 > 0 THEN n END, 'first',
      now() - CASE WHEN n % 10 = 2 THEN interval '6 minutes' ELSE interval '1 minute' END,
      jsonb_build_object('version', '1', 'running', 1, 'position', CASE WHEN n % 10 = 4 THEN 130 ELSE 100 END,
        'checks', jsonb_build_array(jsonb_build_object('id', 'disk', 'state', CASE WHEN n % 10 = 3 THEN 'fault' ELSE 'warning' END)))
    FROM generate_series(1, 10000) n`);
  await core.sql("INSERT INTO epochs SELECT venue_id, epoch, NULL, 100 FROM venues");
  await core.sql(`
    INSERT INTO venue_keys (venue_id, fingerprint, api_key_hash, ending, broker_signer, broker_jwt, rotate_at, expires_at, revoked_at)
    SELECT venue_id, '', venue_id, '', '', '', 'infinity', 'infinity', CASE WHEN leaf_id LIKE '%1' THEN now() END
    FROM venues WHERE leaf_id IS NOT NULL`);

  const overview = await call("GET /admin/overview");
  expect(overview).toMatchObject({
    venues: { inStep: 5000, invited: 1000, revoked: 1000, silent: 1000, trouble: 1000, behind: 1000 },
    running: 7000,
  });
  expect(overview.worries.map(({ state }) => state)).toEqual(Array(10).fill("trouble"));

  const list = (query) => call("GET /admin/venues", { query });
  const first = await list({ state: "behind", limit: 999 });
  expect(first.items[0]).toMatchObject({ name: "Room 4", behind: 30 });
  expect(await list({ state: "behind", cursor: first.nextCursor })).toMatchObject({
    items: [{ name: "Room 9994" }],
    nextCursor: null,
  });

  // A hosted venue that is closed is not silent, so long as its host answers.
  const [silent] = (await list({ state: "silent", limit: 1 })).items;
  const stateNow = async () => (await call("GET /admin/venues/{id}", { id: silent.id })).state;
  await core.sql(
    "INSERT INTO hosts (id, store, url, pattern, name, lease_ends_at, report) VALUES ($1, '', '', '', '', now() + interval '1 hour', '{}')",
    silent.id,
  );
  await core.sql(
    "INSERT INTO hosted_venues (venue_id, host_name, url, store, owner) VALUES ($1, '', '', '', $1)",
    silent.id,
  );
  expect(await stateNow()).toBe("resting");
  await core.sql("UPDATE hosted_venues SET state = 'failed'");
  expect(await stateNow()).toBe("trouble");
  await core.sql("UPDATE hosts SET lease_ends_at = now()");
  expect(await stateNow()).toBe("silent");

  const { id } = await call("POST /admin/venues", { body: { name: "Åse's 100% Bar" } });
  for (const q of ["ASE'", "100%", id]) expect((await list({ q })).items, q).toMatchObject([{ id }]);
  await call("PATCH /admin/venues/{id}", { id, body: { name: "Søren's" } });
  expect((await list({ q: "soren" })).items).toMatchObject([{ id, state: "invited" }]);
  await call("DELETE /admin/venues/{id}", { id });
  expect(await refusal(call("GET /admin/venues/{id}/journal", { id }))).toMatchObject({ status: 404 });
  expect((await call("GET /admin/activity", { query: { limit: 2 } })).items).toMatchObject([
    { what: "Removed the venue Søren's", venue: null },
    { what: "Renamed Åse's 100% Bar to Søren's" },
  ]);
});

test("a route with no words of its own is recorded by its summary, and a refused one is not", async () => {
  const core = await startCore();
  const { id } = await core.admin.call("POST /admin/venues", { body: { name: "The Anchor" } });
  const pages = Fastify();
  const router = createRouter({ pages }, core.platform.db);
  addActivityRoutes(router, core.platform);
  router.answer("PATCH /admin/venues/{id}", () => ({}));
  const headers = { authorization: `Bearer ${core.admin.token}` };
  for (const name of ["", "Another"])
    await pages.inject({ method: "PATCH", url: `/api/v1/admin/venues/${id}`, headers, body: { name } });

  expect((await core.admin.call("GET /admin/activity")).items).toMatchObject([
    { admin: "Admin", what: "Rename a venue", venue: { id, name: "The Anchor" } },
    { what: "Added the venue The Anchor" },
    { what: "Signed in" },
  ]);
});

test("the OpenAPI document has every route with its role, and every schema that it refers to", async () => {
  const core = await startCore();
  const document = await core.client().call("GET /openapi.json");
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => [
      `${method.toUpperCase()} ${path}`,
      security.flatMap(Object.keys)[0] ?? "public",
    ]),
  );
  expect(Object.fromEntries(operations)).toEqual(
    Object.fromEntries(Object.entries(specs).map(([key, { role }]) => [key, role])),
  );
  const named = [...JSON.stringify(document).matchAll(/"#\/components\/schemas\/([^"]+)"/g)].map(
    ([, name]) => name,
  );
  expect(Object.keys(document.components.schemas).sort()).toEqual([...new Set(named)].sort());
  expect(
    document.paths["/admin/venues"].post.requestBody.content["application/json"].schema.required,
  ).toEqual(["name"]);
});
