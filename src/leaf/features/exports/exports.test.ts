import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { REPORTS, SEASON_REPORTS, TOURNAMENT_REPORTS } from "#domain/exports/reports.ts";
import { builtinThemes } from "#domain/screens/themes.ts";
import { openTournament, refusal } from "#test/support/api.ts";
import { draftOf, importFiles, openLeague, playerNamed, playNight } from "#test/support/history.ts";
import { tiny, upload } from "#test/support/images.ts";
import { saveOf } from "#test/support/saves.ts";
import { startVenue } from "#test/support/venue.ts";

const textOf = async (file) => Buffer.from(await (await file).arrayBuffer()).toString();
const ofNight = (api, id, query) => textOf(api.download("GET /tournaments/{id}/export", { id, query }));

test("a CSV has the chosen columns, as Excel expects them in the venue's locale", async () => {
  const { api } = await startVenue();
  const { id } = await playNight(api, ["Søren Kjær", 'Lund, "Bo"'], {
    buyIn: { amount: 2050 },
    pointsFormula: "1 / r",
  });
  const columns = "name,net,points";
  expect(await ofNight(api, id, { columns })).toBe(
    '\ufeffName,Net,Points\r\nSøren Kjær,20.50,1\r\n"Lund, ""Bo""",-20.50,0.5\r\n',
  );
  await api.call("PATCH /venue", { body: { locale: "da-DK" } });
  expect(await ofNight(api, id, { columns })).toContain(";-20,50;0,5\r\n");
  expect((await refusal(ofNight(api, id, { columns: "name,email" }))).detail).toMatch(
    /no column "email". Choose from: place/,
  );
});

test("no name becomes a formula or markup in any export, and the directory comes back as it went", async () => {
  const { api } = await startVenue();
  const names = ["=1+1", "+SUM(A1)", "-2", "@cmd", "＝A1", "x;=2+2", "007", "<script>alert(1)</script>"];
  const { leagueId, seasonId } = await openLeague(api, {}, { name: "<i>=League" });
  const { id } = await playNight(api, names, { leagueIds: [leagueId] }, "=<img src=x>");
  await api.call("PATCH /players/{id}", {
    id: (await playerNamed(api, "007")).id,
    body: { phone: "+45 20304050", customFields: [{ label: "=Club", value: "0042" }] },
  });
  const fetchReport = (report, query) => {
    const all = { report, columns: REPORTS[report].columns.map((column) => column.id).join(), ...query };
    if (report in TOURNAMENT_REPORTS) return ofNight(api, id, all);
    return textOf(
      report in SEASON_REPORTS
        ? api.download("GET /seasons/{id}/export", { id: seasonId, query: all })
        : api.download("GET /venue/export", { query: all }),
    );
  };
  for (const report of Object.keys(REPORTS)) {
    const cells = parse(await fetchReport(report), { bom: true }).flat();
    expect(
      cells.filter((cell) => /^[=+@＝]|^-(?!\d+\.\d\d$)/.test(cell)),
      report,
    ).toEqual([]);
    expect(await fetchReport(report, { format: "html" }), report).not.toMatch(/<(script|i>|img)/);
  }
  expect(await fetchReport("results")).toContain('"x;=2+2"');

  const other = await startVenue();
  await importFiles(other.api, {
    "players.csv": await fetchReport("players", { columns: "name,phone,custom" }),
  });
  const people = async (from) =>
    (await from.all("GET /players"))
      .map(({ name, phone, customFields }) => [name, phone, customFields])
      .sort();
  expect(await people(other.api)).toEqual(await people(api));
});

test("exports name players as they chose, unless the floor asks for full names", async () => {
  const { api, addOperator } = await startVenue();
  const { id, entries } = await openTournament(api, { players: ["Ann Berg", "Bo Lund"] });
  await api.call("PATCH /players/{id}", { id: entries[0].playerId, body: { nameChoice: "hidden" } });
  await api.call("PATCH /players/{id}", { id: entries[1].playerId, body: { nameChoice: "short" } });
  const viewer = await addOperator("Vic", "viewer");
  for (const report of ["results", "seating", "signIn", "sales"]) {
    const page = await ofNight(viewer, id, { report, format: "html" });
    expect([/Berg|Lund/.test(page), /Anonymous/.test(page), /Bo L\./.test(page)], report).toEqual([
      false,
      true,
      true,
    ]);
  }
  expect(await refusal(ofNight(viewer, id, { names: "full" }))).toMatchObject({ status: 403 });
  expect(await ofNight(api, id, { names: "full" })).toContain("Ann Berg");
});

test("a page is one file with the venue's name, colours and logo", async () => {
  const { api } = await startVenue();
  await api.call("PATCH /venue", { body: { name: "The Copper Kettle" } });
  const theme = await api.call("POST /themes", {
    body: { ...builtinThemes[2], logoId: (await upload(api, tiny.png, "public")).id },
  });
  await api.call("POST /themes/{id}/default", { id: theme.id });
  const page = await ofNight(api, (await openTournament(api)).id, { report: "structure", format: "html" });
  for (const part of ["The Copper Kettle", theme.colors.accent, 'src="data:image/png;base64,', "Big blind"])
    expect(page).toContain(part);
  expect(page).not.toMatch(/https?:|href=|url\(/);
});

test("export and then import gives the same standings and nights, with prizes and bounties apart", async () => {
  const { api, machine } = await startVenue();
  await importFiles(api, { "old.tdt": saveOf({ league: "Old League" }) });
  const { leagueId, seasonId: id } = await openLeague(api, {
    formula: "sqrt(n / r) + random()",
    total: { method: "best", count: 1 },
  });
  const settings = {
    leagueIds: [leagueId],
    buyIn: { amount: 3000, bounty: 1000, rake: [{ category: "house", amount: 250 }] },
    bounty: { kind: "progressive" },
  };
  const first = await playNight(api, ["Johnny", "Bo", "Cy"], settings);
  machine.pass(86_400_000);
  await playNight(api, ["Cy", "Johnny", "Eve"], settings, "Wednesday");
  const [{ playerId }, , guest] = first.entries;
  await api.call("PATCH /players/{id}", {
    id: playerId,
    body: { nameChoice: "hidden", email: "johnny@example.com" },
  });
  await api.call("PUT /seasons/{id}/nights/{tournamentId}", {
    id,
    tournamentId: first.id,
    body: { weight: 1.5 },
  });
  await api.call("POST /seasons/{id}/adjustments", {
    id,
    body: { playerId, tournamentId: first.id, points: -0.25, reason: "Late" },
  });
  await api.call("PUT /leagues/{id}/players/{playerId}", {
    id: leagueId,
    playerId: guest.playerId,
    body: { role: "guest" },
  });
  await api.call("POST /seasons/{id}/archive", { id });
  await openTournament(api, { name: "Tonight", players: ["Gus", "Hal"], start: true });

  const withoutIds = (value) =>
    JSON.parse(JSON.stringify(value).replace(/[0-9a-f]{8}-[0-9a-f-]{27}(-\d+)?/g, "id"));
  async function all(from) {
    const seasons = (await from.all("GET /leagues")).flatMap((league) => league.seasons);
    const nights = (await from.all("GET /tournaments")).sort((a, b) => a.name.localeCompare(b.name));
    return withoutIds({
      seasons,
      tables: await Promise.all(
        seasons.map((season) => from.all("GET /seasons/{id}/standings", { id: season.id })),
      ),
      results: await Promise.all(
        nights.map((night) => from.all("GET /tournaments/{id}/results", { id: night.id })),
      ),
      records: await Promise.all(
        nights.map(
          async (night) => (await from.call("GET /tournaments/{id}/record", { id: night.id })).record,
        ),
      ),
    });
  }
  const [before, files] = [await all(api), { "venue.json": await textOf(api.download("GET /archive")) }];
  expect(before.tables[0][0]).toMatchObject({
    name: "Johnny",
    publicName: null,
    prizes: 5250,
    bounties: 3000,
  });

  const other = await startVenue();
  await importFiles(other.api, files);
  expect(await all(other.api)).toEqual(before);
  expect([(await importFiles(other.api, files)).isEmpty, (await importFiles(api, files)).isEmpty]).toEqual([
    true,
    true,
  ]);

  const third = await startVenue();
  const known = await third.api.call("POST /players", { body: { name: "joHnny" } });
  const season = await textOf(api.download("GET /archive", { query: { seasonId: id } }));
  expect((await draftOf(third.api, { season })).preview.players[0]).toMatchObject({
    name: "Johnny",
    playerId: known.id,
  });
  expect(await api.all("GET /players/similar", { query: { name: "joHnny" } })).toMatchObject([
    { id: playerId, likeness: "name" },
  ]);
});

test("a long season's grid is printed as tables that fit the paper, and no two nights have one heading", async () => {
  const { api } = await startVenue();
  const days = [1, ...Array.from({ length: 19 }, (_, index) => index + 1)];
  const start = (day) => new Date(Date.UTC(2025, 2, day, 19)).toISOString();
  await importFiles(
    api,
    Object.fromEntries(
      days.map((day, index) => [`${index}.tdt`, saveOf({ id: `night-${index}`, start: start(day) })]),
    ),
  );
  const [{ currentSeasonId: id }] = await api.all("GET /leagues");
  const grid = (format) =>
    textOf(api.download("GET /seasons/{id}/export", { id, query: { report: "grid", format } }));
  expect(await grid("csv")).toContain("Total,2025-03-01,2025-03-01 (2),2025-03-02,");
  const heads = (await grid("html")).match(/<thead>.*<\/thead>/g);
  expect(heads.map((head) => head.match(/<th /g).length)).toEqual([13, 13]);
});
