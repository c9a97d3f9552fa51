import { describe, expect, test } from "vitest";
import { bust, openTournament, refusal } from "#test/support/api.ts";
import { openLeague, playerNamed, playNight, tableOf } from "#test/support/history.ts";
import { phoneOf } from "#test/support/portal.ts";
import { startVenue } from "#test/support/venue.ts";
import { openSocket } from "#test/support/wire.ts";

const DAY_MS = 24 * 60 * 60_000;

async function withLeague(rules, league) {
  const venue = await startVenue();
  const { api } = venue;
  const { leagueId, seasonId: id } = await openLeague(api, rules, league);
  const play = (names, settings) => (
    venue.machine.pass(DAY_MS),
    playNight(api, names, { leagueIds: [leagueId], ...settings })
  );
  const pointsOf = async (night) =>
    (await api.all("GET /tournaments/{id}/results", { id: night.id })).map(({ points }) => points);
  return { ...venue, leagueId, id, play, pointsOf, table: () => tableOf(api, id) };
}

test("the table is ordered by a figure across its pages, and keeps its ranks", async () => {
  const { api, id, play } = await withLeague({ formula: "if(r = 1, 10, 0)" });
  await play(["Ann", "Bo", "Cy"]);
  await play(["Di", "Cy"]);
  await play(["Ann", "Cy"]);
  const rows = await api.all("GET /seasons/{id}/standings", { id, query: { sort: "played", limit: 1 } });
  expect(rows.map(({ name, played }) => [name, played])).toEqual([
    ["Cy", 3],
    ["Ann", 2],
    ["Di", 1],
    ["Bo", 1],
  ]);
  expect(rows[1].rank).toBe(1);
});

test("a night joins its leagues' seasons as it finishes, and follows a correction", async () => {
  const { api, leagueId, play, table, pointsOf, restart } = await withLeague();
  const other = await openLeague(api, { formula: "KNOCKOUTS" }, { name: "Hunters" });
  const night = await play(["Ann", "Bo", "Cy"], { leagueIds: [leagueId, other.leagueId] });
  await restart();
  expect(await table()).toEqual([
    [1, "Ann", 3],
    [2, "Bo", 2],
    [3, "Cy", 1],
  ]);
  expect([(await tableOf(api, other.seasonId))[0], await pointsOf(night)]).toEqual([
    [1, "Ann", 2],
    [3, 2, 1],
  ]);

  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", {
    id: night.id,
    actionId: night.lastBust,
  });
  expect(await table()).toEqual([]);
  await bust(api, night.id, night.entries[0], night.entries[1]);
  expect(await table()).toEqual([
    [1, "Bo", 3],
    [2, "Ann", 2],
    [3, "Cy", 1],
  ]);
});

describe("a broken formula scores nobody", () => {
  test("an unknown name is refused wherever a formula is saved", async () => {
    const { api, id } = await withLeague();
    const [formula, night] = ["TOTAL_PLAYER - r", await openTournament(api)];
    for (const call of [
      () => api.call("PUT /seasons/{id}/rules", { id, body: { rules: { formula } } }),
      () => api.call("POST /points-formulas", { body: { name: "Ours", formula } }),
      () =>
        api.call("PATCH /tournaments/{id}", { id: night.id, body: { settings: { pointsFormula: formula } } }),
      () => openTournament(api, { settings: { pointsFormula: formula } }),
    ])
      expect((await refusal(call())).detail).toMatch(
        /column 1: The name TOTAL_PLAYER is unknown. Did you mean TOTAL_PLAYERS\?/,
      );
  });

  test.each([
    ["1 + nr / nr", "0 / 0 divides by zero.", "Ann"],
    ["max(1, log(n - r))", "log(0) has no value.", "Bo"],
  ])(
    "%s blocks its night and says why, and the night still finishes",
    async (formula, message, playerName) => {
      const { api, id, play, table } = await withLeague({ formula });
      const night = await play(["Ann", "Bo"]);
      expect(await api.call("GET /tournaments/{id}", { id: night.id })).toMatchObject({ phase: "completed" });
      expect(await api.all("GET /seasons/{id}/nights", { id })).toMatchObject([
        { status: "blocked", problem: { message, playerName } },
      ]);
      expect(await table()).toEqual([]);
      expect(await refusal(api.call("POST /seasons/{id}/archive", { id }))).toMatchObject({
        code: "night_blocked",
      });
      expect(
        (
          await refusal(
            api.call("PUT /seasons/{id}/rules", { id, body: { rules: { formula }, rescores: true } }),
          )
        ).detail,
      ).toContain(message);
    },
  );

  test("entries and players are different variables", async () => {
    const { api, leagueId, table } = await withLeague({
      formula: "100 * TOTAL_ENTRIES + 10 * TOTAL_PLAYERS + REENTRIES",
    });
    const {
      id,
      entries: [ann, bo],
    } = await openTournament(api, {
      players: ["Ann", "Bo"],
      start: true,
      settings: { leagueIds: [leagueId], reentry: { max: 1 } },
    });
    await bust(api, id, bo, ann);
    const again = await api.call("POST /tournaments/{id}/entries", { id, body: { playerId: bo.playerId } });
    await api.call("POST /tournaments/{id}/registration/close", { id });
    await bust(api, id, again, ann);
    expect(await table()).toEqual([
      [1, "Bo", 321],
      [2, "Ann", 320],
    ]);
  });
});

test("a template's formula stands in place of the season's, and gives points with no league at all", async () => {
  const { api, play, pointsOf } = await withLeague();
  const { id: pointsFormulaId } = await api.call("POST /points-formulas", {
    body: { name: "Flat", formula: "7" },
  });
  const [standard] = await api.all("GET /tournament-templates");
  const { id } = await api.call("POST /tournament-templates", { body: { ...standard, pointsFormulaId } });
  const { pointsFormula } = (await api.call("GET /tournament-templates/{id}/expanded", { id })).settings;
  expect(await pointsOf(await play(["Ann", "Bo"], { pointsFormula }))).toEqual([7, 7]);
  expect(await pointsOf(await play(["Ann", "Bo"], { pointsFormula, leagueIds: [] }))).toEqual([7, 7]);
  expect(await refusal(api.call("DELETE /points-formulas/{id}", { id: pointsFormulaId }))).toMatchObject({
    code: "block_in_use",
  });
});

test("rescoring is previewed first; new rules alone leave past nights as they were", async () => {
  const { api, id, play, table, pointsOf } = await withLeague();
  const night = await play(["Ann", "Bo"]);
  const rules = { formula: "10 * r" };
  await api.call("PUT /seasons/{id}/rules", { id, body: { rules } });
  const preview = await api.call("POST /seasons/{id}/rules/preview", { id, body: { rules, rescores: true } });
  expect(preview).toMatchObject({
    rescoredNights: 1,
    changedPlayers: 2,
    rows: [{ name: "Bo", before: { rank: 2, total: 1 }, after: { rank: 1, total: 20 } }, {}],
  });
  expect(await table()).toEqual([
    [1, "Ann", 2],
    [2, "Bo", 1],
  ]);
  await api.call("PUT /seasons/{id}/rules", { id, body: { rules, rescores: true } });
  expect([await table(), await pointsOf(night)]).toEqual([
    [
      [1, "Bo", 20],
      [2, "Ann", 10],
    ],
    [10, 20],
  ]);
});

test("each figure's working adds up, through weights, adjustments, the grid and the chart", async () => {
  const { api, id, play, pointsOf, sql } = await withLeague({ total: { method: "best", count: 1 } });
  const [first, second] = [await play(["Ann", "Bo", "Cy"]), await play(["Bo", "Ann"])];
  const { id: playerId } = await playerNamed(api, "Bo");
  await api.call("PUT /seasons/{id}/nights/{tournamentId}", {
    id,
    tournamentId: second.id,
    body: { weight: 2 },
  });
  const adjust = (points, tournamentId) =>
    api.call("POST /seasons/{id}/adjustments", {
      id,
      body: { playerId, points, tournamentId, reason: "Dealt all night" },
    });
  await adjust(0.5, second.id);
  const extra = await adjust(-1);

  expect(await api.call("GET /seasons/{id}/standings/{playerId}", { id, playerId })).toMatchObject({
    standing: {
      rank: 1,
      movement: 1,
      total: 3.5,
      points: 5.5,
      adjustments: -0.5,
      played: 2,
      firsts: 1,
      bubbles: 1,
      knockouts: 1,
      prizes: 4000,
    },
    total: { fromNights: 4.5 },
    nights: [
      { tournamentId: first.id, points: 2, isCounted: false },
      {
        points: 4.5,
        weight: 2,
        parts: { formula: 2, adjustment: 0.5 },
        inputs: [
          { name: "n", value: 2 },
          { name: "r", value: 1 },
        ],
      },
    ],
    adjustments: [
      { points: -1, by: "Admin" },
      { points: 0.5, reason: "Dealt all night" },
    ],
  });
  expect(await pointsOf(second)).toEqual([4.5, 2]);
  expect((await api.call("GET /seasons/{id}/grid", { id })).items[2]).toMatchObject({
    name: "Cy",
    cells: [{ points: 1, place: 3 }, null],
  });
  expect((await api.call("GET /seasons/{id}/chart", { id })).lines[0]).toMatchObject({
    name: "Bo",
    totals: [2, 3.5],
    ranks: [2, 1],
  });
  expect(sql("SELECT * FROM journal WHERE payload LIKE '%Dealt%'")).toEqual([]);
  await api.call("DELETE /seasons/{id}/adjustments/{adjustmentId}", { id, adjustmentId: extra.id });
  expect(await api.all("GET /players/{id}/standings", { id: playerId })).toMatchObject([
    { seasonName: "Spring", total: 4.5 },
  ]);
});

test("merged players are one line, and two again when the merge is undone", async () => {
  const { api, play, table } = await withLeague();
  await play(["Ann", "Bo"]);
  await play(["Anne", "Bo"]);
  const [{ id }, { id: duplicateId }] = [await playerNamed(api, "Ann"), await playerNamed(api, "Anne")];
  await api.call("POST /players/{id}/merges", { id, body: { duplicateId } });
  expect(await table()).toEqual([
    [1, "Ann", 4],
    [2, "Bo", 2],
  ]);
  await api.call("DELETE /players/{id}/merges/{duplicateId}", { id, duplicateId });
  expect(await table()).toHaveLength(3);
});

test("an archived season is frozen against new nights, roles and corrections", async () => {
  const { api, id, leagueId, play, table } = await withLeague();
  const night = await play(["Ann", "Bo", "Cy"]);
  const setRole = (index, role) =>
    api.call("PUT /leagues/{id}/players/{playerId}", {
      id: leagueId,
      playerId: night.entries[index].playerId,
      body: { role },
    });
  await setRole(0, "guest");
  await api.call("POST /seasons/{id}/archive", { id });
  await setRole(0, "member");
  await play(["Cy", "Ann"]);
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", {
    id: night.id,
    actionId: night.lastBust,
  });
  expect(await table()).toEqual([
    [1, "Bo", 2],
    [2, "Cy", 1],
    [null, "Ann", 3],
  ]);
  expect(await refusal(api.call("PUT /seasons/{id}/rules", { id, body: { rules: {} } }))).toMatchObject({
    code: "season_archived",
  });
  expect(await refusal(api.call("DELETE /leagues/{id}", { id: leagueId }))).toMatchObject({
    code: "season_has_nights",
  });
});

test("a night joins the season that its date falls in", async () => {
  const { api, id, leagueId, play, table, machine } = await withLeague();
  const dayIn = (days) => new Date(machine.wallMs() + days * DAY_MS).toISOString().slice(0, 10);
  const next = await api.call("POST /leagues/{id}/seasons", {
    id: leagueId,
    body: { name: "Autumn", startsOn: dayIn(5) },
  });
  await api.call("PATCH /seasons/{id}", { id, body: { endsOn: dayIn(4) } });
  await play(["Ann", "Bo"]);
  machine.pass(6 * DAY_MS);
  await play(["Cy", "Di"]);
  expect([await table(), await tableOf(api, next.id)].map((rows) => rows.map(([, name]) => name))).toEqual([
    ["Ann", "Bo"],
    ["Cy", "Di"],
  ]);
});

test("TVs and phones get the table by public names, and a private league not at all", async () => {
  const venue = await withLeague();
  const { api, url, id, leagueId, play } = venue;
  const live = await openSocket(url, "topic=standings");
  const latest = async () => (await live.caughtUp(), live.views().at(-1).data.items);
  const { entries } = await play(["Ann Berg", "Bo Lund"]);
  await api.call("PATCH /players/{id}", { id: entries[0].playerId, body: { nameChoice: "hidden" } });
  await expect
    .poll(latest)
    .toMatchObject([
      { name: "Kettle League · Spring", rows: [{ rank: 1, name: null, points: 2 }, { name: "Bo Lund" }] },
    ]);
  const line = () => api.call("GET /seasons/{id}/public/standings/{line}", { id, line: "1" });
  expect(await line()).toMatchObject({ name: null, nights: [{ place: 1, players: 2, points: 2 }] });

  await api.call("PATCH /leagues/{id}", { id: leagueId, body: { isPublic: false } });
  await expect.poll(latest).toEqual([]);
  expect(await refusal(line())).toMatchObject({ status: 404 });
  expect(await (await phoneOf(venue, entries[1])).all("GET /play/me/standings")).toMatchObject([
    { rank: 2, ranked: 2, points: 1 },
  ]);
});

test("the calculator takes any alias of a variable, and names a fault's place", async () => {
  const { api } = await startVenue();
  const value = (formula, variables) =>
    api.call("POST /tools/formula", { body: { formula, variables } }).then((reply) => reply.value);
  expect(await value("TOTAL_PLAYERS - Rank + nh", { n: 20, PLAYER_PLACE: 3, knockouts: 2 })).toBe(19);
  expect(await value("sum(top(2, listPoints))", { scores: [1, 5, 3] })).toBe(8);
  expect((await refusal(value("totalForRake()", {}))).detail).toMatch(/only on a night/);
  expect(await refusal(value("n +\n constructor", { n: 1 }))).toMatchObject({
    status: 400,
    detail: expect.stringMatching(/Line 2, column 2/),
  });
});
