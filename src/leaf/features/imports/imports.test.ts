import { expect, test } from "vitest";
import { SHEET_LIMITS } from "#domain/sheets/sheet.ts";
import { refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, expectProblem, send } from "#test/support/wire.ts";
import { workbookOf } from "#test/support/workbooks.ts";

const upload = (api, content) => api.call("POST /player-imports", { file: new Blob([content]) });
const progressOf = (api, id) => api.call("GET /player-imports/{id}/progress", { id });
const crowd = (count) =>
  ["Name", ...Array.from({ length: count }, (_, index) => `Guest ${index}`)].join("\n");
const countOf = (sql) => sql("SELECT count(*) AS players, count(DISTINCT name) AS names FROM players")[0];

async function apply(api, { id }) {
  await api.call("POST /player-imports/{id}/apply", { id });
  await eventually(async () => expect((await progressOf(api, id)).state).toBe("done"));
  return api.call("GET /player-imports/{id}", { id });
}

test("a preview changes nothing, the import does what it showed, and a second adds nobody", async () => {
  const { api, sql, journalLength } = await startVenue();
  await api.call("POST /players", { body: { name: "Ann Berg" } });
  const file = "Navn;E-mail\nann berg;ann@example.com\nSøren Kjær;\n;lost@example.com\nSøren Kjær;\n";
  const counts = { added: 1, matched: 1, repeated: 1, rejected: 1 };
  const before = journalLength();

  const preview = await upload(api, file);
  expect(preview).toMatchObject({ counts, rows: { rejected: [{ line: 4, detail: "It has no name." }] } });
  expect(journalLength()).toBe(before);

  expect(await apply(api, preview)).toMatchObject({ counts, progress: { written: 2, toWrite: 2 } });
  expect(await api.all("GET /players")).toMatchObject([
    { name: "Ann Berg", email: "ann@example.com" },
    { name: "Søren Kjær" },
  ]);
  expect(await api.all("GET /players", { query: { q: "soren" } })).toHaveLength(1);
  const events = sql("SELECT operator_id, payload FROM journal ORDER BY position").slice(before);
  expect(events.map((event) => event.operator_id)).toEqual([expect.any(String), expect.any(String)]);
  expect(JSON.stringify(events)).not.toMatch(/Søren|example/);

  expect((await apply(api, await upload(api, file))).counts).toMatchObject({ added: 0, matched: 2 });
  expect(journalLength()).toBe(before + 2);
});

test("another sheet and other columns can be chosen", async () => {
  const { api } = await startVenue();
  const file = workbookOf([
    { name: "Staff", rows: [["Name"], ["Marta Ruiz"]] },
    {
      name: "Regulars",
      rows: [
        ["Imię", "Telefon"],
        ["Łukasz Wójcik", 600100200],
      ],
    },
  ]);
  const { id, ...first } = await upload(api, file);
  expect(first).toMatchObject({ sheets: ["Staff", "Regulars"], sheet: "Staff" });
  const choose = (body) => api.call("POST /player-imports/{id}/preview", { id, body });

  await choose({ sheet: "Regulars", columns: ["ignore", "phone"] });
  expect(await refusal(apply(api, { id }))).toMatchObject({ code: "no_name_column" });
  expect(await refusal(choose({ columns: ["name", "name"] }))).toMatchObject({ status: 400 });
  expect(await refusal(choose({ sheet: "Gone" }))).toMatchObject({ code: "unreadable_file" });
  await apply(api, await choose({ sheet: "Regulars", columns: ["name", "phone"] }));
  expect(await api.all("GET /players")).toMatchObject([{ name: "Łukasz Wójcik", phone: "600100200" }]);
});

test("a stopped import keeps what it wrote and can be taken up, while the desk adds one of its players", async () => {
  const { api, sql } = await startVenue();
  const { id } = await upload(api, crowd(6000));
  const hasBegun = async () => expect((await progressOf(api, id)).state).toBe("importing");
  await api.call("POST /player-imports/{id}/apply", { id });
  await eventually(hasBegun);
  const { state, written } = await api.call("POST /player-imports/{id}/stop", { id });
  expect([state, countOf(sql).players]).toEqual(["stopped", written]);

  await api.call("POST /player-imports/{id}/apply", { id });
  await eventually(hasBegun);
  await api.call("POST /players", { body: { name: "Guest 5999" } });
  expect((await apply(api, { id })).counts).toMatchObject({ added: 5999 - written, matched: written + 1 });
  expect(countOf(sql)).toEqual({ players: 6000, names: 6000 });
});

test("two directors who import one file at once add each player once", async () => {
  const { api, sql } = await startVenue();
  const uploads = await Promise.all([upload(api, crowd(500)), upload(api, crowd(500))]);
  const reports = await Promise.all(uploads.map((each) => apply(api, each)));
  expect(reports.map(({ counts }) => counts.added).sort()).toEqual([0, 500]);
  expect(countOf(sql).players).toBe(500);
});

test("a bad upload is refused with its cause", async () => {
  const { api, url } = await startVenue();
  const post = (body) => send(url, "POST /player-imports", { token: api.token, body });
  expectProblem(await post(""), 400, "file_required");
  expectProblem(await post("%PDF-1.7"), 400, "unreadable_file", /is a PDF/);
  expectProblem(await post(Buffer.alloc(SHEET_LIMITS.fileBytes + 1)), 413, "body_too_large", /20 MB/);
});

test("a file is forgotten an hour after its last use", async () => {
  const { api, machine } = await startVenue();
  const { id } = await upload(api, crowd(1));
  machine.pass(59 * 60_000);
  expect(await progressOf(api, id)).toMatchObject({ state: "preview" });
  machine.pass(61 * 60_000);
  expect(await refusal(progressOf(api, id))).toMatchObject({ status: 404, code: "import_not_found" });
});
