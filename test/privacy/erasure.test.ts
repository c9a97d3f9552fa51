import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { topics } from "#contract/index.ts";
import { verifyFile, verifyVenue } from "#leaf/features/backups/index.ts";
import { questionsFor } from "../frozen/questions.ts";
import { openTournament, refusal } from "../support/api.ts";
import { erase, filesUnder, foundIn, foundUnder } from "../support/erasure.ts";
import { draftOf, importFiles } from "../support/history.ts";
import { claim } from "../support/portal.ts";
import { eventually } from "../support/wire.ts";
import { LIST, NAME, PHOTO, SAVE, SECRETS, venueWithHer } from "./marked-player.ts";

// Each builds a venue that uses everything.
vi.setConfig({ testTimeout: 240_000 });

const databasesIn = (dataDir) => filesUnder(dataDir).filter((file) => file.endsWith(".db"));

function reading(file, work) {
  const db = new Sqlite(file, { readonly: true });
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** The kept import files of the database and of each backup, unpacked down to a workbook's parts. */
function foundInPacked(dataDir, words) {
  return databasesIn(dataDir).flatMap((file) =>
    reading(file, (db) =>
      db.prepare("SELECT name, packed FROM history_files WHERE length(packed)").all(),
    ).flatMap(({ name, packed }) => {
      const bytes = inflateRawSync(packed);
      const parts = name.endsWith(".xlsx") ? Object.values(unzipSync(bytes)) : [bytes];
      return parts.some((part) => foundIn(part, words).length > 0) ? name : [];
    }),
  );
}

const tablesWith = ({ dataDir }, words) =>
  reading(join(dataDir, "felt.db"), (db) =>
    db
      .prepare("SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') ORDER BY name")
      .pluck()
      .all()
      .filter((table) => {
        const cells = db.prepare(`SELECT * FROM ${table}`).raw().all().flat();
        return cells.some((cell) => foundIn(Buffer.isBuffer(cell) ? cell : String(cell), words).length > 0);
      }),
  );

/** The GET routes and topics that give any of the words away, to an admin who knows every id. */
async function answersWith({ url, api, sql, screen, id, uploadId }, words) {
  const get = (path) => fetch(`${url}/api/v1${path}`, { headers: { authorization: `Bearer ${api.token}` } });
  const column = (query) => sql(query).flatMap(Object.values);
  const questions = await questionsFor({
    keys: { screen },
    read: async (path) => (await get(path)).json().catch(() => null),
    column: (query) => column(query.replace(/ LIMIT \d+$/, "")),
  });
  const more = [
    ...["", "/export", "/erasure", "/card", "/claim", "/history", "/standings"].map(
      (end) => `/players/${id}${end}`,
    ),
    ...[`/players?q=${NAME}`, `/players/similar?name=${NAME}`, `/player-imports/${uploadId}`],
    ...["/health/support-bundle", "/lobby/calendar.ics", "/audit?limit=1000"],
    ...(await api.all("GET /signs")).map(({ bundle }) => bundle.replace("/api/v1", "")),
    ...(await api.all("GET /backups")).map(({ name }) => `/backups/${name}`),
  ];
  expect(questions.length).toBeGreaterThan(100 + Object.keys(topics).length / 2);
  const found = new Set();
  for (const { route, paths } of [...questions, ...more.map((path) => ({ route: path, paths: [path] }))]) {
    for (const path of paths) {
      const reply = await get(path);
      if (reply.ok && foundIn(await reply.arrayBuffer(), words).length > 0)
        found.add(route.replace(id, "{id}"));
    }
  }
  return [...found];
}

/** Every figure, with whatever names a player left out. */
async function totalsOf({ api, sql, id }) {
  const nameless = (value) =>
    JSON.parse(
      JSON.stringify(value, (key, each) => (/^(name|publicName|playerName)$/.test(key) ? undefined : each)),
    );
  const byPlayer = (rows) => rows.toSorted((a, b) => a.playerId.localeCompare(b.playerId));
  const each = (table, ask) => Promise.all(sql(`SELECT id FROM ${table}`).map(ask));
  return nameless({
    results: await each("tournaments", (night) => api.all("GET /tournaments/{id}/results", night)),
    standings: (await each("seasons", (season) => api.all("GET /seasons/{id}/standings", season))).map(
      byPlayer,
    ),
    statistics: await api.call("GET /players/{id}/statistics", { id }),
    receipts: await api.all("GET /receipts"),
    tables: ["ledger", "results", "tournaments", "season_nights"].map((table) =>
      sql(`SELECT * FROM ${table}`),
    ),
  });
}

test("an erased player is in no byte of the data folder and in no answer, and every total stands", async () => {
  const venue = await venueWithHer();
  const { api, dataDir, id, sql, backup, card } = venue;
  const words = [...SECRETS, card, PHOTO];

  expect(tablesWith(venue, words)).toEqual([
    ...["event_plans", "events", "history_files", "history_imports", "history_links", "house_rules"],
    ...["imported_nights", "journal_personal", "leagues", "media", "player_search", "player_search_terms"],
    ...["players", "rules", "saved_replies", "screens", "season_adjustments", "signs", "webhook_deliveries"],
  ]);
  for (const word of words)
    expect(foundUnder(join(dataDir, "backups"), [word]).join(), String(word)).toContain(backup.name);
  expect(foundUnder(dataDir, words).join()).toContain("felt.db-wal");
  expect([...new Set(foundInPacked(dataDir, words))].sort()).toEqual([
    "members.csv",
    "members.xlsx",
    "zylberqvist wins.tdt",
  ]);
  expect((await answersWith(venue, words)).length).toBeGreaterThan(40);
  const [totals, journal] = [await totalsOf(venue), sql("SELECT * FROM journal")];

  await erase(api, id, {});

  expect(tablesWith(venue, words)).toEqual([]);
  expect(foundUnder(dataDir, words)).toEqual([]);
  expect(foundInPacked(dataDir, words)).toEqual([]);
  expect(await answersWith(venue, words)).toEqual([]);
  expect(await totalsOf(venue)).toEqual(totals);
  expect(sql("SELECT * FROM journal").slice(0, journal.length)).toEqual(journal);
  expect(sql("SELECT * FROM claim_failures_by_name UNION ALL SELECT *, 0, 0 FROM namesakes")).toEqual([]);

  expect(verifyVenue(dataDir).doubts).toEqual([]);
  expect(verifyFile(join(dataDir, "backups", backup.name))).toMatchObject({
    doubts: [],
    manifest: { reason: "manual" },
  });
  expect(sql("SELECT name FROM history_files WHERE length(packed)")).toEqual([{ name: "other.tdt" }]);
  expect(await api.call("GET /players/{id}", { id: venue.bob.playerId })).toMatchObject({
    name: "Bob Jones",
    notes: "Ask [erased] for the key",
  });

  // Her slips were still waiting for the printer.
  await venue.printer.start();
  await api.call("POST /printers/{id}/retry", { id: venue.printerId });
  await eventually(() => expect(venue.printer.slips.length).toBe(totals.receipts.length));
  expect(venue.printer.slips.filter((slip) => slip.includes("Erased player")).length).toBe(4);
});

test("nothing brings an erased player back", async () => {
  const venue = await venueWithHer();
  const { api, url, dataDir, id, bob, phone, eventId, sql } = venue;
  const archive = await (await api.download("GET /archive")).text();
  await erase(api, id);

  const players = sql("SELECT * FROM players");
  const night = await openTournament(api);
  const attempts = {
    "PATCH /players/{id}": { id, body: { name: NAME } },
    "PUT /players/{id}/bar": { id, body: { reason: "No" } },
    "POST /players/{id}/merges": { id: bob.playerId, body: { duplicateId: id } },
    "DELETE /players/{id}/merges/{duplicateId}": {
      id,
      duplicateId: players.find((row) => row.merged_into).id,
    },
    "POST /players/{id}/card/replace": { id },
    "GET /players/{id}/card": { id },
    "GET /players/{id}/export": { id },
    "POST /players/{id}/claim/reset": { id },
    "POST /tournaments/{id}/entries": { id: night.id, body: { playerId: id } },
    "PUT /events/{id}/reservations/{playerId}": { id: eventId, playerId: id, body: {} },
  };
  for (const [key, request] of Object.entries(attempts))
    expect((await refusal(api.call(key, request))).code, key).toBe("player_erased");
  for (const q of [NAME, "Erased player", venue.card])
    expect(await api.all("GET /players", { query: { q } })).toEqual([]);
  expect((await refusal(phone.call("GET /play/me"))).status).toBe(401);
  for (const name of [NAME, "Erased player"])
    expect((await refusal(claim(url, name, venue.pin))).code).toBe("wrong_pin");
  const repeat = { body: { name: "Ozgura Dupliqate" }, idempotencyKey: "her-duplicate" };
  expect((await refusal(api.call("POST /players", repeat))).code).toBe("reply_erased");

  const { rows } = await api.call("POST /player-imports", { file: new Blob([LIST]) });
  expect(rows.rejected).toMatchObject([{ line: 2, detail: expect.stringContaining("was erased") }]);
  const files = { "zylberqvist wins.tdt": SAVE, "list.csv": `${LIST}New Nell,,\n`, "archive.json": archive };
  await importFiles(api, files);
  for (const each of await api.all("GET /history-imports"))
    await api.call("POST /history-imports/{id}/undo", { id: each.id });
  const [tournamentId] = (await importFiles(api, { "zylberqvist wins.tdt": SAVE })).ids;
  expect((await api.all("GET /tournaments/{id}/results", { id: tournamentId }))[1]).toMatchObject({
    playerId: id,
    name: "Erased player",
    prize: 1500,
  });
  expect([foundUnder(dataDir, SECRETS), foundInPacked(dataDir, SECRETS)]).toEqual([[], []]);

  const namesake = SAVE.replaceAll("her-id", "another-id").replaceAll("night-1", "night-9");
  const { preview } = await draftOf(api, { "namesake.tdt": namesake });
  expect(preview.items[0].warnings.join()).toContain(`${NAME} has the name of a player who was erased`);
});

test("an export has all of hers, and nothing of anyone else's", async () => {
  const { api, id, phone, bob, cat, card, tournamentId, sql } = await venueWithHer();
  const data = await api.call("GET /players/{id}/export", { id });
  const text = JSON.stringify(data);
  const typed = SECRETS.filter((word) => !["oezguera", "55501987"].includes(word));
  expect(foundIn(text, typed)).toEqual(typed);
  const others = sql("SELECT id FROM players WHERE coalesce(merged_into, id) != ?", id).map((row) => row.id);
  expect(
    foundIn(text, [...others, bob.id, cat.id, "Jones", "Brown", "Larry", "Admin", "Swore", "Drove"]),
  ).toEqual([]);

  const photo = `data:image/jpeg;base64,${PHOTO.toString("base64")}`;
  expect(data).toMatchObject({
    records: [
      { id, name: NAME, nickname: "Quokkanick", cardCode: card, photo },
      { name: "Ozgura Dupliqate", photo },
    ],
    statistics: await api.call("GET /players/{id}/statistics", { id }),
    history: await api.all("GET /players/{id}/history", { id }),
    standings: [{ leagueName: "Kettle League" }, { leagueName: "Tuesday League", adjustments: 3 }],
    adjustments: [{ points: 3, reason: "Adjustquux" }],
    leagueRoles: [{ leagueName: "Tuesday League", role: "member" }],
    receipts: ["payOut", "buyIn", "refund", "buyIn"].map((kind) => ({ kind })),
    reservations: [{ eventName: "Friday Freezeout", status: "reserved" }],
    penalties: [{ tournamentId, kind: "warning", reason: "Penaltyquux, towards [someone else]" }],
    phones: [{ signedInUntil: expect.any(String) }],
    importedAs: ["save:her-id"],
  });
  expect(data.events.map(({ type }) => type)).toEqual(
    expect.arrayContaining([
      "created",
      "historyRecorded",
      "merged",
      "roleSet",
      "entered",
      "busted",
      "completed",
    ]),
  );

  const own = await phone.call("GET /play/me/export");
  expect(own).toEqual({
    ...data,
    events: [...data.events, expect.objectContaining({ type: "dataExported" })],
  });
});
