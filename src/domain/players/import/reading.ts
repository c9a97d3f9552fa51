import { range } from "../../lists.ts";
import { quoted, refuseFile, type Sheet, type SheetRow } from "../../sheets/sheet.ts";
import { findTable, knownHeader, type Table, type TableRow } from "../../sheets/table.ts";
import { listed } from "../../words.ts";
import { givesName, type Choices, type Field } from "./fields.ts";
import { guessFields } from "./guess.ts";
import { fieldOfHeading, weighHeading } from "./headings.ts";
import { readRows, type PlayerRow } from "./rows.ts";

/** How a file was read, for the director to check. */
export interface Layout {
  sheets: string[];
  sheet: string | null;
  headerLine: number | null;
  /** The header's line, or else the first player's. */
  firstLine: number;
  columns: { heading: string | null; samples: string[]; field: Field }[];
  warnings: string[];
}

export interface Reading {
  layout: Layout;
  /** Empty until some column gives a name. */
  rows: PlayerRow[];
}

const SAMPLES = 3;
const SKIPPED_NAMED = 5;

function hasPlayers({ rows }: Sheet): boolean {
  const header = knownHeader(rows, weighHeading);
  return header !== undefined && header !== rows.at(-1) && header.cells.map(fieldOfHeading).some(givesName);
}

function chooseSheet(sheets: [Sheet, ...Sheet[]], wanted: string | undefined): Sheet {
  if (wanted === undefined)
    return (
      sheets.find(hasPlayers) ??
      sheets.reduce((most, each) => (each.rows.length > most.rows.length ? each : most))
    );
  return (
    sheets.find(({ name }) => name?.toLowerCase() === wanted.toLowerCase()) ??
    refuseFile(`The file has no sheet named ${quoted(wanted)} with anything in it.`)
  );
}

function skippedWarning(skipped: SheetRow[]): string[] {
  const named = skipped
    .slice(0, SKIPPED_NAMED)
    .map(({ line, cells }) => `line ${line} (${quoted(cells.find(Boolean) ?? "")})`);
  const more = skipped.length > SKIPPED_NAMED ? [`${skipped.length - SKIPPED_NAMED} more`] : [];
  return skipped.length > 0
    ? [`Passed over as titles, totals or remarks: ${listed([...named, ...more])}.`]
    : [];
}

/** Part of a name will do, but a list that has lost a column looks just the same. */
function nameWarnings({ rows }: Table, fields: Field[]): string[] {
  if (rows.length === 0) return ["There are no rows below the header."];
  const has = ({ cells }: TableRow, ...wanted: Field[]): boolean =>
    fields.some((field, column) => wanted.includes(field) && cells[column]);
  const unnamed = rows.find(
    (row) => !row.fault && has(row, "nickname") && !has(row, "name", "lastFirst", "firstName", "lastName"),
  );
  if (unnamed) return [`A nickname stands in for a missing name, first on line ${unnamed.line}.`];
  const hasFirst = rows.some((row) => has(row, "name", "lastFirst", "firstName"));
  const hasLast = rows.some((row) => has(row, "name", "lastFirst", "lastName"));
  if (hasFirst === hasLast) return [];
  return [`The file has ${hasFirst ? "first names but no last" : "last names but no first"} names.`];
}

export function readPlayers(sheets: [Sheet, ...Sheet[]], choices: Choices = {}): Reading {
  const sheet = chooseSheet(sheets, choices.sheet);
  const table = findTable(sheet.rows, weighHeading, choices.headerLine);
  const { columns } = choices;
  const { fields, warnings } = columns
    ? { fields: range(0, table.width - 1).map((column) => columns[column] ?? "ignore"), warnings: [] }
    : guessFields(table);
  const others = sheets.filter((each) => each !== sheet).map(({ name }) => quoted(name ?? ""));
  const sheetWarning = `Only the sheet ${quoted(sheet.name ?? "")} is read, not ${listed(others)}.`;

  function samplesOf(column: number): string[] {
    const samples = new Set<string>();
    for (const { cells } of table.rows)
      if (cells[column] && samples.add(cells[column].slice(0, 80)).size === SAMPLES) break;
    return [...samples];
  }

  return {
    layout: {
      sheets: sheets.flatMap(({ name }) => name ?? []),
      sheet: sheet.name,
      headerLine: table.header?.line ?? null,
      firstLine: (table.header ?? table.rows[0])?.line ?? 1,
      columns: fields.map((field, column) => ({
        heading: table.header?.cells[column]?.slice(0, 80) || null,
        samples: samplesOf(column),
        field,
      })),
      warnings: [
        ...sheet.warnings,
        ...(others.length > 0 && choices.sheet === undefined ? [sheetWarning] : []),
        ...warnings,
        ...nameWarnings(table, fields),
        ...skippedWarning(table.skipped),
      ],
    },
    rows: fields.some(givesName) ? readRows(table, fields) : [],
  };
}
