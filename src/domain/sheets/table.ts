import { sumOf } from "../lists.ts";
import { fold } from "../words.ts";
import { holdsEmail, refuseSize, SHEET_LIMITS, type SheetRow } from "./sheet.ts";

/** From 0 to 1: how surely a cell is a heading of the kind of list that is wanted. */
export type HeadingWeight = (cell: string) => number;

export interface TableRow extends SheetRow {
  /** Why its cells cannot be trusted to stand under their headings. */
  fault?: string;
}

export interface Table {
  header: SheetRow | null;
  rows: TableRow[];
  /** Titles, comments, totals and repeats of the header. */
  skipped: SheetRow[];
  width: number;
}

const filled = ({ cells }: SheetRow): string[] => cells.filter(Boolean);
const widthOf = ({ cells }: SheetRow): number => cells.findLastIndex(Boolean) + 1;
const isFigure = (cell: string): boolean => /\d/.test(cell) && !/\p{L}{4}/u.test(cell);

export function headerWeight(row: SheetRow, weigh: HeadingWeight): number {
  return row.cells.some(holdsEmail) ? 0 : sumOf(new Set(filled(row)), weigh);
}

/** The first of the rows that read most like a header. */
export function knownHeader(rows: SheetRow[], weigh: HeadingWeight): SheetRow | undefined {
  const top = rows.slice(0, SHEET_LIMITS.rowsAboveHeader + 1);
  const weights = top.map((row) => headerWeight(row, weigh));
  const best = Math.max(0, ...weights);
  const at = weights.indexOf(best);
  // One familiar word among the records is chance.
  const isAmongRecords = top.slice(0, at).some((row) => filled(row).length > 1 && row.cells.some(holdsEmail));
  return best === 0 || (best <= 1 && isAmongRecords) ? undefined : top[at];
}

/** A header in words that we do not know: text, over a column of nothing but figures or addresses. */
function unknownHeader(rows: SheetRow[]): SheetRow | undefined {
  const [first, ...below] = rows.slice(0, 30).filter((row) => filled(row).length > 1);
  const isValue = (cell: string): boolean => isFigure(cell) || holdsEmail(cell);
  if (!first || first.cells.some(isValue)) return undefined;
  const headsValues = first.cells.some((cell, column) => {
    const values = below.flatMap(({ cells }) => cells[column] || []);
    return cell !== "" && values.length > 0 && values.every(isValue);
  });
  return headsValues ? first : undefined;
}

const UNITS = "players?|members?|rows?|records?|entries|spillere|spieler|jugadores|joueurs";
const TOTAL = new RegExp(
  `^((grand |sub ?)?totals?|sum|summe|average|count|i alt|antal|gesamt|insgesamt|anzahl)( (de |of )?(${UNITS}))?([ :=(]+\\d[\\d.,]*( (${UNITS}))?\\)?)?:?$|^\\(?\\d+ (${UNITS})( in total)?\\)?$`,
);
const REMARK =
  /^(#+ |\/\/|(exported|generated|printed|created|updated|last updated|page|end of)\b.*(\d|report|list|file|by )|(source|notes?):)/;
const TITLE =
  /\b((19|20)\d\d|list|roster|league|club|poker|tournament|export|report|players|members?$)\b|liste\b|:$/;

function isAside(row: SheetRow): boolean {
  const cells = filled(row);
  const [first = "", ...rest] = cells;
  // A ruled line, the fence round pasted text, or a row of hints such as "(optional)".
  if (cells.every((cell) => /^[-=_*+:| ]{3,}$|^```\w*$|^[([][^()[\]]{1,12}[)\]]$/.test(cell))) return true;
  if (cells.some(holdsEmail) || first.length > 200) return false;
  const words = fold(first);
  return (
    (TOTAL.test(words) && rest.every(isFigure)) ||
    (REMARK.test(words) && (rest.length === 0 || /^[#/]/.test(words)))
  );
}

/** Finds the records among all that people put around them. `headerLine` overrules the search; null says that there is none. */
export function findTable(all: SheetRow[], weigh: HeadingWeight, headerLine?: number | null): Table {
  const header =
    (headerLine === undefined
      ? (knownHeader(all, weigh) ?? unknownHeader(all))
      : all.find(({ line }) => line === headerLine)) ?? null;
  const isTitle = (row: SheetRow): boolean =>
    isAside(row) || (filled(row).length === 1 && TITLE.test(fold(filled(row).join(""))));
  const start = header
    ? all.indexOf(header) + 1
    : headerLine === null
      ? 0
      : Math.max(
          0,
          all.findIndex((row) => !isTitle(row)),
        );
  const skipped = all.slice(0, start).filter((row) => row !== header);
  const body = all.slice(start);

  const spelling = (row: SheetRow): string => row.cells.slice(0, widthOf(row)).join("\t").toLowerCase();
  const headings = header && spelling(header);
  const headed = header?.cells.length ?? Infinity;
  // Where most rows are wider than the header, a heading is missing; where a few are, their cells have slipped.
  const hasBareColumn = body.filter((row) => widthOf(row) > headed).length > Math.max(1, body.length / 2);
  const rows: TableRow[] = [];
  let otherHeader: SheetRow | undefined;
  for (const row of body) {
    const isRepeat = spelling(row) === headings;
    if (isRepeat || headerWeight(row, weigh) >= 2) {
      otherHeader = isRepeat || !header ? undefined : row;
      skipped.push(row);
    } else if (isAside(row)) skipped.push(row);
    else if (otherHeader)
      rows.push({
        ...row,
        fault: `It stands under other headings, on line ${otherHeader.line}; import that part as a file of its own.`,
      });
    else if (widthOf(row) > headed && !hasBareColumn)
      rows.push({
        ...row,
        fault: "It has more cells than the header; put quotes round a cell that holds the separator.",
      });
    else rows.push(row);
  }
  if (rows.length > SHEET_LIMITS.rows) refuseSize(SHEET_LIMITS.rows, "rows");
  const width = rows.reduce(
    (most, row) => (row.fault ? most : Math.max(most, widthOf(row))),
    header ? widthOf(header) : 0,
  );
  return { header, rows, skipped, width };
}
