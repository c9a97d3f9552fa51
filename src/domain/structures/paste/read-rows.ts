import { levelFaults } from "./faults.ts";
import { COLUMNS, FIELDS, withCell, type SheetRow } from "./cells.ts";
import { amountOf, timeOfDay } from "./guess.ts";
import type { Layout } from "./layout.ts";
import type { SortedLine } from "./lines.ts";
import { readBreak } from "./phrases.ts";
import { breakTexts, roundTexts, rowOf, type Texts } from "./rows.ts";
import { readLength, writeLength } from "./values.ts";

export const BREAK_SECONDS = 600;

export interface Remark {
  /** A fault needs mending; a note says what was assumed or left out. */
  kind: "fault" | "note";
  /** The lines of the text that it is about; none for the whole sheet. */
  lines: number[];
  message: string;
}

export type Say = (kind: Remark["kind"], message: string, line?: number) => void;

function completeStakes(texts: Texts, say: (message: string) => void): void {
  if (texts.bringIn && !texts.completion && texts.smallBet) {
    texts.completion = texts.smallBet;
    say("No completion is given, so it is the small bet.");
  }
  if (amountOf(texts.smallBet) > 0 && !texts.bigBlind && !texts.smallBlind && !texts.completion) {
    texts.bigBlind = texts.smallBet;
    texts.smallBlind = String(Math.floor(amountOf(texts.smallBet) / 2));
    say("No blinds are given, so they are half the small bet and the small bet.");
  }
  if (texts.bigBlind && !texts.smallBlind) say("No small blind is given, so there is none.");
}

function lengthOf(
  given: string | undefined,
  line: SortedLine,
  next: SortedLine | undefined,
  { headings, meanings }: Layout,
  say: Say,
): string | undefined {
  if (given) {
    const unit = /sec|hour|\((?:s|h)\)/i
      .exec(headings?.[meanings.indexOf("length")] ?? "")?.[0]
      .replace(/[()]/g, "");
    const reading = readLength(given);
    if (/^0?[1-4]:\d\d$|^(?:[5-9]|[1-9]\d):\d\d:\d\d$/.test(given) && "value" in reading)
      say("note", `"${given}" is read as ${writeLength(reading.value)} minutes.`, line.number);
    return unit && /^[\d.,]+$/.test(given) ? `${given} ${unit}` : given;
  }
  const [from, to] = [line, next].map((each) => timeOfDay(each?.cells[meanings.indexOf("start")] ?? ""));
  if (from === undefined || to === undefined) return undefined;
  say("note", "The length is the time until the next row starts.", line.number);
  return String((to - from + 1440) % 720);
}

export function readRows(
  layout: Layout,
  isBigBlindAnte: boolean,
  levelSeconds: number,
  say: Say,
): SheetRow[] {
  const rows: SheetRow[] = [];
  const seconds = { round: levelSeconds, break: BREAK_SECONDS };
  let chipToGo: { text: string; line: SortedLine } | undefined;
  layout.lines.forEach((line, index) => {
    const { kind, number } = line;
    const isAmongLevels = rows.length > 0 && /^(?!total|sum).*\d/i.test(line.text);
    if (kind === "other") {
      say(isAmongLevels ? "fault" : "note", `Left out: "${line.text}" is not a level.`, number);
      return;
    }

    let texts: Texts;
    if (kind === "break") {
      const read = breakTexts(line, layout.meanings);
      texts = read.texts;
      if (!read.isBreak && texts.colorUp) {
        const last = rows.at(-1);
        if (last?.level.levelType === "break")
          rows[rows.length - 1] = withCell(last, "colorUp", texts.colorUp);
        else chipToGo = { text: texts.colorUp, line };
        return;
      }
      // A headed sheet may name the chip only among the notes.
      if (!layout.meanings.includes("colorUp")) texts.colorUp ??= readBreak(texts.notes ?? "").chip;
    } else {
      const read = roundTexts(line, layout.meanings);
      texts = read.texts;
      if (read.spare.length > 0) say("fault", `Left out: "${read.spare.join(" ")}" is in no column.`, number);
      if (isBigBlindAnte && !texts.bbAnte) [texts.bbAnte, texts.ante] = [texts.ante, undefined];
      completeStakes(texts, (message) => say("note", message, number));
    }
    texts.colorUp ??= chipToGo?.text;
    chipToGo = undefined;
    texts.length = lengthOf(texts.length, line, layout.lines[index + 1], layout, say);
    if (!texts.length)
      say("note", `No length is given, so it is ${writeLength(seconds[kind])} minutes.`, number);

    const row = rowOf(kind, texts, seconds[kind]);
    if (kind === "round") seconds.round = row.level.durationSeconds;
    const faults = levelFaults(row);
    for (const field of FIELDS) {
      const text = row.unread[field]?.text;
      if (faults[field])
        say("fault", `${COLUMNS[field].label}${text ? ` "${text}"` : ""}: ${faults[field]}`, number);
    }
    const before = rows.findLast(({ level }) => level.levelType === "round")?.level;
    const { bigBlind, gameType } = row.level;
    if (
      before?.gameType === gameType &&
      bigBlind > 0 &&
      before.bigBlind > 0 &&
      (bigBlind < before.bigBlind || bigBlind > before.bigBlind * 10)
    )
      say("note", `The big blind goes from ${before.bigBlind} to ${bigBlind}.`, number);
    rows.push(row);
  });
  if (chipToGo) say("note", `Left out: no level follows "${chipToGo.line.text}".`, chipToGo.line.number);
  return rows;
}
