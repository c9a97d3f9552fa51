import { blankLevel, hasField, isStake, withCell, type Field, type SheetRow } from "./cells.ts";
import { isHeading } from "./headings.ts";
import { layOut } from "./layout.ts";
import { BREAK_SECONDS } from "./read-rows.ts";
import { boundedTable } from "./read-sheet.ts";

const isBreak = (cells: readonly string[], fields: readonly Field[]): boolean =>
  /^break$/i.test(cells[0] ?? "") && isStake(fields[0] ?? "");

/** The cells of a text that can be laid straight over these columns; nothing if it is a sheet to be read first. */
export function readBlock(text: string, fields: readonly Field[]): string[][] | undefined {
  const table = boundedTable(text);
  if (typeof table === "string") return undefined;
  const block = table.lines.map(({ cells }) => cells);
  const isForWords = fields[0] === "notes" || fields[0] === "game";
  if (isForWords && !text.includes("\t") && !/^\W*\d.*\n/m.test(text))
    return text
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((line) => [line]);
  if (block.length === 1 && block[0]?.length === 1) return block;
  if (block.some((cells) => cells.length > fields.length || isHeading(cells))) return undefined;
  if (fields[0] === "smallBlind" && block.length > 1 && layOut(table).meanings[0] === "number")
    return undefined;
  const blank: SheetRow = { level: blankLevel("round", 1), unread: {} };
  const isReadable = (cells: string[]): boolean =>
    isBreak(cells, fields) ||
    fields.every((field, index) => !cells[index] || !withCell(blank, field, cells[index]).unread[field]);
  // "20m" among the stakes is a length in the wrong column, not twenty million.
  const hasLength = block.some((cells) =>
    cells.some((cell, index) => isStake(fields[index] ?? "") && /^\d\dm$/.test(cell)),
  );
  return block.every(isReadable) && !hasLength ? block : undefined;
}

/** Lays a block over the rows from `top` down. Stakes pass over breaks, and rows are added as needed. */
export function fillBlock<Row extends SheetRow>(
  before: readonly Row[],
  top: number,
  fields: readonly Field[],
  block: readonly string[][],
  create: (row: SheetRow) => Row,
): Row[] {
  const rows = [...before];
  const seconds = rows.findLast(({ level }) => level.levelType === "round")?.level.durationSeconds ?? 1200;
  let index = top;
  for (const cells of block) {
    const isBreakAt = (): boolean => rows[index]?.level.levelType === "break";
    const isBlank = cells.every((cell) => cell === "");
    if (isBlank && !isBreakAt() && (fields[0] === "smallBlind" || index >= rows.length)) continue;
    if (isBreak(cells, fields)) {
      if (!isBreakAt())
        rows.splice(index, 0, create({ level: blankLevel("break", BREAK_SECONDS), unread: {} }));
    } else {
      const needsRound = fields.some(
        (field, column) => cells[column] && !hasField(blankLevel("break", 1), field),
      );
      while (needsRound && isBreakAt()) index += 1;
    }
    let row = rows[index] ?? create({ level: blankLevel("round", seconds), unread: {} });
    for (const [column, field] of fields.slice(0, cells.length).entries())
      row = withCell(row, field, cells[column] ?? "");
    rows[index++] = row;
  }
  return rows;
}
