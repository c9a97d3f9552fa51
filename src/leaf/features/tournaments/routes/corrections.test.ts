import { expect, test } from "vitest";
import { bust, openTournament } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

test("the feed marks the bust and the sale that were amended, and no others", async () => {
  const { api } = await startVenue();
  const { id, entries } = await openTournament(api, {
    players: ["Ann", "Mike A", "Mike B", "Cy"],
    start: true,
  });
  const { actionId } = await bust(api, id, entries[1]);
  await bust(api, id, entries[3]);
  await api.call("PUT /tournaments/{id}/busts/{actionId}", {
    id,
    actionId,
    body: { busts: [{ entryId: entries[2].id }], reason: "Wrong Mike" },
  });
  const [sale] = await api.all("GET /tournaments/{id}/sales", { id });
  await api.call("PATCH /tournaments/{id}/sales/{saleId}", {
    id,
    saleId: sale.id,
    body: { tender: "card", reason: "By card" },
  });

  const feed = await api.all("GET /tournaments/{id}/activity", { id });
  expect(feed.filter(({ isAmended }) => isAmended).map(({ summary }) => summary)).toEqual([
    "Mike A busted",
    expect.stringMatching(/^Ann bought in/),
  ]);
});
