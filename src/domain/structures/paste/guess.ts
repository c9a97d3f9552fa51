import { range } from "../../lists.ts";
import type { Meaning } from "./headings.ts";
import type { SortedLine } from "./lines.ts";
import { isGame, isLevelName, isWords } from "./phrases.ts";
import { isChips, isNone, readChips, splitStakes } from "./values.ts";

export function amountOf(text: string | undefined): number {
  const reading = readChips(text ?? "");
  return "value" in reading ? reading.value : NaN;
}

/** Minutes since midnight. */
export function timeOfDay(text: string): number | undefined {
  const [, hours, minutes, half] = /^(\d\d?)(?::(\d\d)(?::00)?)? ?([ap]m)?$/i.exec(text) ?? [];
  if (!hours || !(minutes ?? half) || Number(hours) > 23) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes ?? 0);
}

export function areStartTimes(column: string[]): boolean {
  const times = column.map(timeOfDay);
  const steps = times.slice(1).map((time, index) => ((time ?? NaN) - (times[index] ?? NaN) + 1440) % 720);
  return (
    steps.length > 0 &&
    steps.every((step) => step > 0 && step <= 240) &&
    (steps.length > 1 || column.some((cell) => /m$/i.test(cell)))
  );
}

export function areLevelNumbers(column: string[]): boolean {
  if (column.some(isLevelName)) return true;
  const numbers = column.map((cell) => Number(cell.replace(/[.)]$/, "")));
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? NaN));
  // A break may have had a number of its own.
  return steps.length > 0
    ? steps[0] === 1 && steps.every((step) => step === 1 || step === 2)
    : numbers[0] === 1;
}

export function guessMeanings(rounds: SortedLine[]): Meaning[] {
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
