import { numberFormat } from "#domain/intl-formats.ts";
import { groupBy } from "#domain/lists.ts";
import { moneyFormatter } from "#domain/money/currency.ts";
import type { Colors } from "#domain/screens/themes.ts";
import { escaped } from "#domain/signage/markup/html.ts";
import { pageStyle } from "./page-style.ts";
import type { Sheet, SheetColumn, SheetRow } from "./sheet.ts";

const MOST_UPRIGHT_COLUMNS = 11;
const MOST_OF_A_RUN = 16;

export interface Brand {
  venueName: string;
  locale: string;
  colors: Colors;
  /** A data URL. */
  logo: string | null;
  madeAtMs: number;
}

/** A run of columns too long for the paper is dealt out evenly, with the other columns repeated. */
function partsOf(columns: SheetColumn[]): { caption?: string; columns: SheetColumn[] }[] {
  const run = columns.filter(({ shortLabel }) => shortLabel !== undefined);
  const count = Math.ceil(run.length / MOST_OF_A_RUN);
  if (count <= 1) return [{ columns }];
  return Array.from({ length: count }, (_, index) => {
    const own = run.slice(
      Math.ceil((index * run.length) / count),
      Math.ceil(((index + 1) * run.length) / count),
    );
    return {
      caption: `${own[0]?.label} to ${own.at(-1)?.label}`,
      columns: columns.filter((column) => column.shortLabel === undefined || own.includes(column)),
    };
  });
}

/** One file that needs nothing else, and can run nothing. */
export function pageOf(title: string, sheet: Sheet, chosen: SheetColumn[], brand: Brand): string {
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
      return [id, numberFormat(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits })];
    }),
  );

  function textOf(row: SheetRow, { id, kind }: SheetColumn): string {
    const cell = row.cells[id] ?? "";
    if (typeof cell === "string") return kind === "time" && cell ? clock.format(Date.parse(cell)) : cell;
    if (kind !== "money") return figures.get(id)?.format(cell) ?? "";
    return cell === 0 ? "" : (row.currency ? moneyFormatter(row.currency, locale) : money)(cell);
  }

  function rowOf(row: SheetRow, shown: SheetColumn[]): string {
    const cells = shown.map((column) => {
      const text = escaped(textOf(row, column));
      return `<td class="${column.kind}">${row.dropped?.includes(column.id) ? `<s>${text}</s>` : text}</td>`;
    });
    return `<tr${row.isMarked ? ' class="marked"' : ""}>${cells.join("")}</tr>`;
  }

  function tableOf(caption: string | undefined, shown: SheetColumn[], some: SheetRow[]): string {
    const head = shown
      .map(
        ({ label, shortLabel, kind }) =>
          `<th class="${kind}" scope="col">${escaped(shortLabel ?? label)}</th>`,
      )
      .join("");
    const body = some.map((row) => rowOf(row, shown)).join("\n");
    return `<table>${caption === undefined ? "" : `<caption>${escaped(caption)}</caption>`}<thead><tr>${head}</tr></thead><tbody>\n${body}\n</tbody></table>`;
  }

  const tables = [...blocks].flatMap(([block, some]) =>
    partsOf(columns).map((part) => tableOf(block ?? part.caption, part.columns, some)),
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
