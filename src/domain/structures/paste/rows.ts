import { blankLevel, withCell, type Field, type SheetRow } from "./cells.ts";
import type { Meaning } from "./headings.ts";
import { holdsStakes, type SortedLine } from "./lines.ts";
import { labelled, namesBreak, readBreak } from "./phrases.ts";
import { isNone, splitStakes } from "./values.ts";

/** A line's text by field, before any of it is read as a number. */
export type Texts = Partial<Record<Field, string>>;

function joined(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** `spare` is what stood in no column, or in one already filled. */
export function roundTexts(
  line: SortedLine,
  meanings: readonly Meaning[],
): { texts: Texts; spare: string[] } {
  const texts: Texts = {};
  const spare: string[] = [];
  const put = (field: Field, text: string): void => {
    const parts = field === "smallBlind" || field === "smallBet" ? splitStakes(text) : undefined;
    if (parts) {
      const fields: Field[] = field === "smallBet" ? [field, "bigBet"] : [field, "bigBlind", "ante"];
      parts.forEach((part, index) => (fields[index] ? put(fields[index], part) : spare.push(part)));
    } else if (field === "notes") texts.notes = joined(texts.notes, text);
    else if (texts[field] === undefined) texts[field] = text;
    else spare.push(text);
  };
  for (const [field, text] of line.named) put(field, text);
  line.cells.forEach((cell, index) => {
    const meaning = meanings[index];
    if (meaning === "notes" || meaning === "game" ? cell === "" : isNone(cell)) return;
    if (meaning === undefined) spare.push(cell);
    else if (meaning === "blinds") put("smallBlind", cell);
    else if (meaning === "limits") put("smallBet", cell);
    else if (meaning === "colorUp") put(meaning, readBreak(cell).chip ?? cell);
    else if (meaning !== "number" && meaning !== "start" && meaning !== "ignored") put(meaning, cell);
  });
  // In a mixed sheet one "Ante" column serves both kinds of game.
  if (texts.studAnte && !meanings.includes("ante") && !texts.bringIn && !texts.completion)
    [texts.ante, texts.studAnte] = [texts.studAnte, undefined];
  return { texts, spare };
}

export function breakTexts(
  line: SortedLine,
  meanings: readonly Meaning[],
): { texts: Texts; isBreak: boolean } {
  const texts: Texts = {};
  const words: string[] = [];
  const isNamedOutsideNotes = line.cells.some(
    (cell, index) => meanings[index] !== "notes" && namesBreak(cell),
  );
  line.cells.forEach((cell, index) => {
    const meaning = meanings[index];
    if (meaning === "notes" && cell !== "" && isNamedOutsideNotes && line.cells.length > 1)
      texts.notes = joined(texts.notes, cell);
    else if (isNone(cell) || words.includes(cell)) return;
    else if (namesBreak(cell)) words.push(cell);
    else if (meaning === "length" || meaning === "colorUp") texts[meaning] = cell;
    else if (meaning === "number" || meaning === "start" || (holdsStakes(meaning) && cell === "0")) return;
    // A bare number must not pass for the chip named before it.
    else words.push(labelled(cell) || !/^\d+$/.test(cell) ? cell : `; ${cell}`);
  });
  const read = readBreak(words.join(" "));
  return {
    isBreak: read.isBreak || texts.length !== undefined,
    texts: {
      length: texts.length ?? read.length,
      colorUp: texts.colorUp ?? read.chip,
      notes: joined(read.notes, texts.notes),
    },
  };
}

export function rowOf(levelType: "round" | "break", texts: Texts, seconds: number): SheetRow {
  let row: SheetRow = { level: blankLevel(levelType, seconds), unread: {} };
  for (const [field, text] of Object.entries<string | undefined>(texts))
    if (text) row = withCell(row, field as Field, text);
  return row;
}
