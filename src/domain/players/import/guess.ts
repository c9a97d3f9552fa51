import { range } from "../../lists.ts";
import { columnLetter, holdsEmail, quoted } from "../../sheets/sheet.ts";
import type { Table } from "../../sheets/table.ts";
import { fold } from "../../words.ts";
import { MAX_CUSTOM_FIELDS } from "../details.ts";
import { SINGLE_FIELDS, type Field } from "./fields.ts";
import { fieldOfHeading } from "./headings.ts";

export interface Guess {
  fields: Field[];
  /** Each place where another reading was possible. */
  warnings: string[];
}

const SAMPLE_ROWS = 500;
const LONGEST_CUSTOM_VALUE = 200;

const mostly = <Item>(items: Item[], holds: (item: Item) => boolean): boolean =>
  items.filter(holds).length * 2 > items.length;
const isPhone = (cell: string): boolean =>
  /^\+?[\d ()./-]+$/.test(cell) &&
  /^\d{7,15}$/.test(cell.replace(/\D/g, "")) &&
  !/^\d{1,4}[./-]\d\d?[./-]\d{1,4}$/.test(cell);
const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !holdsEmail(cell);

function valuesOf({ rows, width }: Table): string[][] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ fault }) => !fault);
  return range(0, width - 1).map((column) => sample.flatMap(({ cells }) => cells[column] || []));
}

function byContent(table: Table): Guess {
  const values = valuesOf(table);
  const fields = values.map((): Field => "ignore");
  const take = (field: Field, column: number | undefined): void => {
    if (column !== undefined && column >= 0) fields[column] = field;
  };
  take(
    "email",
    values.findIndex((cells) => mostly(cells, holdsEmail)),
  );
  take(
    "phone",
    values.findIndex((cells) => mostly(cells, isPhone)),
  );
  const first = values.findIndex((cells) => mostly(cells, isWords));
  const isSplit =
    mostly(values[first] ?? [], (cell) => !cell.includes(" ")) && mostly(values[first + 1] ?? [], isWords);
  take(isSplit ? "firstName" : "name", first);
  if (isSplit) take("lastName", first + 1);
  const warnings = [`No header was found, so line ${table.rows[0]?.line ?? 1} is read as a player.`];
  if (isSplit)
    warnings.push(
      `Columns ${columnLetter(first)} and ${columnLetter(first + 1)} are read as first and last name, in that order.`,
    );
  for (const [column, [example]] of values.entries())
    if (example && fields[column] === "ignore")
      warnings.push(`Column ${columnLetter(column)}, with ${quoted(example)}, is left out.`);
  return { fields, warnings };
}

/** "Name" beside "Vorname" is the last name, and "Nombre" beside "Apellido" the first, unless it holds both. */
function readLoneName(fields: Field[], { rows }: Table): void {
  const [name, first, last] = [
    fields.indexOf("name"),
    fields.indexOf("firstName"),
    fields.indexOf("lastName"),
  ];
  if (name < 0 || first >= 0 === last >= 0) return;
  const part = Math.max(first, last);
  const both = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells[name] && cells[part]);
  const words = (cell = ""): string => ` ${fold(cell).replaceAll(",", "")} `;
  if (!mostly(both, ({ cells }) => words(cells[name]).includes(words(cells[part]))))
    fields[name] = first >= 0 ? "lastName" : "firstName";
}

function byHeadings(table: Table, headings: string[]): Guess {
  const values = valuesOf(table);
  const warnings: string[] = [];
  const title = (column: number): string =>
    headings[column] ? quoted(headings[column]) : columnLetter(column);
  const isEmpty = (column: number): boolean => table.rows.every(({ cells }) => !cells[column]);
  const fields = values.map((_, column): Field =>
    headings[column] ? (fieldOfHeading(headings[column]) ?? "custom") : "ignore",
  );

  for (const field of SINGLE_FIELDS) {
    // A "Player" column of numbers gives way to a "Name" column of names, and an empty column to a full one.
    const merit = (column: number): number =>
      isEmpty(column) ? 0 : field === "name" && !mostly(values[column] ?? [], isWords) ? 1 : 2;
    const [kept, ...rivals] = fields
      .flatMap((each, column) => (each === field ? [column] : []))
      .sort((a, b) => merit(b) - merit(a));
    for (const rival of rivals) {
      fields[rival] = "custom";
      if (kept !== undefined && merit(rival) === merit(kept))
        warnings.push(
          `Columns ${title(kept)} and ${title(rival)} could both be the ${field === "lastFirst" ? "name" : field}; the first is used.`,
        );
    }
  }
  readLoneName(fields, table);

  const emails = values.findIndex(
    (cells, column) => ["custom", "ignore"].includes(fields[column] ?? "") && mostly(cells, holdsEmail),
  );
  if (emails >= 0 && !fields.includes("email")) {
    fields[emails] = "email";
    warnings.push(`Column ${title(emails)} holds addresses, so it is read as the email.`);
  }

  let customCount = 0;
  for (const [column, field] of fields.entries()) {
    if (field === "ignore" && !headings[column] && values[column]?.some(isWords))
      warnings.push(`Column ${title(column)} has no heading, so it is left out.`);
    if (field !== "custom") continue;
    const isLong = table.rows.some(({ cells }) => (cells[column]?.length ?? 0) > LONGEST_CUSTOM_VALUE);
    if (isEmpty(column)) fields[column] = "ignore";
    else if (isLong || ++customCount > MAX_CUSTOM_FIELDS) {
      fields[column] = "ignore";
      warnings.push(
        `Column ${title(column)} is left out: a player has up to ${MAX_CUSTOM_FIELDS} custom fields of ${LONGEST_CUSTOM_VALUE} characters.`,
      );
    }
  }
  return { fields, warnings };
}

export function guessFields(table: Table): Guess {
  const { fields, warnings } = table.header ? byHeadings(table, table.header.cells) : byContent(table);
  const names = valuesOf(table)[fields.indexOf("name")] ?? [];
  if (mostly(names, (name) => name.includes(",")))
    warnings.push(
      `Names such as ${quoted(names.find((name) => name.includes(",")) ?? "")} are kept as written; to turn them round, head the column "Last, First".`,
    );
  return { fields, warnings };
}
