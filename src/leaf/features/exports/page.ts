import type { ReportColumn } from "#domain/exports/reports.ts";
import { groupBy } from "#domain/lists.ts";
import { moneyFormatter } from "#domain/money/currency.ts";
import type { Colors } from "#domain/screens/themes.ts";
import { pageStyle } from "./page-style.ts";
import type { Sheet, SheetRow } from "./sheet.ts";

const MOST_UPRIGHT_COLUMNS = 11;

export interface Brand {
  venueName: string;
  locale: string;
  colors: Colors;
  /** A data URL. */
  logo: string | null;
  madeAtMs: number;
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** One file that needs nothing else, and can run nothing. */
export function pageOf(title: string, sheet: Sheet, chosen: ReportColumn[], brand: Brand): string {
  const { locale, venueName, logo } = brand;
  const { rows, timeZone, currency } = sheet;
  const money = moneyFormatter(currency, locale);
  const clock = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: "medium", timeStyle: "short" });
  const blocks = groupBy(rows, ({ block }) => block);
  // Paper is short of room: a column that says nothing, or what the block's heading does, is left out.
  const columns = chosen.filter(
    ({ id, kind }) =>
      kind === "blank" ||
      id === "name" ||
      rows.some(({ cells, block }) => Boolean(cells[id]) && cells[id] !== block),
  );
  const figures = new Map(
    columns.map(({ id }) => {
      const digits = rows.some(({ cells }) => typeof cells[id] === "number" && !Number.isInteger(cells[id]))
        ? 2
        : 0;
      return [
        id,
        new Intl.NumberFormat(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
      ];
    }),
  );

  function textOf(row: SheetRow, { id, kind }: ReportColumn): string {
    const cell = row.cells[id] ?? "";
    if (typeof cell === "string") return kind === "time" && cell ? clock.format(Date.parse(cell)) : cell;
    if (kind !== "money") return figures.get(id)?.format(cell) ?? "";
    return cell === 0 ? "" : (row.currency ? moneyFormatter(row.currency, locale) : money)(cell);
  }

  function rowOf(row: SheetRow): string {
    const cells = columns.map((column) => {
      const text = escaped(textOf(row, column));
      return `<td class="${column.kind}">${row.dropped?.includes(column.id) ? `<s>${text}</s>` : text}</td>`;
    });
    return `<tr${row.isMarked ? ' class="marked"' : ""}>${cells.join("")}</tr>`;
  }

  const head = columns
    .map(({ label, kind }) => `<th class="${kind}" scope="col">${escaped(label)}</th>`)
    .join("");
  const tables = [...blocks].map(
    ([block, some]) =>
      `<table>${block === undefined ? "" : `<caption>${escaped(block)}</caption>`}<thead><tr>${head}</tr></thead><tbody>\n${some.map(rowOf).join("\n")}\n</tbody></table>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${escaped(`${title} · ${sheet.subject}`)}</title>
<style>${pageStyle(brand.colors, columns.length > MOST_UPRIGHT_COLUMNS)}</style>
</head>
<body>
<header>
<div><p class="kind">${escaped(title)}</p><h1>${escaped(sheet.subject)}</h1><p class="facts">${escaped(sheet.facts.join(" · "))}</p></div>
${logo ? `<img src="${escaped(logo)}" alt="">` : ""}
</header>
<main${blocks.size > 1 ? ' class="blocks"' : ""}>${tables.join("\n") || '<p class="none">There is nothing to list yet.</p>'}</main>
<footer>${escaped(`${venueName} · ${clock.format(brand.madeAtMs)}`)}</footer>
</body>
</html>
`;
}
