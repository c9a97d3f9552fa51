// The limits in docs/limits.md that count things, and so are in no schema. Each refusal's time is printed.
import { expect, test } from "vitest";
import { decide } from "#domain/tournament/decide.ts";
import { HOSTED_LIMITS } from "#leaf/platform/hosted.ts";
import { openTournament, refusal } from "#test/support/api.ts";
import { created, given } from "#test/support/given.ts";
import { scratchFolder, startVenue } from "#test/support/venue.ts";
import { expectProblem, openSocket, send } from "#test/support/wire.ts";

async function expectRefused(code, call) {
  const startMs = performance.now();
  expect(await refusal(call())).toMatchObject({ code });
  console.log(`${code} in ${(performance.now() - startMs).toFixed(1)} ms`);
}

const upTo = (count) =>
  `WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ${count})`;

test("500 operators", async () => {
  const { api, sql } = await startVenue();
  sql(
    `${upTo(498)} INSERT INTO operators (id, name, role, is_disabled) SELECT n, 'Dealer ' || n, 'viewer', 0 FROM counted`,
  );
  const add = (name) => api.call("POST /operators", { body: { name, role: "viewer", pin: "1357" } });
  await add("The last");
  await expectRefused("too_many_operators", () => add("One more"));
});

test("500 templates", async () => {
  const { api, sql } = await startVenue();
  const [{ id }] = await api.all("GET /tournament-templates");
  const add = () => api.call("POST /tournament-templates/{id}/duplicate", { id });
  await add();
  sql(`${upTo(498)} INSERT INTO library SELECT n, kind, content, 0, 0 FROM counted, library`);
  await add();
  await expectRefused("library_full", add);
});

test("1,000 unfinished tournaments", async () => {
  const { api, sql, restart } = await startVenue();
  const [{ id: templateId }] = await api.all("GET /tournament-templates");
  const add = () => api.call("POST /tournaments", { body: { name: "Tuesday", templateId } });
  const { id } = await add();
  await restart(() => {
    for (const [table, isIt] of [
      ["tournaments", "true"],
      ["journal", `stream = 'tournament:${id}'`],
    ]) {
      const copies = sql(`SELECT name, type FROM pragma_table_info('${table}')`).map(({ name, type }) => {
        if (name.endsWith("position")) return `${name} + n`;
        if (name === "event_id") return "n";
        return type === "TEXT" ? `replace(${name}, '${id}', 'copy-' || n)` : name;
      });
      sql(`${upTo(998)} INSERT INTO ${table} SELECT ${copies} FROM counted, ${table} WHERE ${isIt}`);
    }
  });
  await add();
  await expectRefused("too_many_tournaments", add);
  await api.call("POST /tournaments/{id}/cancel", { id });
  await add();
});

test("2,500 tables", async () => {
  const { api } = await startVenue();
  const { id } = await openTournament(api, { tables: Array(2499).fill({ seats: 2 }) });
  const add = () => api.call("POST /tournaments/{id}/tables", { id });
  await add();
  await expectRefused("too_many_tables", add);
});

test("20,000 entries", () => {
  const night = given(created({}, { players: ["ann"] }));
  const [entry] = night.tournament.entries;
  const withEntries = (length) => ({
    ...night.tournament,
    entries: Array.from({ length }, (_, n) => ({
      ...entry,
      id: `e${n}`,
      playerId: `p${n}`,
      status: "busted",
      seat: null,
    })),
  });
  const enter = (length) => decide(withEntries(length), { type: "enter", playerId: "bo" }, night.context());
  expect([enter(19_999).refusal, enter(20_000).refusal?.code]).toEqual([undefined, "too_many_entries"]);
});

test("10 places for backups", async () => {
  const { api } = await startVenue({ backups: { driveRoots: [] } });
  const add = (name) =>
    api.call("POST /backup-places", { body: { name, target: { kind: "folder", path: scratchFolder() } } });
  for (let count = 0; count < 10; count++) await add(`Stick ${count}`);
  await expectRefused("too_many_places", () => add("One more"));
});

test("the latest 20,000 idempotency keys", async () => {
  const { api, url, sql } = await startVenue();
  const add = async (key) =>
    (
      await send(url, "POST /players", {
        token: api.token,
        json: { name: "Ann" },
        headers: { "idempotency-key": key },
      })
    ).json.id;
  const first = await add("first");
  sql(
    `${upTo(19_998)} INSERT INTO saved_replies (operator_id, key, fingerprint, reply) SELECT operator_id, n, fingerprint, '{}' FROM counted, saved_replies`,
  );
  await add("the 20,000th");
  expect(await add("first")).toBe(first);
  await add("one more");
  expect(await add("first")).not.toBe(first);
});

test("sockets, at the lower number of a hosted venue", async () => {
  const hosted = {
    url: "http://bar.test",
    limits: { ...HOSTED_LIMITS, sockets: 3 },
    requireOwner: () => undefined,
  };
  const { url } = await startVenue({ hosted });
  for (let count = 0; count < 3; count++) await openSocket(url);
  const headers = { connection: "upgrade", upgrade: "websocket" };
  expectProblem(await send(url, "GET /live", { headers }), 429, "too_many_sockets");
});
