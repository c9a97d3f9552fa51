import { parse } from "csv-parse/sync";
import { groupBy, sumOf } from "#domain/lists.ts";
import type { SheetRow } from "#domain/sheets/sheet.ts";
import { headerWeight, knownHeader, type HeadingWeight } from "#domain/sheets/table.ts";
import { collectRows } from "./cells.ts";

/** In a tie the earlier wins: a comma is the likeliest to be part of a cell. */
const SEPARATORS = ["\t", ";", "|", ","];
/** For a file of one column. */
const NO_SEPARATOR = "\x1f";
const SAMPLE_LENGTH = 32_000;

/**
 * Makes every cell well quoted. A relaxed parser would let one stray quote swallow the rows below it;
 * here a quote opens a cell only if another closes it just before a separator.
 */
function mendQuotes(text: string, separator: string): string {
  const pad = `[^\\S\\n${separator}]{0,200}`;
  const end = `${pad}(?=[${separator}\\n]|$)`;
  const proper = `"([^"]*(?:""[^"]*){0,2000})"`;
  const withInnerPairs = `"([^"\\n]*(?:"[^"\\n${separator}]*"[^"\\n]*){1,20})"`;
  const bare = `[^"\\n${separator}]*"[^\\n${separator}]*`;
  const cell = new RegExp(
    `(?<=^|[${separator}\\n])(?:${pad}(?:${proper}|${withInnerPairs})${end}|${bare})`,
    "g",
  );
  return text.replace(cell, (whole, escaped?: string, unescaped?: string) => {
    const content = unescaped?.replaceAll('\\"', '"') ?? whole.replace(/^\s*"(?=[^"]*$)/, "");
    return `"${escaped ?? content.replaceAll('"', '""')}"`;
  });
}

function split(text: string, separator: string, onRow: (line: number, cells: string[]) => void): void {
  let line = 1;
  parse(mendQuotes(text, separator), {
    delimiter: separator,
    record_delimiter: "\n",
    relax_column_count: true,
    on_record(cells: string[]) {
      onRow(line, cells);
      line += 1 + sumOf(cells, (cell) => (cell.includes("\n") ? cell.split("\n").length - 1 : 0));
      return null;
    },
  });
}

/** By the header if one is known, or else by how many rows it cuts alike. */
function separatorOf(text: string, weigh: HeadingWeight): string {
  const sample = text.slice(0, SAMPLE_LENGTH).split("\n", 200).join("\n");
  const tries = SEPARATORS.map((separator) => {
    const rows: SheetRow[] = [];
    split(sample, separator, (line, cells) => {
      if (cells.some((cell) => cell.trim())) rows.push({ line, cells: cells.map((cell) => cell.trim()) });
    });
    const header = knownHeader(rows, weigh);
    const cut = rows.filter(({ cells }) => cells.length > 1);
    const alike = Math.max(
      0,
      ...[...groupBy(cut, ({ cells }) => cells.length).values()].map((each) => each.length),
    );
    const weight = header && header.cells.length > 1 ? headerWeight(header, weigh) : 0;
    const holdsValues = cut.some(({ cells }) =>
      cells.slice(1).some((cell) => /@/.test(cell) || /^[+\d][\d ]{5,}$/.test(cell)),
    );
    // "Berg, Ann" on every line is one column of names.
    const isProse = separator === "," && (header !== undefined || !/,\S/.test(sample));
    const isLikely = weight > 0 || holdsValues || (cut.length * 2 > rows.length && !isProse);
    return { separator, weight, alike, isLikely };
  });
  const [best] = tries
    .filter(({ isLikely }) => isLikely)
    .sort((a, b) => b.weight - a.weight || b.alike - a.alike);
  return best?.separator ?? NO_SEPARATOR;
}

export function readDelimited(whole: string, weigh: HeadingWeight): SheetRow[] {
  const [hint = "", named] = /^"?sep=([,;|\t:~])"?[,;\t ]*(?=\n|$)/i.exec(whole) ?? [];
  // A spreadsheet can write a million empty rows below the last full one.
  let end = whole.length;
  while (end > 0 && " \n\t;,|\0".includes(whole.charAt(end - 1))) end -= 1;
  const lineEnd = whole.indexOf("\n", end);
  const text = whole.slice(hint.length, lineEnd < 0 ? undefined : lineEnd).replaceAll("\0", "");
  const { rows, add } = collectRows();
  split(text, named ?? separatorOf(text, weigh), add);
  return rows;
}
