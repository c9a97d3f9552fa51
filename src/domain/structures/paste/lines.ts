import { isStake, type Field } from "./cells.ts";
import type { Meaning } from "./headings.ts";
import { isGame, isWords, labelled, namesBreak, splitPlain } from "./phrases.ts";
import type { Line } from "./table.ts";
import { isChips, isNone, splitStakes } from "./values.ts";

export interface SortedLine extends Line {
  kind: "round" | "break" | "other";
  text: string;
  /** Cells that named their own field, taken out of `cells`. */
  named: [Field, string][];
}

export function holdsStakes(meaning: Meaning | undefined): boolean {
  return meaning !== undefined && (isStake(meaning) || meaning === "blinds" || meaning === "limits");
}

export function underHeadings(line: Line, meanings: Meaning[], isPlain: boolean): SortedLine {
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

export function withoutHeadings(line: Line, isPlain: boolean, groupsBySpace: boolean): SortedLine {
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
