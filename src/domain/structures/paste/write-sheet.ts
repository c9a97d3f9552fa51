import { cellText, COLUMNS, FIELDS, isStake, type Field, type SheetRow } from "./cells.ts";
import { writeTable } from "./table.ts";

const ALWAYS: Field[] = ["smallBlind", "bigBlind", "ante", "bbAnte", "length", "colorUp"];

/** The whole structure under its headings, as text that `readSheet` reads back. */
export function writeSheet(rows: readonly SheetRow[]): string {
  const isUsed = (field: Field): boolean => rows.some((row) => cellText(row, field) !== "");
  const hasStud = rows.some(({ level }) => level.stud);
  const fields = FIELDS.filter(
    (field) => ALWAYS.includes(field) || isUsed(field) || (hasStud && field === "studAnte"),
  );
  let number = 0;
  return writeTable([
    ["Level", ...fields.map((field) => COLUMNS[field].label)],
    ...rows.map((row) => [
      row.level.levelType === "break" ? "Break" : String(++number),
      ...fields.map((field) => cellText(row, field)),
    ]),
  ]);
}

/** Some cells alone. A break is named in the first of them, if that is one that a break lacks. */
export function writeBlock(rows: readonly SheetRow[], fields: readonly Field[]): string {
  return writeTable(
    rows.map((row) =>
      fields.map((field, index) =>
        row.level.levelType === "break" && index === 0 && isStake(field) ? "Break" : cellText(row, field),
      ),
    ),
  );
}
