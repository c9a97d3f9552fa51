import { range } from "../../lists.ts";
import { isStake, type Field } from "./cells.ts";
import { isHeading, meaningOf, splitHeadings, type Meaning } from "./headings.ts";
import { isGame, isLevelName, isWords, labelled, namesBreak, splitPlain } from "./phrases.ts";
import type { Line, Table } from "./table.ts";
import { isChips, isNone, readChips, splitStakes } from "./values.ts";

export interface SortedLine extends Line {
  kind: "round" | "break" | "other";
  text: string;
  /** Cells that named their own field, taken out of `cells`. */
  named: [Field, string][];
}

export interface Layout {
  headings: string[] | undefined;
  meanings: Meaning[];
  lines: SortedLine[];
}

export function holdsStakes(meaning: Meaning | undefined): boolean {
  return meaning !== undefined && (isStake(meaning) || meaning === "blinds" || meaning === "limits");
}

export function amountOf(text: string | undefined): number {
  const reading = readChips(text ?? "");
  return "value" in reading ? reading.value : NaN;
}

function underHeadings(line: Line, meanings: Meaning[], isPlain: boolean): SortedLine {
  const text = line.cells.filter(Boolean).join(" ");
  const cells = isPlain ? splitPlain(text, false) : line.cells;
  const stakes = cells.filter((cell, index) => holdsStakes(meanings[index]) && !isNone(cell));
  const isAside = (index: number): boolean =>
    ["notes", "game", "colorUp", undefined].includes(meanings[index]);
  const hasAmounts = stakes.some((cell) => isChips(cell) || splitStakes(cell));
  const isBreak = cells.some((cell, index) => namesBreak(cell) && !(isAside(index) && hasAmounts));
  const isProse =
    isWords(cells.find(Boolean) ?? "") && (isPlain ? !isGame(text) : stakes.length < 2 && !hasAmounts);
  const isRound = stakes.length > 0 && !isProse && !/^(?:totals?|sum)\b/i.test(text);
  if (isBreak) return { ...line, cells: isPlain ? line.cells : cells, text, named: [], kind: "break" };
  return { ...line, cells, text, named: [], kind: isRound ? "round" : "other" };
}

function withoutHeadings(line: Line, isPlain: boolean, groupsBySpace: boolean): SortedLine {
  const text = line.cells.filter(Boolean).join(" ");
  const all = isPlain ? splitPlain(text, groupsBySpace) : line.cells;
  const sorted: SortedLine = { ...line, text, named: [], kind: "other" };
  const cells: string[] = [];
  let amounts = 0;
  for (const cell of all) {
    if (amounts < 2 && namesBreak(cell)) return { ...sorted, named: [], kind: "break" };
    if (amounts === 0 && isWords(cell) && !isGame(cell))
      return namesBreak(text) ? { ...sorted, kind: "break" } : sorted;
    const words: [Field, string] | undefined = isWords(cell)
      ? [isGame(cell) ? "game" : "notes", cell]
      : undefined;
    // In a table, words keep their column, so that a mistyped amount is reported where it stands.
    const named = labelled(cell) ?? (isPlain ? words : undefined);
    const amount = named ? (isStake(named[0]) ? named[1] : "") : cell;
    amounts += splitStakes(amount)?.length ?? Number(isChips(amount));
    // Times stay too: only their column shows whether they are lengths or times of day.
    if (named && !named[1].includes(":")) {
      sorted.named.push(named);
      if (!isPlain) cells.push("");
    } else cells.push(cell);
  }
  return { ...sorted, cells, kind: amounts >= 2 ? "round" : "other" };
}

/** Minutes since midnight. */
export function timeOfDay(text: string): number | undefined {
  const [, hours, minutes, half] = /^(\d\d?)(?::(\d\d)(?::00)?)? ?([ap]m)?$/i.exec(text) ?? [];
  if (!hours || !(minutes ?? half) || Number(hours) > 23) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes ?? 0);
}

function areStartTimes(column: string[]): boolean {
  const times = column.map(timeOfDay);
  const steps = times.slice(1).map((time, index) => ((time ?? NaN) - (times[index] ?? NaN) + 1440) % 720);
  return (
    steps.length > 0 &&
    steps.every((step) => step > 0 && step <= 240) &&
    (steps.length > 1 || column.some((cell) => /m$/i.test(cell)))
  );
}

function areLevelNumbers(column: string[]): boolean {
  if (column.some(isLevelName)) return true;
  const numbers = column.map((cell) => Number(cell.replace(/[.)]$/, "")));
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? NaN));
  // A break may have had a number of its own.
  return steps.length > 0
    ? steps[0] === 1 && steps.every((step) => step === 1 || step === 2)
    : numbers[0] === 1;
}

function guessMeanings(rounds: SortedLine[]): Meaning[] {
  const width = Math.max(0, ...rounds.map(({ cells }) => cells.length));
  const columns = range(0, width - 1).map((index) => rounds.map(({ cells }) => cells[index] ?? ""));
  const taken = new Set<Meaning>(rounds.flatMap(({ named }) => named.map(([field]) => field)));
  if (rounds.some(({ named }) => named.some(([field, text]) => field === "smallBlind" && splitStakes(text))))
    taken.add("bigBlind");
  const guess = (column: string[], index: number): Meaning => {
    const filled = column.filter((cell) => !isNone(cell));
    const most = (test: (cell: string) => unknown): boolean => filled.filter(test).length * 2 > filled.length;
    const amountsAfter = rounds[0]?.cells
      .slice(index + 1)
      .flatMap((cell) => splitStakes(cell) ?? (isChips(cell) ? cell : []));
    if (filled.length === 0) return "ignored";
    if (
      !taken.has("number") &&
      areLevelNumbers(column) &&
      (taken.has("bigBlind") ||
        column.some(isLevelName) ||
        (!taken.has("smallBlind") && Number(amountsAfter?.length) >= 2))
    )
      return "number";
    if (areStartTimes(column)) return "start";
    if (most((cell) => cell.includes(":") && !isWords(cell)))
      return taken.has("length") ? "ignored" : "length";
    if (most(isWords)) return most(isGame) ? "game" : "notes";
    if (most(splitStakes)) return taken.has("bigBlind") ? "limits" : "blinds";
    const amounts = column.map(amountOf);
    const first = amounts[0] ?? 0;
    // Lengths are small and hold steady; antes start at nothing or grow.
    const isLength =
      !taken.has("length") && amounts.every((amount) => amount > 0 && amount <= Math.min(180, first * 1.5));
    const isBeforeBlinds = rounds.length > 2 && Number(amountsAfter?.length) >= 2;
    if (!taken.has("smallBlind")) return isLength && isBeforeBlinds ? "length" : "smallBlind";
    if (!taken.has("bigBlind")) return "bigBlind";
    if (isLength) return "length";
    return (["ante", "bbAnte"] as const).find((field) => !taken.has(field)) ?? "ignored";
  };
  return columns.map((column, index) => {
    const meaning = guess(column, index);
    taken.add(meaning);
    if (meaning === "blinds") taken.add("smallBlind").add("bigBlind");
    return meaning;
  });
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
