import { Refusal } from "../refusal.ts";

export interface SheetRow {
  /** From 1, as an editor or a spreadsheet shows it. A row that spans lines has its first. */
  line: number;
  cells: string[];
}

/** A text file, or one sheet of a workbook: the rows that hold something. */
export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  rows: SheetRow[];
  /** What the reader had to assume. */
  warnings: string[];
}

export const SHEET_LIMITS = {
  fileBytes: 20 * 1024 * 1024,
  unpackedBytes: 128 * 1024 * 1024,
  /** Below the header. */
  rows: 100_000,
  /** Empty ones too. */
  lines: 250_000,
  columns: 200,
  cells: 5_000_000,
  /** Excel's own limit. */
  cellLength: 32_767,
  /** How far down the header may stand. */
  rowsAboveHeader: 50,
};

export const figure = (count: number): string => count.toLocaleString("en");

/** One sentence, which says what to do. */
export function refuseFile(sentence: string): never {
  throw new Refusal("invalid", "unreadable_file", sentence);
}

export function refuseSize(limit: number, things: string): never {
  refuseFile(`The file has more than ${figure(limit)} ${things}; split it, or take out what is not needed.`);
}

/** "A", "B", ... "AA", from 0. */
export function columnLetter(index: number): string {
  return (
    (index < 26 ? "" : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

/** A cell as a message quotes it: short, on one line, and harmless in a terminal. */
export function quoted(cell: string): string {
  const letters = Array.from(cell.slice(0, 100).replace(/[\s\p{Cc}]+/gu, " "));
  return `"${letters.slice(0, 40).join("")}${letters.length > 40 ? "…" : ""}"`;
}

export const holdsEmail = (cell: string): boolean => /[^\s@]@[^\s@]+\.\p{L}{2}/u.test(cell);
