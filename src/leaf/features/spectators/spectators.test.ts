import { expect, test } from "vitest";
import { topics } from "#contract/index.ts";
import { bust, buyIn, openTournament, tablesOf } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, expectProblem, openSocket, send } from "#test/support/wire.ts";

const namesOf = (items) => items.map(({ name }) => name);

async function watch(options) {
  const venue = await startVenue();
  const { api, url } = venue;
  const { id, entries } = await openTournament(api, options);
  const get = (list, query = "") => send(url, `GET /tournaments/${id}/public/${list}?${query}`);
  async function view(key) {
    const { json } = await send(url, `GET /views?topic=${key.replace("{id}", id)}`);
    const { data } = json.views[0];
    expect(data).toEqual(topics[key].view.parse(data));
    return data;
  }
  return {
    ...venue,
    id,
    entries,
    get,
    view,
    list: async (...request) => (await get(...request)).json,
    players: () => view("tournaments/{id}/players"),
    post: (path, body) => api.call(`POST /tournaments/{id}/${path}`, { id, body }),
    edit: ({ playerId }, body) => api.call("PATCH /players/{id}", { id: playerId, body }),
  };
}

test("seats page by name or by table, with numbers in their natural order", async () => {
  const { api, id, list } = await watch({ players: 22, tables: tablesOf(11, 2) });
  const pages = [await list("seats", "limit=10")];
  while (pages.at(-1).nextCursor)
    pages.push(await list("seats", `limit=10&cursor=${pages.at(-1).nextCursor}`));
  expect(pages.map(({ items, total }) => `${items.length} of ${total}`)).toEqual([
    "10 of 22",
    "10 of 22",
    "2 of 22",
  ]);
  expect(namesOf(pages.flatMap(({ items }) => items))).toEqual(
    Array.from({ length: 22 }, (_, at) => `Player ${at + 1}`),
  );

  const { items } = await list("seats", "order=table");
  expect(items.map(({ tableName, seat }) => `${tableName}/${seat}`)).toEqual(
    tablesOf(11).flatMap(({ name }) => [`${name}/1`, `${name}/2`]),
  );
  const seated = await api.all("GET /tournaments/{id}/entries", { id });
  expect(items.map(({ name, seat }) => [name, seat]).sort()).toEqual(
    seated.map(({ name, seat }) => [name, seat.number]).sort(),
  );
});

test("a search reads public names alone, whatever their case and accents", async () => {
  const { entries, edit, list } = await watch({
    players: ["Søren Ørsted", "Пётр Чайковский", "Hilda Secret", "Nick Real", "Ann Shorten", "王小明"],
  });
  const [soren, , hilda, nick, ann] = entries;
  await edit(soren, { nickname: "Viking", email: "kettle@example.com" });
  await edit(hilda, { nameChoice: "hidden" });
  await edit(nick, { nameChoice: "nickname", nickname: "Ace" });
  await edit(ann, { nameChoice: "short" });
  const found = async (q, order) => namesOf((await list("seats", new URLSearchParams({ q, order }))).items);
  const searches = {
    "SOREN or": ["Søren Ørsted"],
    петр: ["Пётр Чайковский"],
    小明: ["王小明"],
    ace: ["Ace"],
    "ann s": ["Ann S."],
    ...Object.fromEntries(["ann sh", "hilda", "nick", "viking", "kettle", "null"].map((q) => [q, []])),
  };
  for (const [q, names] of Object.entries(searches))
    expect([await found(q, "name"), await found(q, "table")], q).toEqual([names, names]);

  expect(await found("", "name")).toEqual(["Ace", "Ann S.", "Søren Ørsted", "Пётр Чайковский", "王小明"]);
  expect(await found("", "table")).toContain(null);
});

test("rankings list counted stacks, then the uncounted with hidden names last, then places", async () => {
  const { api, id, entries, edit, list, post } = await watch({
    players: ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"],
    start: true,
  });
  const [ann, , cat, dan, eve, fay] = entries;
  await edit(ann, { nameChoice: "hidden" });
  const counts = [cat, dan, eve].map((entry, at) => ({ entryId: entry.id, stack: 1000 * (at + 1) }));
  await post("chip-counts", { counts });
  await bust(api, id, fay, dan);
  await bust(api, id, eve, dan);
  const { items } = await list("rankings");
  expect(items.map(({ place, name, count, knockouts }) => [place, name, count?.stack, knockouts])).toEqual([
    [null, "Dan", 2000, 2],
    [null, "Cat", 1000, 0],
    [null, "Ben", undefined, 0],
    [null, null, undefined, 0],
    [5, "Eve", undefined, 0],
    [6, "Fay", undefined, 0],
  ]);
  expect(await list("rankings", "only=in&limit=3")).toMatchObject({ items: items.slice(0, 3), total: 4 });
  expect(await list("rankings", "only=out")).toEqual({ items: items.slice(4), total: 2, nextCursor: null });
});

test("a finished night keeps its rankings after a restart, by the names chosen since", async () => {
  const { api, id, entries, edit, list, post, players, restart } = await watch({ players: 2, start: true });
  await post("registration/close");
  await bust(api, id, entries[0], entries[1]);
  await restart();
  const results = await api.all("GET /tournaments/{id}/results", { id });
  const rows = (items) => items.map(({ place, name, prize }) => [place, name, prize]);
  expect(rows((await list("rankings")).items)).toEqual(rows(results));
  const { revision, finalTable } = await players();
  expect([finalTable, (await list("seats")).total, (await players()).revision]).toEqual([null, 0, revision]);
  await edit(entries[1], { nameChoice: "hidden" });
  expect(namesOf((await list("rankings")).items)).toEqual([null, "Player 1"]);
});

test("a winner's last count gives way to their prize", async () => {
  const { api, id, entries, list, post } = await watch({ players: 2, start: true });
  await post("registration/close");
  await post("chip-counts", { counts: [{ entryId: entries[1].id, stack: 9000 }] });
  await bust(api, id, entries[0], entries[1]);
  expect((await list("rankings")).items[0]).toMatchObject({ place: 1, name: "Player 2", count: null });
});

test("a draw's moves are listed by name with hidden names last, under any later move", async () => {
  const players = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];
  const { entries, edit, list, post } = await watch({ players, tables: tablesOf(1), start: true });
  await edit(entries[0], { nameChoice: "hidden" });
  async function moveHalToNewTable() {
    const { id: tableId } = await post("tables");
    await post("moves", { entryId: entries[7].id, to: { tableId, number: 1 } });
    return tableId;
  }
  // Drawn to another table, none of the rest can keep their seat.
  await post("redraw", { tableId: await moveHalToNewTable() });
  await moveHalToNewTable();
  expect(namesOf((await list("moves")).items)).toEqual(["Hal", ...players.slice(1, 7), null]);
});

test("a player who keeps their seat in a redraw is not listed as a move", async () => {
  const { api, id, entries, list, players, post } = await watch({
    players: 8,
    tables: tablesOf(1),
    start: true,
  });
  await api.call("PUT /tournaments/{id}/entries/{entryId}/lock", {
    id,
    entryId: entries[0].id,
    body: { isLocked: true },
  });
  const before = (await list("seats")).items;
  await post("redraw");
  const after = (await list("seats")).items;
  const movers = namesOf(after.filter(({ seat }, at) => seat !== before[at].seat));
  expect(movers).not.toContain(entries[0].name);
  expect(movers).not.toEqual([]);
  expect(namesOf((await list("moves")).items)).toEqual(movers);
  expect((await players()).moveCount).toBe(movers.length);
});

test("the revision changes with a bust, its undo, a rename or a count, and not with the clock", async () => {
  const { api, url, id, entries, edit, post, pass } = await watch({ players: 4, start: true });
  const phone = await openSocket(url, `topic=tournaments/${id}/players`);
  const revision = () => phone.views().at(-1).data.revision;
  const polled = async () =>
    (await send(url, `GET /views?topic=tournaments/${id}/players`)).json.views[0].data.revision;
  async function changes(act) {
    const before = await polled();
    await act();
    const after = await polled();
    await eventually(() => expect(revision()).toBe(after));
    return after !== before;
  }
  expect(await changes(() => post("clock/pause"))).toBe(false);
  expect(await changes(() => post("clock/resume"))).toBe(false);
  expect(await changes(() => post("clock/next"))).toBe(false);
  expect(await changes(() => pass(60_000))).toBe(false);
  let actionId;
  expect(await changes(async () => ({ actionId } = await bust(api, id, entries[0])))).toBe(true);
  const undo = () => api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  expect(await changes(undo)).toBe(true);
  expect(await changes(() => edit(entries[1], { name: "Renamed" }))).toBe(true);
  const counts = [{ entryId: entries[1].id, stack: 500 }];
  expect(await changes(() => post("chip-counts", { counts }))).toBe(true);
});

test("twelve moves are broadcast and all are paged, until they are done", async () => {
  const { list, players, post } = await watch({ players: 27, tables: tablesOf(3), start: true });
  await post("redraw");
  const [{ moves, moveCount, finalTable }, { items, total }] = [await players(), await list("moves")];
  expect(total).toBeGreaterThan(12);
  expect([moves, moveCount, finalTable]).toEqual([items.slice(0, 12), total, null]);
  const seats = (await list("seats")).items;
  for (const { name, toTableName, toSeat } of items)
    expect(seats).toContainEqual({ name, tableName: toTableName, seat: toSeat, count: null });
  await post("moves/done");
  expect([(await players()).moveCount, (await list("moves")).total]).toEqual([0, 0]);
});

test("the final table has its players in seat order, and no alternate", async () => {
  const { api, id, list, players } = await watch({ players: 3, tables: tablesOf(1, 3), start: true });
  expect(await buyIn(api, id, "Waiting")).toMatchObject({ status: "alternate" });
  const { items } = await list("seats", "order=table");
  expect(items.map(({ seat }) => seat)).toEqual([1, 2, 3]);
  expect((await players()).finalTable).toEqual({
    name: "Table 1",
    seats: 3,
    button: expect.any(Number),
    players: items,
  });
});

test("a counts-only night lists none of its stand-ins, in play or finished", async () => {
  const { list, players, post, view } = await watch({ settings: { isCountsOnly: true } });
  async function expectNobody() {
    for (const name of ["seats", "rankings", "moves"]) expect((await list(name)).total, name).toBe(0);
    expect(await players()).toMatchObject({ moves: [], finalTable: null });
  }
  await post("counts", { kind: "entry", count: 5 });
  await post("start");
  await expectNobody();
  expect((await view("lobby")).items).toMatchObject([{ entries: 5, remaining: 5 }]);
  await post("registration/close");
  await post("counts", { kind: "bust", count: 4 });
  expect((await view("tournaments/{id}")).phase).toBe("completed");
  await expectNobody();
});

test("the lobby has those in play first, then the rest by their start, and follows changes", async () => {
  const { api, url, machine, post, view } = await watch({ name: "Tonight", players: 2 });
  const inDays = (days) => ({ startsAt: new Date(machine.wallMs() + days * 86_400_000).toISOString() });
  await openTournament(api, { name: "Next week", settings: inDays(7) });
  await openTournament(api, { name: "Tomorrow", settings: inDays(1) });
  await openTournament(api, { name: "Running", players: 2, start: true });
  expect(namesOf((await view("lobby")).items)).toEqual(["Running", "Tonight", "Tomorrow", "Next week"]);
  const tv = await openSocket(url, "topic=lobby");
  await post("cancel");
  await eventually(() =>
    expect(namesOf(tv.views().at(-1).data.items)).toEqual(["Running", "Tomorrow", "Next week"]),
  );
});

test("a bad request is refused with its cause", async () => {
  const { url, get } = await watch({ players: 2 });
  expectProblem(await send(url, "GET /tournaments/none/public/seats"), 404, "tournament_not_found");
  for (const query of [
    "order=email",
    "limit=1001",
    "limit=0",
    "cursor=-1",
    "cursor=x",
    `q=${"a".repeat(81)}`,
  ])
    expect((await get("seats", query)).status, query).toBe(400);
  expect((await get("seats", "cursor=99")).json).toEqual({ items: [], nextCursor: null, total: 2 });
});
