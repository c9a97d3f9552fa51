import { stringify } from "csv-stringify/sync";
import type { ExportOptions } from "#contract/exports.ts";
import type { ReportColumn } from "#domain/exports/reports.ts";
import { decimalText } from "#domain/money/currency.ts";
import type { Cell, Sheet, SheetRow } from "./sheet.ts";

/** Excel splits at semicolons wherever decimals have a comma. */
export const separatorFor = (locale: string): NonNullable<ExportOptions["separator"]> =>
  (0.5).toLocaleString(locale).includes(",") ? "semicolon" : "comma";

/** A spreadsheet would run the first as a formula, and drop the zeros or digits of the others. */
const NOT_PLAIN_TEXT = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r]|^0\d+$|^\d{12,}$/;

const asText = (text: string): string => (NOT_PLAIN_TEXT.test(text) ? `'${text}` : text);

export function csvOf(
  sheet: Sheet,
  columns: ReportColumn[],
  separator: NonNullable<ExportOptions["separator"]>,
): string {
  const clock = new Intl.DateTimeFormat("sv-SE", {
    timeZone: sheet.timeZone,
    dateStyle: "short",
    timeStyle: "medium",
  });
  const figure = (digits: string): string => (separator === "semicolon" ? digits.replace(".", ",") : digits);

  function written(cell: Cell, { kind }: ReportColumn, row: SheetRow): string {
    if (cell === null || cell === undefined) return "";
    if (typeof cell === "string") return kind === "time" ? clock.format(Date.parse(cell)) : asText(cell);
    return figure(
      kind === "money" ? decimalText(cell, (row.currency ?? sheet.currency).exponent) : String(cell),
    );
  }

  const rows = sheet.rows.map((row) => columns.map((column) => written(row.cells[column.id], column, row)));
  return stringify([columns.map(({ label }) => asText(label)), ...rows], {
    // Without the mark, Excel reads UTF-8 in the computer's own alphabet.
    bom: true,
    record_delimiter: "windows",
    delimiter: separator === "semicolon" ? ";" : ",",
    // Either separator, or an Excel set for the other would cut a name in two and run its second half.
    quoted_match: /[\r\n\t;]|,(?!\d+$)/,
  });
}
