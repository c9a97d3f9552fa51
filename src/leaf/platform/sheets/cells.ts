import { figure, refuseFile, refuseSize, SHEET_LIMITS, type SheetRow } from "#domain/sheets/sheet.ts";

/** What the person saw in the cell: no padding, nothing invisible, and none of the tricks that keep a number as text. */
function tidy(cell: string): string {
  return cell
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .replace(/[^\S\n]+/g, " ")
    .trim()
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[=+\-@(\d\uff1d\uff0b\uff0d\uff20])/, "");
}

/** Gathers a sheet's rows within the limits, leaving out the empty ones. */
export function collectRows(): { rows: SheetRow[]; add: (line: number, cells: string[]) => void } {
  const rows: SheetRow[] = [];
  let cellCount = 0;
  return {
    rows,
    add(line, raw) {
      if (line > SHEET_LIMITS.lines) refuseSize(SHEET_LIMITS.lines, "lines");
      if (raw.some((cell) => cell.length > SHEET_LIMITS.cellLength))
        refuseFile(
          `Line ${line} has a cell of more than ${figure(SHEET_LIMITS.cellLength)} characters; shorten it.`,
        );
      const cells = raw.map((cell) => cell && tidy(cell));
      const width = cells.findLastIndex(Boolean) + 1;
      if (width > SHEET_LIMITS.columns) refuseSize(SHEET_LIMITS.columns, "columns");
      cellCount += width;
      if (cellCount > SHEET_LIMITS.cells) refuseSize(SHEET_LIMITS.cells, "cells");
      if (width > 0) rows.push({ line, cells: cells.slice(0, SHEET_LIMITS.columns) });
    },
  };
}
