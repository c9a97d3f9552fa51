import { expect, test } from "vitest";
import { bust, buyIn, openTournament, tablesOf } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const HOUR_MS = 3_600_000;
const chips = 10_000;
const rake = [
  { category: "house", amount: 300 },
  { category: "season_reserve", amount: 200 },
];
const settings = {
  buyIn: { amount: 2500, chips, rake },
  rebuy: { max: 1, amount: 2000, chips },
  addOn: { max: 1, amount: 1000, chips },
  payouts: { basisPoints: [4500, 2600, 1700, 1200] },
};

test("a pub's night reconciles to the cent, from the float to the count after midnight", async () => {
  const { api, pass, restart } = await startVenue();
  await api.call("PATCH /venue", { body: { timeZone: "Europe/Copenhagen" } });
  const drawer = await api.call("POST /drawers", { body: { float: 20_000 } });
  const { id } = await openTournament(api, { settings, tables: tablesOf(4) });

  const entries = [];
  for (let index = 0; index < 30; index++)
    entries.push(await buyIn(api, id, `Player ${index + 1}`, { tender: index < 10 ? "card" : "cash" }));
  const { playerId } = await buyIn(api, id, "Early Leaver");
  const [sale] = await api.all("GET /tournaments/{id}/sales", { id, query: { playerId } });
  await api.call("POST /tournaments/{id}/sales/{saleId}/refund", { id, saleId: sale.id, body: {} });

  await api.call("POST /tournaments/{id}/start", { id });
  for (const { id: entryId } of entries.slice(0, 11))
    await api.call("POST /tournaments/{id}/rebuys", { id, body: { entryId } });
  for (const { id: entryId } of entries.slice(0, 18))
    await api.call("POST /tournaments/{id}/add-ons", { id, body: { entryId } });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const closed = await api.call("GET /tournaments/{id}", { id });
  expect(closed).toMatchObject({ prizePool: 100_000, chipsInPlay: 590_000 });
  expect(closed.payouts.map(({ amount }) => amount)).toEqual([45_000, 26_000, 17_000, 12_000]);

  await restart();
  for (const entry of entries.slice(3).toReversed()) await bust(api, id, entry);
  const stacks = [295_000, 177_000, 118_000].map((stack, index) => ({ entryId: entries[index].id, stack }));
  const { basis, icm } = await api.call("POST /tournaments/{id}/deal/quote", {
    id,
    body: { stacks, roundingUnit: 1 },
  });
  expect(icm).toEqual([34_054, 28_775, 25_171]);
  const shares = [34_000, 29_000, 25_000].map((amount, index) => ({ ...stacks[index], amount }));
  await api.call("POST /tournaments/{id}/deal", {
    id,
    body: { basis, method: "custom", shares, endsPlay: true },
  });
  expect((await api.call("GET /night-report")).sums).toMatchObject([{ owedToPlayers: 100_000, paidOut: 0 }]);

  pass(5.5 * HOUR_MS);
  const tabs = await api.all("GET /tournaments/{id}/tabs", { id });
  expect(tabs.map(({ tab }) => tab)).toEqual([34_000, 29_000, 25_000, 12_000]);
  for (const { playerId, tab } of tabs)
    await api.call("POST /tournaments/{id}/payments", {
      id,
      body: { playerId, direction: "payOut", amount: tab },
    });

  const takings = {
    cash: { taken: 92_500, refunded: 2500, paidOut: 100_000 },
    card: { taken: 25_000, refunded: 0, paidOut: 0 },
  };
  expect(
    await api.call("POST /drawers/{id}/close", { id: drawer.id, body: { counted: 10_000 } }),
  ).toMatchObject({
    ...takings,
    float: 20_000,
    expected: 10_000,
    overShort: 0,
  });
  expect(await api.call("GET /night-report")).toMatchObject({
    date: "2026-03-03",
    sums: [
      {
        takings,
        withNoDrawer: { cash: { taken: 0 }, card: { taken: 0 } },
        tournaments: [{ entries: 30, sales: 115_000 }],
        refunds: 2500,
        prizePool: 100_000,
        overlay: 0,
        rake: [
          { category: "house", amount: 9000 },
          { category: "season_reserve", amount: 6000 },
        ],
        won: { prizes: 100_000 },
        paidOut: 100_000,
        owedToPlayers: 0,
        owedByPlayers: 0,
        drawers: [{ isOpen: false, counts: [{ expected: 10_000, amount: 10_000 }] }],
        overShort: 0,
      },
    ],
  });
  expect((await api.call("GET /season-fund")).funds).toMatchObject([{ balance: 6000 }]);
});
