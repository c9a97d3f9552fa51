import { expect, test } from "vitest";
import { openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

async function desk() {
  const venue = await startVenue();
  const { id } = await openTournament(venue.api);
  const player = await venue.api.call("POST /players", { body: { name: "Ann" } });
  const sell = (body = {}) =>
    venue.api.call("POST /tournaments/{id}/entries", {
      id,
      body: { playerId: player.id, ...body },
      idempotencyKey: "sale-1",
    });
  return { ...venue, id, sell };
}

test.each([
  ["one after another", async ({ sell }) => [await sell(), await sell(), await sell()]],
  ["at once", ({ sell }) => Promise.all([sell(), sell(), sell()])],
  [
    "across restarts",
    async ({ sell, restart }) => [await sell(), await restart().then(sell), await restart().then(sell)],
  ],
])("three sends %s charge once and get the same reply", async (_, sendThrice) => {
  const venue = await desk();
  const [first, ...repeats] = await sendThrice(venue);
  expect(repeats).toEqual([first, first]);
  expect(await venue.api.call("GET /tournaments/{id}", { id: venue.id })).toMatchObject({
    entries: 1,
    prizePool: 2000,
  });
  expect(await venue.api.all("GET /receipts")).toHaveLength(1);
});

test("twins that overlap while a PIN is hashed add one operator", async () => {
  const { api } = await startVenue();
  const add = () =>
    api.call("POST /operators", { body: { name: "Flo", role: "floor", pin: "1357" }, idempotencyKey: "k" });
  const [first, second] = await Promise.all([add(), add()]);
  expect(second).toEqual(first);
  expect(await api.all("GET /operators")).toHaveLength(2);
});

test("a key is refused for another body or route, and is each operator's own", async () => {
  const { api, sell, addOperator } = await desk();
  await sell();
  const addBo = (as) => as.call("POST /players", { body: { name: "Bo" }, idempotencyKey: "sale-1" });
  for (const reuse of [() => sell({ tender: "card" }), () => addBo(api)])
    expect(await refusal(reuse())).toMatchObject({ status: 422, code: "idempotency_key_reused" });
  expect(await addBo(await addOperator("Flo", "floor"))).toMatchObject({ name: "Bo" });
});

test("a refusal does not use its key up", async () => {
  const { api } = await startVenue();
  const { id } = await openTournament(api, { players: 2 });
  const pause = () => api.call("POST /tournaments/{id}/clock/pause", { id, idempotencyKey: "k" });
  expect(await refusal(pause())).toMatchObject({ status: 409 });
  await api.call("POST /tournaments/{id}/start", { id });
  expect(await pause()).toMatchObject({ clock: { state: "paused" } });
});
