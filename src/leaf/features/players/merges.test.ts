import { expect, test } from "vitest";
import { bust, openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

async function directory() {
  const venue = await startVenue();
  const { api } = venue;
  return {
    ...venue,
    add: (name, details) => api.call("POST /players", { body: { name, ...details } }),
    get: ({ id }) => api.call("GET /players/{id}", { id }),
    enter: (id, player, body) =>
      api.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id, ...body } }),
    merge: ({ id }, duplicate) =>
      api.call("POST /players/{id}/merges", { id, body: { duplicateId: duplicate.id } }),
    unmerge: ({ id }, duplicate) =>
      api.call("DELETE /players/{id}/merges/{duplicateId}", { id, duplicateId: duplicate.id }),
    names: async (query) => (await api.all("GET /players", { query })).map(({ name }) => name),
  };
}

test("a merge adds visits and reads details through, as its preview said, and its undo loses nothing", async () => {
  const { api, add, get, enter, merge, unmerge, names, sql } = await directory();
  const kept = await add("Robert Vale", { email: "rob@example.com" });
  const twin = await add("Bobby", { email: "bob@example.com", phone: "20123456" });
  for (const player of [kept, twin, twin]) await enter((await openTournament(api)).id, player);
  const before = [await get(kept), await get(twin)];

  const preview = await api.call("GET /players/{id}/merges/{duplicateId}", {
    id: kept.id,
    duplicateId: twin.id,
  });
  const merged = await merge(kept, twin);
  expect(preview).toEqual({ merged, refusal: null });
  expect(merged).toMatchObject({ id: kept.id, email: "rob@example.com", phone: "20123456", visits: 3 });
  expect(await get(twin)).toEqual(merged);
  expect([await names({}), await names({ q: "bobby" })]).toEqual([["Robert Vale"], ["Robert Vale"]]);
  expect(await api.all("GET /players/merges")).toEqual([{ kept: merged, duplicate: before[1] }]);
  expect(await refusal(merge(kept, twin))).toMatchObject({ code: "already_merged" });
  expect(await refusal(merge(twin, kept))).toMatchObject({ code: "same_player" });

  await api.call("PATCH /players/{id}", { id: kept.id, body: { phone: merged.phone } });
  expect(await unmerge(kept, twin)).toEqual({ kept: before[0], duplicate: before[1] });
  expect(await names({ q: "bobby" })).toEqual(["Bobby"]);
  expect(await refusal(unmerge(kept, twin))).toMatchObject({ code: "not_merged" });
  expect(sql("SELECT type, payload FROM journal WHERE type LIKE '%merged'")).toEqual(
    ["merged", "unmerged"].map((type) => ({ type, payload: JSON.stringify({ keptId: kept.id }) })),
  );
});

test("a chain of merges can be undone in the middle, and a detail that reads through can be cleared", async () => {
  const { api, add, get, enter, merge, unmerge, names } = await directory();
  const [ann, bea, cyd] = [
    await add("Annika", { notes: "Left-handed" }),
    await add("Beatrix"),
    await add("Cydney"),
  ];
  const { id } = await openTournament(api);
  const { actionId } = await enter(id, ann);
  await enter((await openTournament(api)).id, ann);
  await merge(bea, ann);
  expect(await merge(cyd, bea)).toMatchObject({ visits: 2, notes: "Left-handed" });
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  expect(await api.call("PATCH /players/{id}", { id: cyd.id, body: { notes: "" } })).toMatchObject({
    notes: null,
    visits: 1,
  });
  await unmerge(cyd, ann);
  expect([await names({ q: "annika" }), await names({ q: "beatrix" })]).toEqual([["Annika"], ["Cydney"]]);
  await unmerge(cyd, bea);
  expect([await get(ann), await get(bea), await get(cyd)].map(({ visits }) => visits)).toEqual([1, 0, 0]);
});

test("two who played in one tournament cannot be merged, unless one's buy-in was taken back", async () => {
  const { api, add, enter, merge } = await directory();
  const { id, entries } = await openTournament(api, {
    name: "Friday",
    players: ["Ann", "Anne"],
    start: true,
  });
  const [ann, anne] = entries.map(({ playerId }) => ({ id: playerId }));
  const together = {
    code: "played_together",
    detail: "Ann and Anne both played in Friday, so they cannot be merged.",
  };
  expect(await refusal(merge(ann, anne))).toMatchObject(together);

  const slip = await add("Annie");
  const { actionId } = await enter(id, slip);
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  await merge(slip, ann);
  expect(await refusal(enter(id, slip))).toMatchObject({ code: "already_entered" });

  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, entries[1]);
  expect((await refusal(merge(slip, anne))).detail).toMatch(/both played in Friday/);
});

test("a player merged mid-tournament is one person to its limits, lists and payments", async () => {
  const { api, add, enter, merge } = await directory();
  const { id, entries } = await openTournament(api, {
    players: ["Bobby", "Cy", "Di"],
    start: true,
    settings: { reentry: { max: 1 } },
  });
  const kept = await add("Robert");
  await merge(kept, { id: entries[0].playerId });
  expect((await refusal(enter(id, kept))).detail).toMatch(/^Robert is already in/);
  await bust(api, id, entries[0]);
  const again = await enter(id, kept, { tender: "owes" });
  expect(again).toMatchObject({ playerId: kept.id, name: "Robert" });
  await bust(api, id, again);
  expect(await refusal(enter(id, kept))).toMatchObject({ code: "reentry_limit_reached" });

  const own = async (route, request) =>
    (await api.all(route, request)).filter(({ playerId }) => playerId === kept.id);
  const query = { playerId: kept.id };
  expect(await own("GET /tournaments/{id}/entries", { id })).toHaveLength(2);
  expect(await own("GET /tournaments/{id}/results", { id })).toHaveLength(1);
  expect(await own("GET /tournaments/{id}/sales", { id, query })).toHaveLength(2);
  expect(await own("GET /receipts", { query })).toHaveLength(2);
  const [{ tab }] = await own("GET /tournaments/{id}/tabs", { id });
  await api.call("POST /tournaments/{id}/payments", {
    id,
    body: { ...query, direction: "collect", amount: -tab },
  });
  expect(await own("GET /tournaments/{id}/tabs", { id })).toEqual([]);
});

test("likely duplicates leave out namesakes and those who played together", async () => {
  const { api, add } = await directory();
  await openTournament(api, { players: ["Mike", "Mike"] });
  const first = await add("Søren Holm");
  const second = await add("holm, soeren");
  await add("Ann", { email: "ann@example.com" });
  await add("Annie B", { email: "ANN@example.com" });
  await add("Cy", { phone: "07700 900123" });
  await add("Cyrus", { phone: "+44 7700 900123" });
  for (const name of ["John Smith", "Jon Smith", "Tim", "Tom"]) await add(name);
  const likely = async () =>
    (await api.all("GET /players/duplicates")).map(
      (pair) => `${pair.kept.name} / ${pair.duplicate.name}: ${pair.likeness}`,
    );
  const all = [
    "Ann / Annie B: email",
    "Cy / Cyrus: phone",
    "Søren Holm / holm, soeren: name",
    "John Smith / Jon Smith: near",
  ];
  expect(await likely()).toEqual(all);
  await api.call("PUT /players/{id}/namesakes/{otherId}", { id: second.id, otherId: first.id });
  expect(await likely()).toEqual(all.toSpliced(2, 1));
  await api.call("DELETE /players/{id}/namesakes/{otherId}", { id: first.id, otherId: second.id });
  expect(await likely()).toEqual(all);
});

test("a bar refuses the sale until it ends or is lifted, follows a merge, and yields only to an admin's reason", async () => {
  const { api, add, get, enter, merge, names, machine, pass, addOperator, sql } = await directory();
  const { id } = await openTournament(api);
  const [vic, victor, wes] = [await add("Vic"), await add("Victor"), await add("Wes")];
  const bar = (player, until) =>
    api.call("PUT /players/{id}/bar", { id: player.id, body: { reason: "Marking cards", until } });
  const inMs = (ms) => new Date(machine.wallMs() + ms).toISOString();
  expect(await refusal(bar(vic, inMs(-1)))).toMatchObject({ errors: [{ path: "until" }] });
  await bar(vic);
  await bar(wes, inMs(60_000));
  await merge(victor, vic);
  expect([await names({ only: "barred" }), await names({ only: "barred", q: "we" })]).toEqual([
    ["Victor", "Wes"],
    ["Wes"],
  ]);
  expect(await refusal(enter(id, victor))).toMatchObject({
    code: "player_barred",
    detail: "Victor is barred.",
    canOverride: true,
  });

  const override = { reason: "The owner says so" };
  const floor = await addOperator("Flo", "floor");
  const asFloor = floor.call("POST /tournaments/{id}/entries", {
    id,
    body: { playerId: victor.id, override },
  });
  expect(await refusal(asFloor)).toMatchObject({ status: 403 });
  await enter(id, victor, { override });

  pass(60_000);
  expect(await get(wes)).toMatchObject({ barred: null });
  await enter(id, wes);
  await api.call("DELETE /players/{id}/bar", { id: victor.id });
  expect(await names({ only: "barred" })).toEqual([]);
  expect(sql("SELECT 1 FROM journal WHERE payload LIKE '%Marking%'")).toEqual([]);
});

test("a card finds its holder, or the player they were merged into, and a stand-in is in no list", async () => {
  const { api, add, merge, names, sql } = await directory();
  const [kept, twin, standIn] = [await add("Robert"), await add("Bobby"), await add("Player 1")];
  sql("UPDATE players SET is_listed = 0 WHERE id = ?", standIn.id);
  await api.call("PATCH /players/{id}", { id: standIn.id, body: { name: "Player 2" } });
  const [{ code }] = sql("SELECT card_code AS code FROM players WHERE id = ?", twin.id);
  expect(await api.call("GET /cards/{code}", { code: code.toLowerCase() })).toEqual(twin);
  await merge(kept, twin);
  expect(await api.call("GET /cards/{code}", { code })).toEqual(kept);
  expect(await names({ q: `http://felt.local/card/${code}` })).toEqual(["Robert"]);
  expect(await refusal(api.call("GET /cards/{code}", { code: "B".repeat(14) }))).toMatchObject({
    code: "card_not_found",
  });
  expect([await names({}), await names({ q: "player" })]).toEqual([["Robert"], []]);
  expect(await refusal(merge(kept, standIn))).toMatchObject({ code: "player_unlisted" });
});
