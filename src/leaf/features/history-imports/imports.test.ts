import { expect, test } from "vitest";
import { fileSchema } from "#contract/common.ts";
import { buyIn, openTournament, refusal } from "#test/support/api.ts";
import { draftOf, importFiles, openLeague, playerNamed, playNight, tableOf } from "#test/support/history.ts";
import { finishing, round, saveOf } from "#test/support/saves.ts";
import { specs, startVenue } from "#test/support/venue.ts";
import { send } from "#test/support/wire.ts";

const week = (number, ...ids) =>
  saveOf({
    id: `night-${number}`,
    title: `Thursday #${number}`,
    start: `2025-03-${10 + number}T19:00:00Z`,
    players: finishing(...ids),
    prizes: [20 * ids.length],
  });
const SEASON = {
  "1.tdt": week(1, "Ann", "Bo", "Cy"),
  "2.tdt": week(2, "Bo", "Cy", "Di", "Ann"),
  "3.tdt": week(3, "Cy", "Ann"),
};

const seasonOf = async (api) => (await api.all("GET /leagues"))[0].currentSeasonId;
const namesIn = async (api, route) =>
  (await api.all(route)).filter((each) => !each.isBuiltin).map(({ name }) => name);
const undo = (api, id) => api.call("POST /history-imports/{id}/undo", { id });

test("a season of saves becomes nights, players, a template and a table; again, it changes nothing", async () => {
  const { api, journalLength, restart, sql } = await startVenue();
  const before = journalLength();
  const draft = await draftOf(api, SEASON, { total: { method: "best", count: 2 } });
  expect(draft.preview.counts).toMatchObject({ nights: 3, newPlayers: 4, seasons: 1, templates: 1 });
  expect(journalLength()).toBe(before);

  const { ids } = await draft.apply();
  await restart();
  expect(await tableOf(api, await seasonOf(api))).toEqual([
    [1, "Bo", 6],
    [2, "Cy", 5],
    [3, "Ann", 4],
    [4, "Di", 2],
  ]);
  expect(await api.call("GET /tournaments/{id}", { id: ids[1] })).toMatchObject({
    phase: "completed",
    entries: 4,
    prizePool: 8000,
  });
  expect((await api.all("GET /tournaments/{id}/results", { id: ids[1] }))[0]).toMatchObject({
    name: "Bo",
    place: 1,
    prize: 8000,
    knockouts: 3,
    points: 4,
  });
  expect(await api.call("GET /players/{id}/statistics", await playerNamed(api, "Ann"))).toMatchObject({
    played: 3,
    wins: 1,
  });
  expect(await namesIn(api, "GET /tournaments")).toEqual(["Thursday #3", "Thursday #2", "Thursday #1"]);
  expect(await namesIn(api, "GET /tournament-templates")).toEqual(["Thursday"]);
  expect(sql("SELECT * FROM ledger")).toEqual([]);
  expect(sql("SELECT payload FROM journal WHERE payload LIKE '%\"Ann\"%'")).toEqual([]);

  const length = journalLength();
  const again = await importFiles(api, SEASON);
  expect([again.ids, again.importId, again.items.map(({ status }) => status), journalLength()]).toEqual([
    ids,
    null,
    Array(3).fill("unchanged"),
    length,
  ]);
});

test("the original is kept byte for byte", async () => {
  const { api } = await startVenue();
  const bytes = Buffer.from(saveOf({ players: finishing("Åke", "Zoë") }), "latin1");
  const {
    ids: [id],
  } = await importFiles(api, { "old.tdt": bytes });
  const { source } = await api.call("GET /tournaments/{id}/record", { id });
  expect(
    Buffer.from(
      await (await api.download("GET /history-files/{digest}", { digest: source.digest })).arrayBuffer(),
    ),
  ).toEqual(bytes);
});

test("an imported night can be read through every route, changed through none, and run again", async () => {
  const { api, url } = await startVenue();
  const unfinished = saveOf({ id: "open", isFinished: false, players: [{ id: "Ann" }, { id: "Bo" }] });
  const { ids } = await importFiles(api, { "1.tdt": SEASON["1.tdt"], "open.tdt": unfinished });
  const { id: playerId } = await playerNamed(api, "Ann");
  for (const id of ids) {
    for (const key of Object.keys(specs).filter(
      (key) => key.startsWith("GET /tournaments/{id}") && specs[key].reply !== fileSchema,
    )) {
      const { status, json } = await send(url, key.replace("{id}", id).replace("{playerId}", playerId), {
        token: api.token,
      });
      expect([200, 400, 404, 409], `${key}: ${json.detail}`).toContain(status);
    }
    expect(
      await refusal(api.call("POST /tournaments/{id}/entries", { id, body: { playerId } })),
    ).toMatchObject({ code: "tournament_imported" });
  }
  expect(await api.call("GET /tournaments/{id}", { id: ids[1] })).toMatchObject({
    phase: "running",
    remaining: 2,
    clock: { state: "paused" },
  });
  const { views } = await api.call("GET /views", { query: { topic: ["tournaments", "lobby"] } });
  expect(views.map(({ data }) => data.items)).toEqual([[], []]);
  expect(await api.all("GET /players/{id}/history", { id: playerId })).toHaveLength(1);
  const { settings } = await api.call("POST /tournaments/{id}/repeat", { id: ids[0] });
  expect(settings).toMatchObject({
    leagueIds: [(await api.all("GET /leagues"))[0].id],
    pointsFormula: null,
  });
});

test("a template keeps a night's formula only where no season gives one, and the library keeps both", async () => {
  const { api } = await startVenue();
  const alone = { id: "alone", title: "Alone", league: "", season: "", LeagueUUID: "", SeasonUUID: "" };
  await importFiles(api, {
    "a.tdt": saveOf({ formula: "7 * n / r" }),
    "b.tdt": saveOf({ ...alone, formula: "9 / r", levels: [round(5, 10)] }),
  });
  const own = async (route) => (await api.all(route)).filter(({ isBuiltin }) => !isBuiltin);
  const formulas = new Map((await own("GET /points-formulas")).map(({ id, formula }) => [id, formula]));
  const templates = (await own("GET /tournament-templates")).map(({ name, pointsFormulaId }) => [
    name,
    formulas.get(pointsFormulaId),
  ]);
  expect([...formulas.values()].sort()).toEqual(["7 * n / r", "9 / r"]);
  expect(templates.sort()).toEqual([
    ["Alone", "9 / r"],
    ["Thursday", undefined],
  ]);
});

test("players are matched by id first, then by name or email beyond doubt, and else as the director says", async () => {
  const { api } = await startVenue();
  const add = (body) => api.call("POST /players", { body });
  const [johnny, ann, robert] = [
    await add({ name: "Johnny" }),
    await add({ name: "Ann Berg" }),
    await add({ name: "Robert Falk" }),
  ];
  await add({ name: "Mike", email: "one@example.com" });
  const players = [
    { id: "j", name: "joHnny", Info: { Phone1: "20304050" } },
    { id: "a", name: "Ace", Name: { Firstname: "Ann", Lastname: "Berg" }, buyIns: [{ out: 50 }] },
    { id: "m", name: "Mike", Info: { Email1: "other@example.com" }, buyIns: [{ out: 40 }] },
    { id: "r", name: "Bob", buyIns: [{ out: 30 }] },
    { id: "j2", name: "Johnny", buyIns: [{ out: 20 }] },
  ];
  const draft = await draftOf(api, { "a.tdt": saveOf({ players }) });
  const matches = ({ players }) => Object.fromEntries(players.map(({ key, playerId }) => [key, playerId]));
  expect(matches(draft.preview)).toEqual({
    "save:j": johnny.id,
    "save:a": ann.id,
    "save:m": null,
    "save:r": null,
    "save:j2": null,
  });
  expect(
    (await refusal(draft.choose({ players: { "save:j": johnny.id, "save:j2": johnny.id } }))).detail,
  ).toMatch(/both played in/);
  await draft.choose({ players: { "save:r": robert.id } });
  await draft.apply();
  expect(await api.call("GET /players/{id}", johnny)).toMatchObject({
    name: "Johnny",
    phone: "20304050",
    visits: 1,
  });

  const {
    ids: [id],
  } = await importFiles(api, {
    "b.tdt": saveOf({
      id: "next",
      players: [
        { id: "r", name: "Renamed" },
        { id: "j3", name: "Johnny", buyIns: [{ out: 9 }] },
      ],
    }),
  });
  const [first, second] = await api.all("GET /tournaments/{id}/results", { id });
  expect([first.playerId, second.playerId === johnny.id]).toEqual([robert.id, false]);
});

test("two copies of a night are asked about, and an undo puts the earlier one back", async () => {
  const { api } = await startVenue();
  const [early, late, other] = [
    saveOf({ isFinished: false, players: [{ id: "Ann" }, { id: "Bo" }] }),
    saveOf(),
    saveOf({ formula: "10 * (n - r + 1)" }),
  ];
  const {
    ids: [id],
  } = await importFiles(api, { "early.tdt": early });
  const finished = await importFiles(api, { "late.tdt": late, "other.tdt": other });
  expect(finished.items).toMatchObject([
    { id, status: "imported" },
    { id, status: "unchanged", warnings: [expect.stringMatching(/second copy/)] },
  ]);
  expect((await importFiles(api, { "late.tdt": late, "other.tdt": other })).isEmpty).toBe(true);
  const winner = async () => (await tableOf(api, await seasonOf(api)))[0];
  expect(await winner()).toEqual([1, "Ann", 4]);

  const draft = await draftOf(api, { "other.tdt": other });
  const [{ key, chosen, options }] = draft.preview.copies;
  expect([chosen, options.map(({ file }) => file)]).toEqual(["held", ["late.tdt", "other.tdt"]]);
  await draft.choose({ copies: { [key]: options[1].key } });
  const { importId } = await draft.apply();
  expect(await winner()).toEqual([1, "Ann", 40]);

  await undo(api, importId);
  expect(await winner()).toEqual([1, "Ann", 4]);
  await undo(api, finished.importId);
  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({ phase: "running", entries: 2 });
});

test("an undo takes out all that the import brought, and the same files then come in again", async () => {
  const { api, restart } = await startVenue();
  const known = await api.call("POST /players", {
    body: { name: "Ann", customFields: [{ label: "Seat", value: "1" }] },
  });
  const files = {
    ...SEASON,
    "players.csv": "Nickname,First Name,Last Name,Email 1\r\nAnn,Annika,Berg,ann@example.com\r\nEd,,,\r\n",
    "prizes.xml": '<prizeLevel minPlayers="2"><prize rank="1" percent="100"/></prizeLevel>',
  };
  const { importId, ids, counts } = await importFiles(api, files);
  expect(counts).toMatchObject({ newPlayers: 4, knownPlayers: 1 });
  expect(await api.call("GET /players/{id}", known)).toMatchObject({
    email: "ann@example.com",
    customFields: [{}, { value: "Annika Berg" }],
  });
  expect((await importFiles(api, files)).isEmpty).toBe(true);

  expect(await undo(api, importId)).toMatchObject({ isUndone: true });
  await restart();
  for (const list of [
    "tournaments",
    "leagues",
    "tournament-templates",
    "blind-structures",
    "payout-structures",
    "buyin-configs",
    "chip-sets",
    "points-formulas",
  ])
    expect(await namesIn(api, `GET /${list}`), list).toEqual([]);
  expect(await api.all("GET /players")).toEqual([{ ...known, match: null }]);
  expect(await refusal(api.call("GET /tournaments/{id}", { id: ids[0] }))).toMatchObject({ status: 404 });
  expect((await api.all("GET /audit")).map(({ summary }) => summary)).toContain("Undid its import");
  expect((await importFiles(api, files)).counts).toEqual(counts);
});

test("an undo leaves what has been used since", async () => {
  const { api } = await startVenue();
  const { importId } = await importFiles(api, SEASON);
  const seasonId = await seasonOf(api);
  const { id: tournamentId } = await playNight(api, ["Di", "Flo"]);
  await api.call("PUT /seasons/{id}/nights/{tournamentId}", { id: seasonId, tournamentId });
  await buyIn(api, (await openTournament(api)).id, "Gus");
  await undo(api, importId);
  expect(await tableOf(api, seasonId)).toEqual([
    [1, "Di", 2],
    [2, "Flo", 1],
  ]);
  expect((await namesIn(api, "GET /players")).sort()).toEqual(["Di", "Flo", "Gus"]);
});

test("a night whose formula fails comes in with its results, and gives no points until it is mended", async () => {
  const { api } = await startVenue();
  const {
    items: [{ id, warnings }],
  } = await importFiles(api, { "a.tdt": saveOf({ formula: "n / (r - 2)" }) });
  const seasonId = await seasonOf(api);
  expect([warnings, await tableOf(api, seasonId)]).toEqual([[expect.stringMatching(/divides by zero/)], []]);
  await api.call("PUT /seasons/{id}/nights/{tournamentId}", {
    id: seasonId,
    tournamentId: id,
    body: { formula: "n / r" },
  });
  expect((await tableOf(api, seasonId))[0]).toEqual([1, "Ann", 4]);
});

test("an undo leaves what has been edited since, and whoever has a role or an adjustment", async () => {
  const { api } = await startVenue();
  const { importId } = await importFiles(api, SEASON);
  const id = await seasonOf(api);
  const [ann, bo, cy] = [
    await playerNamed(api, "Ann"),
    await playerNamed(api, "Bo"),
    await playerNamed(api, "Cy"),
  ];
  await api.call("PATCH /players/{id}", { id: ann.id, body: { phone: "20304050" } });
  await api.call("PUT /seasons/{id}/rules", { id, body: { rules: { formula: "n / r" } } });
  const other = await openLeague(api, {}, { name: "Other" });
  await api.call("PUT /leagues/{id}/players/{playerId}", {
    id: other.leagueId,
    playerId: bo.id,
    body: { role: "guest" },
  });
  await api.call("POST /seasons/{id}/adjustments", {
    id: other.seasonId,
    body: { playerId: cy.id, points: 1, reason: "Dealt" },
  });
  await undo(api, importId);
  expect((await namesIn(api, "GET /players")).sort()).toEqual(["Ann", "Bo", "Cy"]);
  expect(await api.call("GET /seasons/{id}", { id })).toMatchObject({ rules: { formula: "n / r" } });
});

test("an export and the saves that it came from bring each night and player once, in any order", async () => {
  const { api: home } = await startVenue();
  const { importId, ids } = await importFiles(home, SEASON);
  const [id, ann] = [await seasonOf(home), await playerNamed(home, "Ann")];
  const body = { playerId: ann.id, tournamentId: ids[0], points: 0.5, reason: "Dealt" };
  const adjustment = await home.call("POST /seasons/{id}/adjustments", { id, body });
  const exported = { "venue.json": await (await home.download("GET /archive")).text() };
  const table = await tableOf(home, id);
  await home.call("DELETE /seasons/{id}/adjustments/{adjustmentId}", { id, adjustmentId: adjustment.id });
  await undo(home, importId);

  const orders = [[exported], [exported, SEASON], [SEASON, exported], [{ ...SEASON, ...exported }]];
  for (const [index, order] of orders.entries()) {
    const api = index === 0 ? home : (await startVenue()).api;
    for (const files of order) await importFiles(api, files);
    expect(await namesIn(api, "GET /tournaments")).toHaveLength(3);
    expect(await namesIn(api, "GET /leagues")).toEqual(["Kettle League"]);
    expect((await namesIn(api, "GET /players")).sort()).toEqual(["Ann", "Bo", "Cy", "Di"]);
    expect(await tableOf(api, await seasonOf(api))).toEqual(table);
    expect((await importFiles(api, { ...SEASON, ...exported })).counts.nights).toBe(0);
  }
});

test("saves of different weeks that share an id are different nights, and widen their season", async () => {
  const { api } = await startVenue();
  const on = (day, ...ids) =>
    saveOf({ start: `2020-03-${day}T19:00:00Z`, players: finishing(...ids), prizes: [20 * ids.length] });
  const files = {
    "a.tdt": on(12, "Ann", "Bo"),
    "b.tdt": on(19, "Ann", "Bo", "Cy"),
    "c.tdt": on("05", "Di", "Cy", "Bo", "Ann"),
  };
  await importFiles(api, { "a.tdt": files["a.tdt"] });
  const { items } = await importFiles(api, files);
  expect(items.map(({ status }) => status)).toEqual(["unchanged", "imported", "imported"]);
  expect(items[1].warnings).toContainEqual(expect.stringMatching(/night of its own/));
  expect((await importFiles(api, { "c.tdt": files["c.tdt"] })).isEmpty).toBe(true);
  expect(await api.call("GET /seasons/{id}", { id: await seasonOf(api) })).toMatchObject({
    startsOn: "2020-03-05",
    endsOn: "2020-03-19",
  });
});
