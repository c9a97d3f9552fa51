import { isHeading } from "./headings.ts";
import { tidy } from "./values.ts";

export interface Line {
  /** From 1, as in the text box. */
  number: number;
  cells: string[];
}

export interface Table {
  lines: Line[];
  /** Nothing but spaces parts the columns, so each line is still one cell. */
  isPlain: boolean;
}

function splitBy(text: string, mark: string): Line[] {
  // A quote that is never closed is text.
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${mark}\\n]*))([${mark}\\n]|$)`, "y");
  const lines: Line[] = [];
  let line: Line = { number: 1, cells: [] };
  let number = 1;
  for (let match = cell.exec(text); match; match = cell.exec(text)) {
    const [whole, quoted, bare = "", end] = match;
    line.cells.push(tidy(quoted?.replaceAll('""', '"') ?? bare).replace(/^'(?=['=+\-@])/, ""));
    number += whole.split("\n").length - 1;
    if (end === mark) continue;
    lines.push(line);
    if (end === "") break;
    line = { number, cells: [] };
  }
  return lines;
}

/** Commas that cannot be grouping thousands. */
const CSV = /\d,\d{1,2}(?:,|$)|\d{4},\d|,,|",|,"|^\d+(?:,\d+){2,}$/;

function delimiterOf(text: string): string | undefined {
  const lines = text.split("\n");
  const figures = lines.filter((line) => /\d/.test(line));
  const isUsual = (mark: string): boolean =>
    figures.filter((line) => line.includes(mark)).length * 2 >= Math.max(1, figures.length);
  const marks = ["\t", ";", "|", ","];
  const heads = (mark: string): boolean =>
    lines.slice(0, 30).some((line) => line.includes(mark) && isHeading(line.split(mark).map(tidy)));
  return (
    marks.find(heads) ??
    marks.find((mark) => isUsual(mark) && (mark !== "," || figures.some((line) => CSV.test(line)))) ??
    (text.includes("\t") ? "\t" : undefined)
  );
}

/** Every line of the text, empty ones too, cut into cells. */
export function splitTable(pasted: string): Table {
  const text = pasted
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "")
    // A space that cannot break only ever groups thousands.
    .replace(/(?<=\d)[\u00a0\u202f\u2009](?=\d{3}(?!\d))/g, "'");
  const mark = delimiterOf(text);
  return { lines: splitBy(text, mark ?? "\t"), isPlain: mark === undefined };
}

/** Tab-separated text in which a spreadsheet finds no formula. */
export function writeTable(rows: readonly (readonly string[])[]): string {
  const safe = (text: string): string => {
    const inert = text.replace(/^(?=['=+\-@])/, "'");
    return /["\t\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  return rows.map((cells) => cells.map(safe).join("\t")).join("\n");
}
