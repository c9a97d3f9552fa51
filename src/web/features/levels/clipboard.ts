import type { SheetRow } from "#domain/structures/paste/cells.ts";
import { writeSheet } from "#domain/structures/paste/write-sheet.ts";
import { copyText, toast } from "#web/ui/index.ts";
import { writeTable } from "#domain/structures/paste/table.ts";

const MAX_HTML_CHARACTERS = 5_000_000;
const MAX_SPAN = 30;

/** A table's text in its columns, which merged cells would otherwise shift. */
function tableCells(rows: HTMLTableRowElement[]): string[][] {
  const grid = rows.map((): (string | undefined)[] => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of row.cells) {
      while (grid[top]?.[left] !== undefined) left += 1;
      const span = Math.min(cell.colSpan, MAX_SPAN);
      for (const line of grid.slice(top, top + Math.max(1, cell.rowSpan)))
        for (let across = 0; across < span; across++)
          line[left + across] = across === 0 ? cell.textContent.replace(/[ \t\r\n]+/g, " ").trim() : "";
      left += span;
    }
  });
  return grid.map((line) => Array.from(line, (cell) => cell ?? ""));
}

/** What was pasted, as text. The page's markup is parsed apart from this one and never shown. */
export function pastedText({ clipboardData }: ClipboardEvent): string {
  const html = clipboardData?.getData("text/html") ?? "";
  if (/<table/i.test(html) && html.length <= MAX_HTML_CHARACTERS) {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const aside of page.querySelectorAll("style, script, sup")) aside.remove();
    for (const gap of page.querySelectorAll("br, p, div")) gap.after(" ");
    const rows = [...page.querySelectorAll("tr")].filter((row) => !row.querySelector("table"));
    if (rows.length > 0) return writeTable(tableCells(rows));
  }
  return clipboardData?.getData("text/plain") ?? "";
}

export function copyLevels(rows: readonly SheetRow[]): void {
  if (copyText(writeSheet(rows))) toast.success("Copied. Paste it into a spreadsheet or another structure.");
  else toast.error("This browser did not allow copying. In the grid, press Ctrl+A and Ctrl+C.");
}
