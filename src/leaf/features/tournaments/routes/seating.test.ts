import { randomInt } from "node:crypto";
import { expect, test, vi } from "vitest";
import { topics } from "#contract/index.ts";
import { thisMachine } from "#leaf/platform/machine.ts";
import { bust, openTournament, refusal, tablesOf } from "#test/support/api.ts";
import { fakeMachine } from "#test/support/machine.ts";
import { specs, startVenue } from "#test/support/venue.ts";
import { expectProblem, openSocket, send } from "#test/support/wire.ts";

async function night(players, tables, options) {
  const venue = await startVenue(options);
  const { api } = venue;
  const { id } = await openTournament(api, { players, tables: tablesOf(tables), start: players > 0 });
  const entries = () => api.all("GET /tournaments/{id}/entries", { id });
  const tableIds = (await api.all("GET /tournaments/{id}/tables", { id })).map((table) => table.id);
  const sitters = async (at) => (await entries()).filter(({ seat }) => seat?.tableId === tableIds[at]);
  async function bustAt(at, count) {
    for (const entry of (await sitters(at)).slice(0, count)) await bust(api, id, entry);
  }
  const counts = () => Promise.all(tableIds.map(async (_, at) => (await sitters(at)).length));
  return { ...venue, id, entries, tableIds, sitters, bustAt, counts };
}

test("a program balances 8/8/6/6 with bare requests, and may name who really moved", async () => {
  const { url, api, id, tableIds, sitters, bustAt, counts } = await night(32, 4);
  await bustAt(2, 2);
  await bustAt(3, 2);
  const ask = () => send(url, `GET /tournaments/${id}/balance`, { token: api.token });
  const accept = (move, json) =>
    send(url, `POST /tournaments/${id}/balance/${move.id}/accept`, { token: api.token, json });

  const { status, json } = await ask();
  const text = expect.any(String);
  expect(status).toBe(200);
  expect(json.moves).toMatchObject(
    Array(2).fill({ id: text, entryId: text, fromTableId: text, toTableId: text }),
  );
  expect((await ask()).json).toEqual(json);
  expect(await counts()).toEqual([8, 8, 6, 6]);

  const [first, second] = json.moves;
  const at = (tableId) => sitters(tableIds.indexOf(tableId));
  const other = (await at(first.fromTableId)).find((entry) => entry.id !== first.entryId);
  expect((await accept(second)).status).toBe(200);
  expectProblem(await accept(first, { entryId: second.entryId }), 400, "invalid_request", /must come from/);
  expect((await accept(first, { entryId: other.id })).status).toBe(200);
  expect((await at(first.toTableId)).map((entry) => entry.id)).toContain(other.id);
  expect((await at(second.toTableId)).map((entry) => entry.id)).toContain(second.entryId);
  expect(await counts()).toEqual([7, 7, 7, 7]);
  expect((await ask()).json.moves).toEqual([]);
  expectProblem(await accept(first, {}), 409, "move_stale");
});

test("a claim shows on other phones, two who accept one move make it once, and a dismissal outlives a restart", async () => {
  const { api, id, bustAt, counts, addOperator, restart } = await night(18, 2);
  const flo = await addOperator("Flo", "floor");
  const moves = async () => (await api.call("GET /tournaments/{id}/balance", { id })).moves;
  const act = (by, verb, move) =>
    by.call(`POST /tournaments/{id}/balance/{moveId}/${verb}`, { id, moveId: move.id });
  await bustAt(1, 2);
  const [move] = await moves();
  await act(flo, "claim", move);
  expect(await moves()).toMatchObject([{ handledBy: "Flo" }]);
  const tries = await Promise.allSettled([act(api, "accept", move), act(flo, "accept", move)]);
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await counts()).toEqual([8, 8]);

  await bustAt(0, 2);
  await act(flo, "dismiss", (await moves())[0]);
  await restart();
  expect(await moves()).toEqual([]);
});

test("90 entries from two desks at once never share a seat, and a swap is one undoable action", async () => {
  const { api, id, entries, counts, addOperator } = await night(0, 10);
  const desks = [await addOperator("Cas", "cashier"), await addOperator("Cal", "cashier")];
  const players = [];
  while (players.length < 90)
    players.push(await api.call("POST /players", { body: { name: `Player ${players.length}` } }));
  const sold = await Promise.all(
    players.map((player, at) =>
      desks[at % 2].call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id } }),
    ),
  );
  expect(new Set(sold.map(({ seat }) => `${seat.tableId} ${seat.number}`)).size).toBe(90);
  expect(await counts()).toEqual(Array(10).fill(9));

  const [ann, bob] = sold;
  const seats = async () => {
    const all = await entries();
    return [ann, bob].map((one) => all.find((entry) => entry.id === one.id).seat);
  };
  const swap = { id, body: { entryId: ann.id, to: bob.seat, swapWith: bob.id } };
  expect(await refusal(desks[0].call("POST /tournaments/{id}/moves", swap))).toMatchObject({ status: 403 });
  const { actionId } = await api.call("POST /tournaments/{id}/moves", swap);
  expect(await seats()).toEqual([bob.seat, ann.seat]);
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  expect(await seats()).toEqual([ann.seat, bob.seat]);
});

test("any member of staff may look at the floor, and only the floor may change it", () => {
  const ours =
    /^\w+ \/tournaments\/\{id\}\/(tables|balance|redraw|moves|alternates|hand-for-hand|head-count|penalties|chip-counts|entries\/\{entryId\}\/(lock|remove))/;
  const routes = Object.keys(specs).filter((key) => ours.test(key));
  expect(routes.length).toBeGreaterThan(30);
  for (const key of routes) expect(specs[key].role, key).toBe(key.startsWith("GET") ? "viewer" : "floor");
});

test("nothing that the public can read changes with the table that is next to break", async () => {
  const { url, api, id, bustAt } = await night(18, 3);
  await bustAt(0, 1);
  const open = (declared) =>
    Object.keys(declared)
      .filter((key) => declared[key].role === "public")
      .map((key) => key.replace(/\{\w+\}/g, id));
  const paths = [
    ...open(specs).filter((key) => key.startsWith("GET /tournaments")),
    ...open(topics).map((topic) => `GET /views?topic=${encodeURIComponent(topic)}`),
  ];
  async function look(breakOrder) {
    await api.call("PATCH /tournaments/{id}", { id, body: { settings: { seating: { breakOrder } } } });
    const socket = await openSocket(
      url,
      [...open(topics), `tournaments/${id}/floor`].map((topic) => `topic=${topic}`).join("&"),
    );
    await socket.caughtUp();
    const replies = await Promise.all(paths.map((path) => send(url, path)));
    const views = [...socket.views(), ...replies.flatMap(({ json }) => json.items ?? json)];
    return {
      next: (await api.call("GET /tournaments/{id}/balance", { id })).tableToBreak.name,
      shown: JSON.stringify(views, (key, value) => (key === "version" ? undefined : value)),
    };
  }
  const [shortest, last] = [await look("shortest"), await look("lastTable")];
  expect([shortest.next, last.next]).toEqual(["Table 1", "Table 3"]);
  expect(shortest.shown).toContain('"remaining":17');
  expect(shortest.shown).toBe(last.shown);
  expect(last.shown).not.toMatch(/tableToBreak|breakOrder/);
  expectProblem(await send(url, `GET /tournaments/${id}/balance`), 401, "token_required");
});

test("a real box draws from the system's cryptographic generator", () => {
  const weak = vi.spyOn(Math, "random");
  const [one, other] = [thisMachine(), thisMachine()].map(({ random }) => [random(2 ** 47), random(2 ** 47)]);
  expect(weak).not.toHaveBeenCalled();
  weak.mockRestore();
  expect(new Set([...one, ...other]).size).toBe(4);
  // Only node:crypto refuses a range by this code.
  expect(() => thisMachine().random(2 ** 48)).toThrow(expect.objectContaining({ code: "ERR_OUT_OF_RANGE" }));
});

test("a break is drawn from the box's generator and recorded, and a second try says that it is one", async () => {
  const random = vi.fn((below) => randomInt(below));
  const { api, id, tableIds, entries, sql, restart } = await night(18, 3, {
    machine: Object.assign(fakeMachine(), { random }),
  });
  const draw = () => api.call("POST /tournaments/{id}/tables/{tableId}/break", { id, tableId: tableIds[2] });
  random.mockClear();
  const first = await draw();
  // Six seats and six players are each shuffled.
  expect(random.mock.calls.slice(-10).flat()).toEqual([6, 5, 4, 3, 2, 6, 5, 4, 3, 2]);
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId: first.actionId });
  const second = await draw();
  expect([first.earlierDraws, second.earlierDraws]).toEqual([0, 1]);

  const drawn = ({ moves }) =>
    moves.map(({ entryId, toTableId, toSeat }) => [entryId, { tableId: toTableId, number: toSeat }]);
  const recorded = sql("SELECT payload FROM journal WHERE type = 'moved' ORDER BY position").map(
    ({ payload }) => JSON.parse(payload).moves.map(({ entryId, to }) => [entryId, to]),
  );
  expect(recorded).toEqual([drawn(first), drawn(second)]);
  await restart();
  expect((await entries()).map((entry) => [entry.id, entry.seat])).toEqual(
    expect.arrayContaining(drawn(second)),
  );
  expect(JSON.stringify(await api.call("GET /tournaments/{id}/activity", { id }))).toContain("(2nd draw)");
});
