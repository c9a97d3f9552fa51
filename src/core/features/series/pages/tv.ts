import QRCode from "qrcode";
import type { SeriesSummary, StandingView } from "#contract/core/series.ts";
import { qualifyingOf } from "#domain/series/words.ts";
import { html, wholePage, type Markup } from "../../../platform/pages/markup.ts";
import { championsOf, whenOf } from "./aside.ts";
import { movementOf, named, sizeOf, spanOf, type Paged } from "./frame.ts";
import { pointsFormatFor } from "./figures.ts";
import { troubleIn } from "./table.ts";
import { TV_STYLE } from "./tv-style.ts";

export const [TV_ROWS, TV_PAGES] = [20, 5];
const TURN_SECONDS = 20;

function qrCodeOf(url: string): Markup {
  const { size, data } = QRCode.create(url, { errorCorrectionLevel: "L" }).modules;
  const squares = [...data].map((isDark, at) =>
    isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : "",
  );
  return html`<svg
    viewBox="-3 -3 ${size + 6} ${size + 6}"
    shape-rendering="crispEdges"
    role="img"
    aria-label="QR code"
  >
    <path d="${squares.join("")}" />
  </svg>`;
}

function finalLine({ final, qualifying }: SeriesSummary): Markup {
  if (final?.state === "finished") return html`<p class="cut champion">Champion: ${championsOf(final)}</p>`;
  return html`<p class="cut">
    ${final ? `Final at ${final.venueName} · ${whenOf(final)}` : qualifyingOf(qualifying)}
  </p>`;
}

/** It turns its own pages, with no script. */
export function tvPage(
  series: SeriesSummary,
  { items, page, pages }: Paged<StandingView>,
  url: string,
): string {
  const points = pointsFormatFor(items);
  const row = (each: StandingView): Markup =>
    html`<tr class="${each.seat && "seated"}">
      <td class="rank">${each.rank} ${movementOf(each)}</td>
      <th scope="row">${named(each.name)}<span class="muted">${each.venues[0]}</span></th>
      <td class="n points">${points(each.points)}</td>
    </tr>`;
  const columns = [items.slice(0, TV_ROWS / 2), items.slice(TV_ROWS / 2)].filter(({ length }) => length > 0);
  return wholePage(
    series.name,
    html`<meta http-equiv="refresh" content="${TURN_SECONDS}; url=?page=${(page % pages) + 1}" />
      <style>
        ${TV_STYLE}
      </style>`,
    html`<header>
        <div>
          <p class="eyebrow cut">${spanOf(series)} · ${sizeOf(series)}</p>
          <h1>${series.name}</h1>
          ${finalLine(series)}
        </div>
        ${qrCodeOf(url)}
      </header>
      <main>
        ${columns.map(
          (column) =>
            html`<table>
              ${column.map(row)}
            </table>`,
        )}
        ${series.problem === null && items.length === 0 && html`<p>The table begins when the first qualifier finishes.</p>`}
      </main>
      <footer>
        ${
          troubleIn(series) ||
          html`${items.some(({ seat }) => seat) && html`<span class="up">▌</span>Has a seat in the final. `}
          ${pages > 1 && `Page ${page} of ${pages}`}`
        }
      </footer>`,
  );
}
