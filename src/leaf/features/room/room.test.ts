import { expect, test } from "vitest";
import { bust, buyIn, openTournament, refusal, tablesOf } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const MINUTE = 60_000;

async function venueWithTables(count) {
  const venue = await startVenue();
  const { api } = venue;
  const plans = [];
  while (plans.length < count) plans.push({ roomTableId: (await api.call("POST /room/tables")).id });
  return {
    ...venue,
    plans,
    holders: async () => (await api.all("GET /room/tables")).map(({ heldBy }) => heldBy?.name ?? null),
    tableNames: async (id) => (await api.all("GET /tournaments/{id}/tables", { id })).map(({ name }) => name),
    sittingAt: async (id) =>
      [
        ...new Set((await api.all("GET /tournaments/{id}/entries", { id })).map((entry) => entry.tableName)),
      ].sort(),
    undo: (id, { actionId }) => api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId }),
  };
}

test("a table serves one tournament at a time, across a restart, until it is broken or the night ends", async () => {
  const { api, plans, holders, restart } = await venueWithTables(3);
  const main = await openTournament(api, { name: "Main", tables: plans.slice(0, 2), players: 4 });
  const side = await openTournament(api, { name: "Side", tables: [plans[2]] });
  await restart();
  const take = () => api.call("POST /tournaments/{id}/tables", { id: side.id, body: plans[1] });
  const inUse = {
    status: 409,
    code: "table_in_use",
    detail: "Table 2 is in use by Main. Close it there first.",
  };
  expect(await refusal(take())).toMatchObject(inUse);
  expect(await refusal(openTournament(api, { tables: [plans[1]] }))).toMatchObject(inUse);
  expect(await refusal(api.call("DELETE /room/tables/{id}", { id: plans[1].roomTableId }))).toMatchObject(
    inUse,
  );
  await openTournament(api, { name: "By name alone", tables: tablesOf(3) });
  expect(await holders()).toEqual(["Main", "Main", "Side"]);

  const [, second] = await api.all("GET /tournaments/{id}/tables", { id: main.id });
  await api.call("POST /tournaments/{id}/tables/{tableId}/break", { id: main.id, tableId: second.id });
  await take();
  await api.call("POST /tournaments/{id}/cancel", { id: main.id });
  expect(await holders()).toEqual([null, "Side", "Side"]);
});

test.each([
  [3, "Table 3"],
  [2, "Extra 1"],
])("in a room of %i, undoing a break whose table has gone opens %s", async (count, standIn) => {
  const { api, plans, sittingAt, undo } = await venueWithTables(count);
  const { id } = await openTournament(api, { tables: plans.slice(0, 2), players: 4, start: true });
  const [, second] = await api.all("GET /tournaments/{id}/tables", { id });
  const broken = await api.call("POST /tournaments/{id}/tables/{tableId}/break", { id, tableId: second.id });
  await openTournament(api, { tables: [plans[1]] });
  await undo(id, broken);
  expect(await sittingAt(id)).toEqual(["Table 1", standIn].sort());
});

test("the last bust can be undone after the final table has gone to another tournament", async () => {
  const { api, plans, holders, sittingAt, undo } = await venueWithTables(2);
  const { id, entries } = await openTournament(api, {
    name: "Main",
    tables: [plans[0]],
    players: 2,
    start: true,
  });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const last = await bust(api, id, entries[0]);
  await openTournament(api, { name: "Side", tables: [plans[0]] });
  await undo(id, last);
  expect([await holders(), await sittingAt(id)]).toEqual([["Side", "Main"], ["Table 2"]]);
});

test("the floor furnishes an empty room with a first night, and a refused night furnishes nothing", async () => {
  const { addOperator, holders } = await venueWithTables(0);
  const floor = await addOperator("Marta", "floor");
  const night = { furnishesRoom: true, tables: [{ seats: 9 }, { seats: 6 }] };
  await refusal(openTournament(floor, { ...night, settings: { buyIn: { chips: 0 } } }));
  expect(await holders()).toEqual([]);
  await openTournament(floor, { ...night, name: "First" });
  await openTournament(floor, { ...night, name: "Second" });
  expect(await holders()).toEqual(["First", "First"]);
});

test("a room table's name is its own, and tables sort as people count", async () => {
  const { api, plans } = await venueWithTables(2);
  const rename = (name) => api.call("PATCH /room/tables/{id}", { id: plans[0].roomTableId, body: { name } });
  expect((await refusal(rename("table 2"))).errors).toMatchObject([{ path: "name" }]);
  await rename("Table 10");
  expect((await api.all("GET /room/tables")).map(({ name }) => name)).toEqual(["Table 2", "Table 10"]);
});

test("a repeat takes the settings as they ended, no start time, and the same tables where free", async () => {
  const { api, plans, tableNames } = await venueWithTables(3);
  const { id } = await openTournament(api, {
    tables: [plans[0], plans[1]],
    players: 2,
    settings: { startsAt: "2026-03-03T19:00:00Z" },
  });
  const { settings } = await api.call("PATCH /tournaments/{id}", {
    id,
    body: { settings: { buyIn: { amount: 4200 } } },
  });
  await api.call("POST /tournaments/{id}/cancel", { id });
  await openTournament(api, { tables: [plans[0]] });
  const repeat = () => api.call("POST /tournaments/{id}/repeat", { id });

  const again = await repeat();
  expect(again).toMatchObject({ name: "Tuesday", phase: "registration", entries: 0 });
  expect(again.settings).toEqual({ ...settings, startsAt: null });
  expect(await tableNames(again.id)).toEqual(["Table 3", "Table 2"]);
  expect(await tableNames((await repeat()).id)).toEqual(["Extra 1"]);
  await api.call("PATCH /venue", { body: { currency: "JPY" } });
  expect((await refusal(repeat())).code).toBe("currency_changed");
});

test("two tournaments keep their own clocks, money and players", async () => {
  const { api, plans, pass, restart } = await venueWithTables(2);
  const open = (table, amount, players) =>
    openTournament(api, { tables: [table], settings: { buyIn: { amount, rake: [] } }, players, start: true });
  const [main, side] = [await open(plans[0], 5000, 4), await open(plans[1], 1000, 2)];
  const [both] = main.entries;
  await api.call("POST /tournaments/{id}/entries", { id: side.id, body: { playerId: both.playerId } });
  pass(5 * MINUTE);
  await api.call("POST /tournaments/{id}/clock/pause", { id: side.id });
  await bust(api, main.id, both);
  expect((await refusal(bust(api, side.id, main.entries[1]))).code).toBe("entry_not_found");
  pass(20 * MINUTE);
  await restart();
  expect(
    await Promise.all([main, side].map(({ id }) => api.call("GET /tournaments/{id}", { id }))),
  ).toMatchObject([
    {
      clock: { state: "running", level: 2, remainingMs: 15 * MINUTE },
      remaining: 3,
      entries: 4,
      prizePool: 20_000,
    },
    {
      clock: { state: "paused", level: 1, remainingMs: 15 * MINUTE },
      remaining: 3,
      entries: 3,
      prizePool: 3000,
    },
  ]);
});

test("the desk and the receipt give the whole stack, and name the bonus", async () => {
  const { api } = await startVenue();
  const { id } = await openTournament(api, { settings: { punctualityBonusChips: 2500 } });
  const sale = await buyIn(api, id, "Ann");
  expect(sale).toMatchObject({ chips: 17_500, bonuses: [{ kind: "punctuality", chips: 2500 }] });
  const receipt = await api.call("GET /receipts/{number}", { number: sale.receiptNumber });
  expect([receipt.chips, receipt.lines.at(-1)]).toEqual([
    17_500,
    { kind: "punctuality", label: "Punctuality bonus, 2,500 chips", amount: 0, chips: 2500 },
  ]);
});

test("a table lent to a cash game goes to no tournament until it is taken back", async () => {
  const { api, plans, addOperator } = await venueWithTables(3);
  const floor = await addOperator("Marta", "floor");
  const lend = (index, lentTo) =>
    floor.call("PUT /room/tables/{id}/loan", { id: plans[index].roomTableId, body: { lentTo } });
  const { id } = await openTournament(api, { name: "Main", tables: [plans[0]] });
  expect(await refusal(lend(0, "Cash game"))).toMatchObject({ code: "table_in_use" });
  expect((await lend(1, "Cash game")).heldBy).toEqual({ id: null, name: "Cash game" });
  const open = (body) => api.call("POST /tournaments/{id}/tables", { id, body });
  expect(await refusal(open(plans[1]))).toMatchObject({ code: "table_in_use" });
  expect((await open({})).name).toBe("Table 3");
  await lend(1, null);
  expect((await open({})).name).toBe("Table 2");
});
