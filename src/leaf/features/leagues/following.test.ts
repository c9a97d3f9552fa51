import { expect, test } from "vitest";
import { bust, refusal } from "#test/support/api.ts";
import { openLeague, playNight, tableOf } from "#test/support/history.ts";
import { startVenue } from "#test/support/venue.ts";

/** A season with one finished night, which Ann won from Bo. */
async function withNight() {
  const { api } = await startVenue();
  const { leagueId, seasonId: id } = await openLeague(api);
  const {
    id: tournamentId,
    entries,
    lastBust,
  } = await playNight(api, ["Ann", "Bo"], { leagueIds: [leagueId] });
  return {
    ...{ api, id, leagueId, tournamentId, entries },
    reopen: () =>
      api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id: tournamentId, actionId: lastBust }),
    letBoWin: () => bust(api, tournamentId, entries[0], entries[1]),
    change: (settings) => api.call("PATCH /tournaments/{id}", { id: tournamentId, body: { settings } }),
    table: async () => (await tableOf(api, id)).map(([, name, total]) => `${name} ${total}`),
  };
}

test("a reopened night whose league is taken off leaves the season", async () => {
  const { reopen, change, letBoWin, table } = await withNight();
  await reopen();
  await change({ leagueIds: [] });
  await letBoWin();
  expect(await table()).toEqual([]);
});

test("a reopened night that is given a formula finishes with it", async () => {
  const { reopen, change, letBoWin, table } = await withNight();
  await reopen();
  await change({ pointsFormula: "10 / r" });
  await letBoWin();
  expect(await table()).toEqual(["Bo 10", "Ann 5"]);
});

test("a night taken out by hand stays out through a correction, until it is put back", async () => {
  const { api, id, tournamentId, reopen, letBoWin, table } = await withNight();
  await api.call("DELETE /seasons/{id}/nights/{tournamentId}", { id, tournamentId });
  await reopen();
  expect(await api.all("GET /seasons/{id}/nights", { id })).toEqual([]);
  await letBoWin();
  expect(await table()).toEqual([]);
  await api.call("PUT /seasons/{id}/nights/{tournamentId}", { id, tournamentId });
  expect(await table()).toEqual(["Bo 2", "Ann 1"]);
});

test("a night's adjustment waits with it, and so does the archive", async () => {
  const { api, id, tournamentId, entries, reopen, letBoWin, table } = await withNight();
  const body = { playerId: entries[0].playerId, tournamentId, points: 5, reason: "Dealt" };
  await api.call("POST /seasons/{id}/adjustments", { id, body });
  await reopen();
  expect(await table()).toEqual([]);
  expect(await refusal(api.call("POST /seasons/{id}/archive", { id }))).toMatchObject({
    code: "night_unfinished",
  });
  await letBoWin();
  expect(await table()).toEqual(["Ann 6", "Bo 2"]);
});

test("a season that leaves the archive catches up with corrections", async () => {
  const { api, id, reopen, letBoWin, table } = await withNight();
  await api.call("POST /seasons/{id}/archive", { id });
  await reopen();
  await letBoWin();
  expect(await table()).toEqual(["Ann 2", "Bo 1"]);
  await api.call("POST /seasons/{id}/reopen", { id });
  expect(await table()).toEqual(["Bo 2", "Ann 1"]);
});
