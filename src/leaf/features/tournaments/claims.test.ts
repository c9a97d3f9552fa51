import { expect, test } from "vitest";
import { bust, logIn, openTournament, tablesOf } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const CLAIM = "/tournaments/{id}/balance/{moveId}/claim";

/** Four full tables, until two go out at Table 2. */
async function room() {
  const venue = await startVenue();
  const { api } = venue;
  const { id, entries } = await openTournament(api, { tables: tablesOf(4), players: 36, start: true });
  const at = (name) => entries.filter(({ tableName }) => tableName === name);
  const bustTwo = async (name) => {
    for (const entry of at(name).slice(0, 2)) await bust(api, id, entry);
  };
  const moves = async () => (await api.call("GET /tournaments/{id}/balance", { id })).moves;
  const plan = async () =>
    (await moves()).map((move) => [move.fromTableName, move.toTableName, move.handledBy]);
  await bustTwo("Table 2");
  const [move] = await moves();
  return { ...venue, id, at, bustTwo, plan, move, params: { id, moveId: move.id } };
}

test("a claimed move outlasts a bust across the room, for five minutes", async () => {
  const { api, params, bustTwo, plan, pass } = await room();
  await api.call(`POST ${CLAIM}`, params);
  await bustTwo("Table 1");
  expect(await plan()).toEqual([
    ["Table 4", "Table 2", "Admin"],
    ["Table 3", "Table 1", null],
  ]);
  await pass(5 * 60_000);
  expect(await plan()).toEqual([
    ["Table 4", "Table 1", null],
    ["Table 3", "Table 2", null],
  ]);
});

test("a claimed move goes once it no longer helps", async () => {
  const { api, params, bustTwo, plan } = await room();
  await api.call(`POST ${CLAIM}`, params);
  await bustTwo("Table 4");
  expect(await plan()).toEqual([
    ["Table 3", "Table 2", null],
    ["Table 1", "Table 4", null],
  ]);
});

test("a move that only its claim keeps in the plan can be dismissed", async () => {
  const { api, params, bustTwo, plan } = await room();
  await api.call(`POST ${CLAIM}`, params);
  await bustTwo("Table 1");
  await api.call("POST /tournaments/{id}/balance/{moveId}/dismiss", params);
  expect(await plan()).toEqual([["Table 4", "Table 1", null]]);
});

test("only its holder gives up a claim", async () => {
  const { api, url, params, plan } = await room();
  await api.call("POST /operators", { body: { name: "Marta", role: "floor", pin: "1357" } });
  const marta = await logIn(url, "Marta", "1357");
  await marta.call(`POST ${CLAIM}`, params);
  await api.call(`DELETE ${CLAIM}`, params);
  expect(await plan()).toEqual([["Table 4", "Table 2", "Marta"]]);
  await marta.call(`DELETE ${CLAIM}`, params);
  expect(await plan()).toEqual([["Table 4", "Table 2", null]]);
});

test("the breaking order starts with the shortest table, and one with a locked player stays", async () => {
  const { api, id, at } = await room();
  const entryId = at("Table 4")[0].id;
  await api.call("PUT /tournaments/{id}/entries/{entryId}/lock", { id, entryId, body: { isLocked: true } });
  const order = await api.all("GET /tournaments/{id}/breaking-order", { id });
  expect(order.map(({ name, breaksAt }) => [name, breaksAt])).toEqual([
    ["Table 2", 27],
    ["Table 3", 18],
    ["Table 1", 9],
    ["Table 4", null],
  ]);
});
