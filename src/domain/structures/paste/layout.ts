import { areLevelNumbers, areStartTimes, guessMeanings } from "./guess.ts";
import { isHeading, meaningOf, splitHeadings, type Meaning } from "./headings.ts";
import { underHeadings, withoutHeadings, type SortedLine } from "./lines.ts";
import type { Line, Table } from "./table.ts";
import { isChips } from "./values.ts";

export interface Layout {
  headings: string[] | undefined;
  meanings: Meaning[];
  lines: SortedLine[];
}

function readMeanings(headings: string[]): Meaning[] {
  const meanings = headings.map((heading) => meaningOf(heading) ?? "ignored");
  const isStud = meanings.includes("bringIn") || meanings.includes("completion");
  const ante = meanings.lastIndexOf("ante");
  if (isStud && ante >= 0 && !meanings.includes("studAnte")) meanings[ante] = "studAnte";
  // One heading over two columns.
  const blinds = meanings.indexOf("blinds");
  if (blinds >= 0 && ["", headings[blinds]].includes(headings[blinds + 1])) meanings[blinds + 1] = "bigBlind";
  return meanings;
}

/** Finds the heading row, tells levels from breaks and titles, and works out what each column holds. */
export function layOut({ lines: all, isPlain }: Table): Layout {
  const filled = all.filter(({ cells }) => cells.some((cell) => /[\p{L}\d]/u.test(cell)));
  const headingsOf = ({ cells }: Line): string[] => (isPlain ? splitHeadings(cells[0] ?? "") : cells);
  const isTitle = (cells: string[]): boolean =>
    isPlain && cells.filter(meaningOf).length * 3 <= cells.length * 2;
  const candidates = filled.filter((line) => {
    if (line.cells.some((cell) => /\d{2}/.test(cell) && (isPlain || isChips(cell)))) return false;
    const cells = headingsOf(line);
    return isHeading(cells) && !isTitle(cells);
  });
  const known = (line: Line): number => headingsOf(line).filter(meaningOf).length;
  const head = candidates.toSorted((a, b) => known(b) - known(a))[0];
  const lines = filled.filter((line) => line.cells.join() !== head?.cells.join());

  // A lone "Blinds" over lines of several amounts is a title.
  if (!head || known(head) === 1) {
    const groupsBySpace = lines.some(({ cells }) => /\d 000\b/.test(cells[0] ?? ""));
    const sorted = lines.map((line) => withoutHeadings(line, isPlain, groupsBySpace));
    const meanings = guessMeanings(sorted.filter(({ kind }) => kind === "round"));
    if (!head || meanings.length > 0) return { headings: undefined, meanings, lines: sorted };
  }
  const headings = headingsOf(head);
  const meanings = readMeanings(headings);
  const sorted = lines.map((line) => {
    const under = underHeadings(line, meanings, isPlain);
    return line.number < head.number ? { ...under, kind: "other" as const } : under;
  });
  const rounds = sorted.filter(({ kind }) => kind === "round");
  meanings.forEach((meaning, index) => {
    const column = rounds.map(({ cells }) => cells[index] ?? "");
    if (meaning === "length" && /time/i.test(headings[index] ?? "") && areStartTimes(column))
      meanings[index] = "start";
    else if (meaning === "ignored" && !headings[index] && areLevelNumbers(column)) meanings[index] = "number";
    else if (!["number", "start", "notes"].includes(meaning) && meanings.indexOf(meaning) < index)
      meanings[index] = "ignored";
  });
  return { headings, meanings, lines: sorted };
}
