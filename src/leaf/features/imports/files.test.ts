import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "#domain/refusal.ts";
import { SHEET_LIMITS } from "#domain/sheets/sheet.ts";
import { workbookOf, zipOf } from "#test/support/workbooks.ts";
import { readPlayerFile } from "./plan-job.ts";

const read = (file, choices = {}) => readPlayerFile(Buffer.from(file), choices);
const playersIn = async (file, choices) => (await read(file, choices)).rows.map((row) => row.details ?? row);

const people = [
  { name: "Søren Kjær", email: "soren@example.com", phone: "20304050" },
  { name: "Zoë O’Neill", email: "zoe@example.com", phone: "+44 7700 900123" },
  { name: "José Núñez", email: "jose@example.com" },
];
const header = ["Name", "Email", "Phone"];
const body = people.map(({ name, email, phone = "" }) => [name, email, phone]);
const grid = [header, ...body];
const apart = body.map(([name, ...rest]) => [...name.split(" "), ...rest]);
const text = (rows, separator = ",", end = "\n") => rows.map((row) => row.join(separator) + end).join("");
const clean = text(grid);
const utf16 = (content) => Buffer.from(content, "utf16le");
const sheetOf = (rows) => workbookOf([{ name: "Players", rows }]);

test.each(
  Object.entries({
    commas: clean,
    semicolons: text(grid, ";"),
    tabs: text(grid, "\t"),
    bars: text(grid, " | "),
    "Excel's separator hint": `sep=;\r\n${text(grid, ";", "\r\n")}`,
    "old Mac line ends": text(grid, ",", "\r"),
    "a BOM": `\ufeff${clean}`,
    "UTF-16": utf16(`\ufeff${text(grid, "\t", "\r\n")}`),
    "UTF-16, big end first": utf16(`\ufeff${clean}`).swap16(),
    "UTF-16 with no mark": utf16(clean),
    "Windows-1252": Buffer.from(clean.replace("’", "\x92"), "latin1"),
    "accents as separate marks": clean.normalize("NFD"),
    "quotes and padding": text(
      grid.map((row) => row.map((cell) => `" ${cell}\u00a0"`)),
      ", ",
    ),
    "shouted synonyms": text([["PLAYER_NAME", "E-MAIL ADDRESS", "Mobile No."], ...body]),
    Danish: text([["Navn", "Mailadresse", "Tlf."], ...body], ";"),
    "first and last name apart": text([["First name", "Surname", "Email", "Phone"], ...apart]),
    "German, where Name is the last name": text([["Vorname", "Name", "E-Mail", "Handy"], ...apart], ";"),
    "last name first": text([
      ['"Last, First"', "Email", "Phone"],
      ...apart.map(([first, last, ...rest]) => [`"${last}, ${first}"`, ...rest]),
    ]),
    "columns in another order": text(grid.map((row) => row.toReversed())),
    "row numbers": text(grid.map((row, index) => [index || "#", ...row])),
    "a title": `Kettle regulars, spring\nPlayers\n\n${text(grid, ";")}`,
    "empty rows": `\n,,\n${text(grid, ",", "\n,,\n\n")}`,
    "a total": `${clean}Total,3,\n`,
    "two files joined": `\ufeff${text([header, body[0]])}\ufeff${text([header, ...body.slice(1)])}`,
    "N/A for nothing": clean.replace(/,\n$/, ",N/A\n"),
    "no header": text(body),
    xlsx: sheetOf(grid),
    "xlsx with a phone as a number": sheetOf(grid.with(1, body[0].with(2, 20304050))),
    "xlsx with a title and a margin": sheetOf([["Kettle regulars"], [], ...grid.map((row) => ["", ...row])]),
    "xlsx behind a cover and a hidden sheet": workbookOf([
      { name: "Cover", rows: [["Kettle League"]] },
      { name: "Old", isHidden: true, rows: [header, ["Gone Away"]] },
      { name: "Now", rows: grid },
    ]),
    "xlsx with an empty sheet and a chart": workbookOf([
      { name: "Blank", rows: [] },
      { name: "Chart", rows: [], isChart: true },
      { name: "Now", rows: grid },
    ]),
  }),
)("%s reads like the clean file", async (_, file) => {
  expect(await playersIn(file)).toEqual(people);
});

test("one column of names is not cut at its commas", async () => {
  expect(await playersIn("Name\nBerg, Ann\nHolm, Bo\n")).toEqual([
    { name: "Berg, Ann" },
    { name: "Holm, Bo" },
  ]);
});

test("a bad row is reported by the line that an editor shows, and spoils no other", async () => {
  const lines = [
    "Name,Email,Phone,Notes",
    'Ann Berg,,,"Two',
    'lines"',
    "",
    ",nobody@example.com",
    "Bo Holm,bo at home",
    "Cy Dahl,,4.47701E+11",
    "Di Lund,,,likes tea, not coffee",
    `${"x".repeat(81)},`,
    '"Ed Moss,ed@example.com',
    "Flo Rask",
  ];
  expect((await read(lines.join("\r\n"))).rows).toMatchObject([
    { line: 2, details: { name: "Ann Berg", notes: "Two\nlines" } },
    { line: 5, reason: "It has no name." },
    { line: 6, reason: 'The email "bo at home" must be an email address.' },
    { line: 7, reason: expect.stringContaining("shortened the phone") },
    { line: 8, reason: expect.stringContaining("more cells than the header") },
    { line: 9, reason: expect.stringContaining("80") },
    { line: 10, details: { name: "Ed Moss", email: "ed@example.com" } },
    { line: 11, details: { name: "Flo Rask" } },
  ]);
});

test("other columns become custom fields, secrets are left out, and choices overrule the guess", async () => {
  const file = "Name,Card no,PIN\nAnn Berg,007,1234\n";
  expect(await playersIn(file)).toEqual([
    { name: "Ann Berg", customFields: [{ label: "Card no", value: "007" }] },
  ]);
  expect(await playersIn(file, { columns: ["name", "nickname"] })).toEqual([
    { name: "Ann Berg", nickname: "007" },
  ]);
  expect(await playersIn(file, { headerLine: null, columns: ["name"] })).toEqual([
    { name: "Name" },
    { name: "Ann Berg" },
  ]);
});

test("what was assumed is said", async () => {
  const { layout } = await read(
    Buffer.from("Club list\nName;Phone;Mobile\nSøren;20304050;20304051\n", "latin1"),
  );
  expect(layout.warnings).toEqual([
    expect.stringMatching(/Windows-1252; if "Søren"/),
    expect.stringMatching(/"Phone" and "Mobile" could both be the phone/),
    expect.stringMatching(/line 1 \("Club list"\)/),
  ]);
});

test.each([
  ["Name,Nickname\nAnn Berg,Ace\n,Rocket\n", ["A nickname stands in for a missing name, first on line 3."]],
  ["Nickname,Email\nRocket,\n", ["A nickname stands in for a missing name, first on line 2."]],
  ["Last name,Email\nBerg,\n", ["The file has last names but no first names."]],
  ["First name,Last name\nAnn,\n", ["The file has first names but no last names."]],
  ["Name,Email\n", ["There are no rows below the header."]],
  ["Name,Last name,Nickname\nAnn Berg,Berg,Ace\n", []],
])("missing names are pointed out in %j", async (file, warnings) => {
  expect((await read(file)).layout.warnings).toEqual(warnings);
});

test.each([
  ["nothing but separators", () => "\ufeff\n,,\n", /is empty/],
  ["an old workbook", () => Buffer.from("d0cf11e0a1b11ae1", "hex"), /old \.xls/],
  ["a PDF", () => "%PDF-1.7", /is a PDF/],
  ["a web page", () => "<html><table>", /web page/],
  ["an OpenDocument sheet", () => zipOf({ "content.xml": "<a/>" }), /\.ods/],
  ["a zipped list", () => zipOf({ "players.csv": clean }), /unpack it/],
  ["half a workbook", () => sheetOf(grid).subarray(0, 400), /damaged or cut short/],
  ["too many bytes", () => Buffer.alloc(SHEET_LIMITS.fileBytes + 1, "a"), /limit of 20 MB/],
  ["too many rows", () => `Name\n${"Ann\n".repeat(SHEET_LIMITS.rows + 1)}`, /more than 100,000 rows/],
  ["too many columns", () => `Name${",x".repeat(200)}`, /more than 200 columns/],
  ["a vast cell", () => `Name\n${"x".repeat(32_768)}`, /Line 2 has a cell of more than 32,767/],
  [
    "a workbook that unpacks past the limit",
    () => zipOf({ "xl/workbook.xml": " ".repeat(SHEET_LIMITS.unpackedBytes + 1) }),
    /unpacks to more than 128 MB/,
  ],
  [
    "a workbook with one far-off cell",
    () =>
      workbookOf([{ name: "Players", rows: [] }], {
        "xl/worksheets/sheet1.xml":
          '<worksheet><sheetData><row r="900000"><c r="Z900000"><v>1</v></c></row></sheetData></worksheet>',
      }),
    /more than 5,000,000 cells/,
  ],
])("%s is refused with its cause", async (_, make, cause) => {
  await expect(read(make())).rejects.toMatchObject({
    code: "unreadable_file",
    message: expect.stringMatching(cause),
  });
});

test("any jumble is read or refused, and never crashes the reader", async () => {
  const piece = fc.constantFrom(
    ...'",;\t|\n\r \\=\0ø😀',
    "Name",
    "Email",
    "Ann",
    "a@example.com",
    '""',
    "sep=;",
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 40, size: "max" }), async (pieces) => {
    const result = await read(pieces.join("")).catch((error) => error);
    if (result instanceof Error) expect(result).toBeInstanceOf(Refusal);
    else expect(result.rows.filter((row) => !row.reason && !row.details.name)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
