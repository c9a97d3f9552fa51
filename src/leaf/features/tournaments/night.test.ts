import { expect, test } from "vitest";
import { bust, openTournament, tablesOf } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

test("twenty players play to a winner across a restart, and the prizes sum to the pool", async () => {
  const { api, restart } = await startVenue();
  const { id, entries } = await openTournament(api, { players: 20, tables: tablesOf(3), start: true });
  await api.call("POST /tournaments/{id}/registration/close", { id });

  const [winner, ...others] = entries;
  for (const [index, entry] of others.entries()) {
    await bust(api, id, entry, winner);
    if (index === 9) await restart();
    const { moves, tableToBreak } = await api.call("GET /tournaments/{id}/balance", { id });
    if (tableToBreak)
      await api.call("POST /tournaments/{id}/tables/{tableId}/break", { id, tableId: tableToBreak.id });
    else
      for (const move of moves)
        await api.call("POST /tournaments/{id}/balance/{moveId}/accept", { id, moveId: move.id });
  }

  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({
    phase: "completed",
    prizePool: 40_000,
    remaining: 1,
  });
  const { items } = await api.call("GET /tournaments/{id}/results", { id });
  expect(items.slice(0, 4)).toMatchObject([
    { name: "Player 1", place: 1, prize: 20_000, knockouts: 19 },
    { name: "Player 20", place: 2, prize: 12_000 },
    { name: "Player 19", place: 3, prize: 8000 },
    { name: "Player 18", place: 4, prize: 0 },
  ]);
});
