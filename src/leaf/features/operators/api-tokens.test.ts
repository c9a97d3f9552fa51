import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createClient } from "#client/http.ts";
import { buyIn, bust, openTournament, refusal } from "#test/support/api.ts";
import { specs, startVenue } from "#test/support/venue.ts";
import { expectProblem, openSocket, send } from "#test/support/wire.ts";

const MINUTE = 60_000;

async function issue({ api, url }, body = {}) {
  const token = await api.call("POST /api-tokens", { body: { name: "Kiosk", role: "floor", ...body } });
  return { ...token, program: createClient({ baseUrl: url, token: () => token.secret }) };
}

test("what a token does is attributed to it, also after a restart and after it is revoked", async () => {
  const venue = await startVenue();
  const { api, restart } = venue;
  const { id: tokenId, ending, program } = await issue(venue, { name: "Admin" });
  await restart();
  expect(await program.call("GET /auth/me")).toMatchObject({ id: tokenId, name: "Admin", role: "floor" });
  const { id, entries } = await openTournament(program, { players: 3, start: true });
  await bust(program, id, entries[0]);
  await api.call("POST /api-tokens/{id}/revoke", { id: tokenId });

  const activity = await api.all("GET /tournaments/{id}/activity", { id });
  expect(new Set(activity.map(({ operatorName }) => operatorName))).toEqual(new Set(["Admin (API)"]));
  expect((await refusal(bust(api, id, entries[0]))).detail).toContain("Admin (API) recorded it");
  const [latest] = await api.all("GET /audit", { query: { operatorId: tokenId } });
  expect(latest).toMatchObject({ operatorName: "Admin (API)", device: `API token ${ending}` });
  expect(await api.all("GET /audit", { query: { kind: "api-token" } })).toMatchObject([
    { summary: "Admin: revoked", operatorName: "Admin" },
    { summary: "Added API token Admin", details: { after: { role: "floor" } } },
  ]);
});

test("the secret is shown once, and no file holds it", async () => {
  const { api, dataDir } = await startVenue();
  const request = { body: { name: "Kiosk", role: "viewer" }, idempotencyKey: "once" };
  const { secret, ...token } = await api.call("POST /api-tokens", request);
  expect(secret).toMatch(new RegExp(`^felt_[0-9a-f]{60}${token.ending}$`));
  expect(await api.call("POST /api-tokens", request)).toEqual({ ...token, secret: null });
  expect(await api.all("GET /api-tokens")).toEqual([token]);

  const stored = readdirSync(dataDir)
    .filter((name) => name.startsWith("felt.db"))
    .map((name) => readFileSync(join(dataDir, name), "latin1"))
    .join();
  expect([stored.includes(token.id), stored.includes(secret.slice(5, 40))]).toEqual([true, false]);
});

test("a token has its role and no more, and cannot make a way in for itself", async () => {
  const venue = await startVenue();
  const roles = ["viewer", "cashier", "floor", "admin"];
  const forPeople = new Set();
  for (const role of roles) {
    const { secret } = await issue(venue, { name: role, role });
    for (const [key, spec] of Object.entries(specs).filter(([, spec]) => roles.includes(spec.role))) {
      const { status, json } = await send(venue.url, key.replace(/\{\w+\}/g, "none"), { token: secret });
      if (roles.indexOf(spec.role) > roles.indexOf(role)) expect(json.code, key).toBe("forbidden");
      else if (json?.code === "person_required") forPeople.add(key);
      else expect([200, 201, 400, 404, 409], `${key} as ${role}`).toContain(status);
    }
  }
  // A backup holds the key that signs log-ins.
  expect([...forPeople].sort()).toEqual([
    "DELETE /backup-places/{id}",
    "DELETE /backups/{name}",
    "DELETE /mesh/box",
    "DELETE /mesh/displays/{id}",
    "DELETE /restores/{id}",
    "DELETE /sign-on",
    "GET /api-tokens",
    "GET /backups/{name}",
    "GET /restores/{id}",
    "PATCH /operators/{id}",
    "POST /api-tokens",
    "POST /api-tokens/{id}/revoke",
    "POST /auth/logout",
    "POST /auth/passphrase",
    "POST /auth/pin",
    "POST /auth/sign-on/link",
    "POST /backup-places",
    "POST /backup-places/trials",
    "POST /core/enrol",
    "POST /core/keys/rotate",
    "POST /core/leave",
    "POST /core/take-over",
    "POST /mesh/check",
    "POST /mesh/codes",
    "POST /operators",
    "POST /players/{id}/erasure",
    "POST /restores",
    "POST /restores/uploads",
    "POST /restores/{id}/apply",
    "PUT /backup-places/{id}",
    "PUT /backups/settings",
    "PUT /mesh/domain",
    "PUT /sign-on",
  ]);
});

test("revoking ends a token's sockets and requests at once, and no other's", async () => {
  const venue = await startVenue();
  const [kiosk, website] = [await issue(venue), await issue(venue, { name: "Website" })];
  const sockets = [];
  for (const { secret } of [kiosk, website]) {
    const live = await openSocket(venue.url, "topic=room/tables");
    live.say({ type: "auth", token: secret });
    await live.caughtUp();
    expect(live.views()).toHaveLength(1);
    sockets.push(live);
  }

  const revoked = await venue.api.call("POST /api-tokens/{id}/revoke", { id: kiosk.id });
  expect(revoked).toMatchObject({ status: "revoked", revokedAt: "2026-03-03T18:00:00.000Z" });
  sockets[0].say({ type: "ping", sentMs: 2 });
  expect([await sockets[0].closed, sockets[0].ofType("pong").length]).toEqual([4401, 1]);
  await sockets[1].caughtUp();
  expectProblem(
    await send(venue.url, "GET /players", { token: kiosk.secret }),
    401,
    "invalid_token",
    /revoked/,
  );

  venue.pass(MINUTE);
  expect(await venue.api.call("POST /api-tokens/{id}/revoke", { id: kiosk.id })).toEqual(revoked);
  expect((await issue(venue)).name).toBe("Kiosk");
});

test("a token lasts until its expiry, or for good, and its last use is noted to the minute", async () => {
  const venue = await startVenue();
  const { api, pass } = venue;
  const lasting = await issue(venue, { name: "Lasting", role: "admin" });
  const { program } = await issue(venue, { expiresAt: "2026-03-03T19:10:00+01:00" });
  const listed = async () => (await api.all("GET /api-tokens"))[0];
  expect(await listed()).toMatchObject({ status: "active", issuedBy: "Admin", lastUsedAt: null });

  for (const [ms, lastUsedAt] of [
    [MINUTE, "2026-03-03T18:01:00.000Z"],
    [MINUTE - 1, "2026-03-03T18:01:00.000Z"],
    [1, "2026-03-03T18:02:00.000Z"],
  ]) {
    pass(ms);
    await program.call("GET /players");
    expect(await listed()).toMatchObject({ lastUsedAt });
  }
  pass(8 * MINUTE);
  expect(await refusal(program.call("GET /players"))).toMatchObject({ code: "invalid_token" });
  expect(await listed()).toMatchObject({ status: "expired", lastUsedAt: "2026-03-03T18:02:00.000Z" });
  pass(1000 * 24 * 60 * MINUTE);
  expect((await lasting.program.call("GET /auth/me")).name).toBe("Lasting");
});

test("a token sells into the one open drawer, and holds none of its own", async () => {
  const venue = await startVenue();
  const { program } = await issue(venue, { role: "cashier" });
  const open = (client) => client.call("POST /drawers", { body: { float: 0 } });
  expect(await refusal(open(program))).toMatchObject({ errors: [{ path: "ownerId" }] });
  await open(venue.api);
  await buyIn(program, (await openTournament(venue.api)).id, "Ann");
  expect(await venue.api.all("GET /drawers")).toMatchObject([{ expected: 2000 }]);
});

test("a token's site may call Felt from a browser while the token is active, and no other site may", async () => {
  const venue = await startVenue();
  const { url, api } = venue;
  const { id, site, secret: token } = await issue(venue, { site: "HTTP://Kiosk.test:3000/start?x=1" });
  expect(site).toBe("http://kiosk.test:3000");

  async function from(origin) {
    const headers = { origin };
    const asked = await send(url, "OPTIONS /players", { headers });
    const write = await send(url, "POST /players", { token: api.token, headers, json: { name: "Ann" } });
    const isSocketOpen = await openSocket(url, "", { origin }).then(Boolean, () => false);
    const allowed = [asked, write].map((reply) => reply.headers["access-control-allow-origin"]);
    return [asked.status, write.status, isSocketOpen, ...allowed];
  }
  const refused = [404, 403, false, undefined, undefined];
  expect(await from(site)).toEqual([204, 201, true, site, site]);
  for (const other of ["http://kiosk.test", "https://kiosk.test:3000", "null"])
    expect(await from(other), other).toEqual(refused);
  const problem = await send(url, "GET /audit", { token, headers: { origin: site } });
  expect([problem.status, problem.headers["access-control-allow-origin"]]).toEqual([403, site]);

  await api.call("POST /api-tokens/{id}/revoke", { id });
  expect(await from(site)).toEqual(refused);
});

test("a bad request for a token is refused at its field, and the hundred-and-first at all", async () => {
  const venue = await startVenue();
  await issue(venue);
  for (const body of [
    { name: " kiosk" },
    { name: "" },
    { role: "owner" },
    { expiresAt: "2026-03-03T18:00:00Z" },
    { expiresAt: "tomorrow" },
    ...["*", "kiosk.test", "file:///page.html", "http://*.kiosk.test", ""].map((site) => ({ site })),
  ]) {
    const { errors } = await refusal(issue(venue, { name: "Other", ...body }));
    expect(errors, JSON.stringify(body)).toMatchObject([{ path: Object.keys(body)[0] }]);
  }
  for (let count = 2; count <= 100; count++) await issue(venue, { name: `Kiosk ${count}` });
  expect(await refusal(issue(venue, { name: "One more" }))).toMatchObject({ code: "too_many_tokens" });
  expect(await refusal(venue.api.call("POST /api-tokens/{id}/revoke", { id: "none" }))).toMatchObject({
    code: "token_not_found",
  });
});
