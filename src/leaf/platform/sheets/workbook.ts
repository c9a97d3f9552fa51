import { unzipSync, zipSync, type Unzipped } from "fflate";
import readXlsx from "read-excel-file/universal";
import { Refusal } from "#domain/refusal.ts";
import { refuseFile, refuseSize, SHEET_LIMITS, type Sheet } from "#domain/sheets/sheet.ts";
import { collectRows } from "./cells.ts";
import { refuseOtherArchive } from "./other-files.ts";

const WORKBOOK = "xl/workbook.xml";
const EXCEL_ROWS = 1_048_576;

const textOf = (part: Uint8Array): string =>
  Buffer.from(part.buffer, part.byteOffset, part.length).toString("latin1");

/** No part grows past the size that the archive declares for it, so their sum bounds the memory. */
function unpack(bytes: Uint8Array): Unzipped {
  const names: string[] = [];
  let total = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      names.push(name);
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > SHEET_LIMITS.unpackedBytes)
        refuseFile(
          `The workbook unpacks to more than ${SHEET_LIMITS.unpackedBytes / 2 ** 20} MB; save the one sheet as CSV.`,
        );
      return true;
    },
  });
  return WORKBOOK in parts ? parts : refuseOtherArchive(names);
}

/** The library fills each sheet out to a rectangle, so one far-off cell could take all the memory. */
function checkExtent(parts: Unzipped): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 0];
    for (const [tag, kind, letters = "", digits] of textOf(part).matchAll(
      /<(?:\w+:)?(c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*>(?:<\/)?/g,
    )) {
      if (Number(digits) > EXCEL_ROWS) refuseSize(SHEET_LIMITS.lines, "lines");
      if (/(\/>|<\/)$/.test(tag)) continue;
      if (kind === "c")
        columns = Math.max(
          columns,
          Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
        );
      if (kind === "c") rows = Math.max(rows, Number(digits));
    }
    if (columns > SHEET_LIMITS.columns) refuseSize(SHEET_LIMITS.columns, "columns");
    cells += rows * columns;
    if (cells > SHEET_LIMITS.cells) refuseSize(SHEET_LIMITS.cells, "cells");
  }
}

function cellText(value: unknown): string {
  if (value instanceof Date)
    return Number.isNaN(value.getTime())
      ? ""
      : value
          .toISOString()
          .replace(/T00:00:00\.000Z$|\.\d+Z$/, "")
          .replace("T", " ");
  // Excel shows 15 digits; the rest is noise from binary fractions.
  if (typeof value === "number")
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  return typeof value === "boolean" ? String(value).toUpperCase() : typeof value === "string" ? value : "";
}

/** The sheets that Excel shows, in its order. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    checkExtent(parts);
    const tags = textOf(parts[WORKBOOK] ?? new Uint8Array()).match(/<(?:\w+:)?sheet\s[^<>]*>/g) ?? [];
    // Packed again, so that the library sees only what has been checked.
    const sheets: { sheet: string; data?: unknown[][] }[] = await readXlsx(
      zipSync(parts, { level: 0 }).buffer,
    );
    // A sheet with no grid, such as a chart, comes with no data, whatever the library's types say.
    return sheets
      .filter((_, at) => !/\sstate=["'](hidden|veryHidden)/.test(tags[at] ?? ""))
      .map(({ sheet, data = [] }) => {
        const { rows, add } = collectRows();
        for (const [at, cells] of data.entries())
          if (cells.some((cell) => cell !== null)) add(at + 1, cells.map(cellText));
        return { name: sheet, rows, warnings: [] };
      });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuseFile("The workbook is damaged or cut short; open it in a spreadsheet and save it again.");
  }
}
