import { expect, test } from "vitest";
import { buyIn, openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const settings = { buyIn: { amount: 5500, chips: 20_000, rake: [{ category: "house", amount: 500 }] } };

test("a receipt shows the sale as it was made, whatever changes later", async () => {
  const { api, restart } = await startVenue();
  const { id } = await openTournament(api, { settings });
  const entry = await buyIn(api, id, "Ann", { tender: "card" });
  await api.call("PATCH /tournaments/{id}", { id, body: { settings: { buyIn: { amount: 9000 } } } });
  await restart();
  expect(await api.call("GET /receipts/{number}", { number: entry.receiptNumber })).toMatchObject({
    kind: "buyIn",
    playerName: "Ann",
    operatorName: "Admin",
    amount: 5500,
    lines: [
      { label: "Prize pool", amount: 5000 },
      { label: "House", amount: 500 },
    ],
    tender: "card",
    chips: 20_000,
    seat: { tableName: entry.tableName, number: entry.seat.number },
  });
});

test("an undo and a cancellation give each sale back once, under new numbers", async () => {
  const { api, restart } = await startVenue();
  await openTournament(api, { players: ["Elsewhere"] });
  const { id, entries } = await openTournament(api, { players: ["Ann", "Bo"], settings });
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId: entries[0].actionId });
  await restart();
  await api.call("POST /tournaments/{id}/cancel", { id });

  const receipts = await api.all("GET /receipts", { query: { tournamentId: id } });
  expect(receipts.map(({ number, playerName, amount }) => [number.slice(-2), playerName, amount])).toEqual([
    ["05", "Bo", -5500],
    ["04", "Ann", -5500],
    ["03", "Bo", 5500],
    ["02", "Ann", 5500],
  ]);
  expect(await api.all("GET /receipts", { query: { playerId: entries[0].playerId } })).toHaveLength(2);
});

test("each correction names the receipt that stood before it", async () => {
  const { api } = await startVenue();
  const { id, entries } = await openTournament(api, { players: ["Ann", "Bo"], settings });
  const [{ id: saleId }] = await api.all("GET /tournaments/{id}/sales", { id });
  await api.call("PATCH /tournaments/{id}/sales/{saleId}", {
    id,
    saleId,
    body: { tender: "card", reason: "Paid by card" },
  });
  await api.call("POST /tournaments/{id}/sales/{saleId}/refund", { id, saleId, body: {} });
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId: entries[1].actionId });

  const receipts = (await api.all("GET /receipts")).toReversed();
  expect(receipts.map(({ kind, corrects }) => [kind, corrects?.slice(-1)])).toEqual([
    ["buyIn", undefined],
    ["buyIn", undefined],
    ["reversal", "1"],
    ["buyIn", "1"],
    ["refund", "4"],
    ["reversal", "2"],
  ]);
});
