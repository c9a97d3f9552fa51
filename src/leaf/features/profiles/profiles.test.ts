import { expect, test } from "vitest";
import { bust, buyIn, openTournament, refusal, tablesOf } from "#test/support/api.ts";
import { tiny, upload } from "#test/support/images.ts";
import { startVenue } from "#test/support/venue.ts";

const HOUR_MS = 60 * 60 * 1000;
const settings = {
  buyIn: { amount: 3000, bounty: 500, rake: [{ category: "house", amount: 500 }] },
  bounty: { kind: "fixed" },
  payouts: { basisPoints: [7500, 2500], roundingUnit: 1 },
  pool: { sidePrizes: [{ name: "High hand", amount: 700, paidBy: "house" }] },
};

async function venueWith(...names) {
  const venue = await startVenue();
  const { api } = venue;
  await api.call("PATCH /venue", { body: { currency: "EUR" } });
  const players = [];
  for (const name of names) players.push(await api.call("POST /players", { body: { name } }));

  /** They finish in the order given, and the winner knocks everyone out. */
  async function play(name, field, plan = {}) {
    const { id } = await openTournament(api, { name, settings, tables: tablesOf(1), ...plan });
    const entries = [];
    for (const player of field)
      entries.push(await api.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id } }));
    await api.call("POST /tournaments/{id}/start", { id });
    await api.call("POST /tournaments/{id}/registration/close", { id });
    let last;
    for (const entry of entries.slice(1).reverse()) {
      const { tableToBreak } = await api.call("GET /tournaments/{id}/balance", { id });
      if (tableToBreak)
        await api.call("POST /tournaments/{id}/tables/{tableId}/break", { id, tableId: tableToBreak.id });
      last = await bust(api, id, entry, entries[0]);
    }
    venue.pass(HOUR_MS);
    return { id, entries, last };
  }
  const statistics = ({ id }) => api.call("GET /players/{id}/statistics", { id });
  const history = ({ id }, query) => api.call("GET /players/{id}/history", { id, query });
  const merge = (duplicate, { id }) =>
    api.call("POST /players/{id}/merges", { id, body: { duplicateId: duplicate.id } });
  return { ...venue, players, play, statistics, history, merge };
}

test("a newcomer has no record, and an unfinished tournament is not one", async () => {
  const { api, statistics, history } = await venueWith();
  const { playerId: id } = await buyIn(api, (await openTournament(api)).id, "Ann");
  expect(await history({ id })).toEqual({ items: [], nextCursor: null });
  expect(await statistics({ id })).toEqual({
    ...{ played: 0, wins: 0, cashes: 0, finalTables: 0, knockouts: 0, money: [] },
    ...{ inTheMoneyRate: null, bestPlace: null, averagePlace: null },
  });
  expect(await refusal(statistics({ id: "nobody" }))).toMatchObject({ code: "player_not_found" });
});

test("a record adds up by currency, and is read without the journal", async () => {
  const { api, players, play, statistics, history, restart, sql } = await venueWith("Ann", "Bo", "Cy", "Di");
  const [ann, bo, cy, di] = players;
  await play("First", [ann, bo, cy, di]);
  await play("Second", [bo, cy, di, ann], { tables: tablesOf(2, 3) });
  await api.call("PATCH /venue", { body: { currency: "JPY" } });
  await play("Third", [bo, ann, cy]);
  // No tournament could be rebuilt after this.
  await restart(() => {
    sql("DROP TRIGGER journal_no_update");
    sql("UPDATE journal SET stream = 'lost' WHERE stream LIKE 'tournament:%'");
  });

  expect(await statistics(ann)).toMatchObject({
    ...{ played: 3, wins: 1, cashes: 2, finalTables: 2, knockouts: 3 },
    ...{ inTheMoneyRate: 2 / 3, bestPlace: 1, averagePlace: 7 / 3 },
    money: [
      { currency: { code: "JPY", exponent: 0 }, played: 1, spent: 3000, won: 1500, net: -1500, roi: -0.5 },
      // 75 % of a pool of 80, and four bounties of 5, her own among them.
      {
        currency: { code: "EUR" },
        played: 2,
        spent: 6000,
        won: 8000,
        net: 2000,
        roi: 1 / 3,
        trend: [{ net: 5000 }, { net: 2000 }],
      },
    ],
  });
  const page = await history(ann, { limit: 2 });
  expect(page.items).toMatchObject([
    { name: "Third", place: 2, fieldSize: 3 },
    { name: "Second", place: 4, fieldSize: 4, isFinalTable: false, net: -3000 },
  ]);
  expect(await history(ann, { limit: 2, cursor: page.nextCursor })).toMatchObject({
    items: [{ name: "First", at: "2026-03-03T18:00:00.000Z", entries: 1, prize: 6000, bountyWon: 2000 }],
    nextCursor: null,
  });
});

test("the record follows a late side prize, its undo, and a changed ending", async () => {
  const { api, players, play, history } = await venueWith("Ann", "Bo");
  const { id, entries, last } = await play("Tuesday", players);
  const bo = async () => (await history(players[1])).items;
  const { actionId } = await api.call("POST /tournaments/{id}/side-prizes", {
    id,
    body: { name: "High hand", entryId: entries[1].id },
  });
  expect(await bo()).toMatchObject([{ sidePrizes: 700, won: 1700 }]);
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  expect(await bo()).toMatchObject([{ sidePrizes: 0, won: 1000 }]);
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId: last.actionId });
  expect(await bo()).toEqual([]);
  await bust(api, id, entries[0], entries[1]);
  expect(await bo()).toMatchObject([{ place: 1, won: 4000 }]);
});

test("merged duplicates share one record", async () => {
  const { players, play, statistics, history, merge } = await venueWith("Ann", "Anne", "Bo");
  const [ann, anne, bo] = players;
  await play("First", [anne, bo]);
  await play("Second", [bo, ann]);
  await merge(anne, ann);
  expect((await history(ann)).items).toMatchObject([
    { name: "Second", place: 2, prize: 1000 },
    { name: "First", place: 1 },
  ]);
  expect(await statistics(anne)).toMatchObject({ played: 2, wins: 1, money: [{ spent: 6000 }] });
});

test("a photo is private, has one owner, and is deleted when replaced or removed", async () => {
  const { api, players, sql } = await venueWith("Ann", "Bo");
  const [{ id }, bo] = players;
  const set = (id, mediaId) => api.call("PUT /players/{id}/photo", { id, body: { mediaId } });
  const [first, second, logo] = [
    await upload(api, tiny.jpeg),
    await upload(api, tiny.png),
    await upload(api, tiny.png, "public"),
  ];
  await set(id, first.id);
  expect(await set(id, first.id)).toEqual({ photoId: first.id });
  expect((await refusal(set(id, logo.id))).detail).toContain("private");
  expect((await refusal(set(id, "none"))).detail).toContain("no such image");
  expect((await refusal(set(bo.id, first.id))).detail).toContain("in use");
  expect(await api.call("GET /players/{id}", { id })).toMatchObject({ photoId: first.id });

  await set(id, second.id);
  expect(await refusal(api.download("GET /media/{id}", { id: first.id }))).toMatchObject({ status: 404 });
  await api.call("DELETE /players/{id}/photo", { id });
  expect(await api.call("GET /players/{id}", { id })).toMatchObject({ photoId: null });
  expect(sql("SELECT id FROM media")).toEqual([{ id: logo.id }]);
});

test("replacing a card retires the duplicates' cards too, and no code is journalled", async () => {
  const { api, players, sql, merge } = await venueWith("Ann", "Anne", "Bo");
  const [ann, anne, bo] = players;
  const codeOf = async ({ id }) => (await api.call("GET /players/{id}/card", { id })).code;
  const old = [await codeOf(ann), await codeOf(anne), await codeOf(bo)];
  await merge(anne, ann);
  const { code } = await api.call("POST /players/{id}/card/replace", { id: ann.id });
  expect([await codeOf(ann), await codeOf(anne)]).toEqual([code, code]);
  expect(sql("SELECT name FROM players WHERE card_code IN (?, ?, ?)", ...old)).toEqual([{ name: "Bo" }]);
  expect(sql("SELECT position FROM journal WHERE instr(payload, ?)", code)).toEqual([]);
});

test("a duplicate's photo is deleted with the player's, and never shows through", async () => {
  const { api, players, sql, merge } = await venueWith("Ann", "Anne");
  for (const { id } of players)
    await api.call("PUT /players/{id}/photo", { id, body: { mediaId: (await upload(api, tiny.png)).id } });
  await merge(players[1], players[0]);
  await api.call("DELETE /players/{id}/photo", { id: players[0].id });
  expect([sql("SELECT id FROM media"), sql("SELECT DISTINCT photo_id FROM players")]).toEqual([
    [],
    [{ photo_id: null }],
  ]);
});
