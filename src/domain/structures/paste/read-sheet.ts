import { counted } from "../../words.ts";
import { MAX_LEVELS } from "../levels.ts";
import type { SheetRow } from "./cells.ts";
import { amountOf } from "./guess.ts";
import type { Meaning } from "./headings.ts";
import { layOut } from "./layout.ts";
import type { SortedLine } from "./lines.ts";
import { readRows, type Remark, type Say } from "./read-rows.ts";
import { roundTexts } from "./rows.ts";
import { splitTable, type Table } from "./table.ts";

const MAX_PASTE_CHARACTERS = 250_000;
const MAX_LINES = 2000;
const MAX_LINE_CHARACTERS = 2000;

export interface PastedSheet {
  rows: SheetRow[];
  columns: { heading: string | undefined; sample: string; meaning: Meaning }[];
  remarks: Remark[];
}

interface Options {
  /** For levels that give no length. */
  levelSeconds?: number;
  /** What the director says that a column holds, by its index. */
  meanings?: Readonly<Record<number, Meaning>>;
}

/** The text in cells, or the limit that it breaks. */
export function boundedTable(text: string): Table | string {
  if (text.length > MAX_PASTE_CHARACTERS) return "The text is longer than 250,000 characters.";
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MAX_LINES) return "The text has more than 2,000 lines.";
  const table = splitTable(text);
  const long = table.lines.find(({ cells }) => cells.join().length > MAX_LINE_CHARACTERS);
  return long ? `Line ${long.number} is longer than 2,000 characters.` : table;
}

/** Sheets often say "Ante" for a big blind ante: no table antes a whole big blind each. */
function findBigBlindAnte(rounds: SortedLine[], meanings: Meaning[]): boolean {
  const antes = rounds
    .map((line) => roundTexts(line, meanings).texts)
    .filter(({ ante }) => amountOf(ante) > 0);
  const equal = antes.filter(({ ante, bigBlind }) => amountOf(ante) === amountOf(bigBlind));
  return !meanings.includes("bbAnte") && equal.length * 2 > antes.length;
}

/** Reads a structure sheet as people paste it. Whatever it assumes or leaves out is among the remarks. */
export function readSheet(
  text: string,
  { levelSeconds = 1200, meanings: chosen = {} }: Options = {},
): PastedSheet {
  const remarks = new Map<string, Remark>();
  const say: Say = (kind, message, line) => {
    const remark = remarks.get(message) ?? { kind, message, lines: [] };
    if (line) remark.lines.push(line);
    remarks.set(message, remark);
  };
  const refused = (message: string): PastedSheet => ({
    rows: [],
    columns: [],
    remarks: [{ kind: "fault", message, lines: [] }],
  });
  const table = boundedTable(text);
  if (typeof table === "string") return refused(table);

  const layout = layOut(table);
  const { headings, lines } = layout;
  const meanings = layout.meanings.map((meaning, index) => chosen[index] ?? meaning);
  const rounds = lines.filter(({ kind }) => kind === "round");
  if (rounds.length === 0)
    return refused("No levels found. Each needs a line of its own, such as 100/200 20 min.");

  const isBigBlindAnte = !Object.values(chosen).includes("ante") && findBigBlindAnte(rounds, meanings);
  if (isBigBlindAnte) say("note", "The ante equals the big blind, so it is read as a big blind ante.");
  const columns = meanings.map((meaning, index) => ({
    heading: headings?.[index],
    sample: rounds
      .map(({ cells }) => cells[index])
      .filter(Boolean)
      .slice(0, 3)
      .join(", "),
    meaning: isBigBlindAnte && meaning === "ante" ? "bbAnte" : meaning,
  }));
  if (!headings && columns.filter(({ sample, meaning }) => sample && meaning !== "number").length > 1)
    say("note", "There are no headings, so check what each column holds.");
  for (const { heading, sample, meaning } of columns)
    if (meaning === "ignored" && sample) say("note", `Left out: the column "${heading || sample}".`);
  if (table.isPlain) {
    const usual = headings?.length ?? Math.max(...rounds.map(({ cells }) => cells.length));
    for (const { cells, number } of rounds)
      if (cells.length < usual && meanings.slice(cells.length).some((meaning) => meaning !== "notes"))
        say("note", "Fewer values than columns: they fill from the left.", number);
  }

  const rows = readRows({ ...layout, meanings }, isBigBlindAnte, levelSeconds, say);
  if (rows.length > MAX_LEVELS)
    return refused(`The text has ${counted(rows.length, "row")}; a structure holds ${MAX_LEVELS}.`);
  return { rows, columns, remarks: [...remarks.values()] };
}
