import type { SeriesNightView, SeriesPlayerView, SeriesSummary } from "#contract/core/series.ts";
import { ANONYMOUS, WHY_NOT_COUNTED } from "#domain/series/words.ts";
import { ordinal } from "#domain/words.ts";
import { html, type Markup } from "../../../platform/pages/markup.ts";
import { aside } from "./aside.ts";
import { framed, named, pager, type Paged } from "./frame.ts";
import { dayOf, pointsFormatFor } from "./figures.ts";
import { seatTag } from "./table.ts";

const nightsTable = ([first, second]: string[], rows: Markup[]): Markup =>
  html`<table aria-label="Nights">
    <thead>
      <tr>
        <th scope="col">Night</th>
        <th scope="col" class="n">${first}</th>
        <th scope="col" class="n">${second}</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;

const heading = (night: Pick<SeriesNightView, "name" | "venueName" | "date">, note: Markup | false): Markup =>
  html`<th scope="row">
    ${night.name} ${note}<span class="sub"
      >${night.venueName} · <span class="day">${dayOf(night.date)}</span></span
    >
  </th>`;

export function nightsPage(series: SeriesSummary, nights: Paged<SeriesNightView>): string {
  const rows = nights.items.map(
    (night) =>
      html`<tr>
        ${heading(night, night.status !== "counted" && html`<span class="tag">${WHY_NOT_COUNTED[night.status]}</span>`)}
        <td class="n muted">${night.players}</td>
        <td class="n winner">${night.status === "counted" && named(night.winner)}</td>
      </tr>`,
  );
  const none = html`<p class="pad muted">No qualifier has finished yet.</p>`;
  return framed(
    series,
    { path: "/nights", title: "Nights" },
    html`<div class="stack">
        <div class="card of-nights">${rows.length > 0 ? nightsTable(["Players", "Winner"], rows) : none}</div>
        ${pager(nights)}
      </div>
      ${aside(series)}`,
  );
}

export function playerPage(series: SeriesSummary, player: SeriesPlayerView): string {
  const points = pointsFormatFor([player, ...player.nights]);
  const figures = {
    Rank: `${ordinal(player.rank)} of ${series.players}`,
    Points: points(player.points),
    Nights: player.played,
    Wins: player.wins,
  };
  const rows = player.nights.map(
    (night) =>
      html`<tr class="${!night.isCounted && "dropped"}">
        ${heading(night, !night.isCounted && html`<span class="tag">Dropped</span>`)}
        <td class="n">${ordinal(night.place)} <span class="muted small">of ${night.players}</span></td>
        <td class="n points">${points(night.points)}</td>
      </tr>`,
  );
  return framed(
    series,
    { path: null, title: player.name ?? ANONYMOUS },
    html`<div class="stack">
        <section class="card pad">
          <div>
            <h2 class="big">${named(player.name)}</h2>
            <p class="muted">${player.venues.join(", ")} ${seatTag(player, series)}</p>
          </div>
          <dl class="stats">
            ${Object.entries(figures).map(
              ([label, value]) =>
                html`<div>
                  <dt class="eyebrow">${label}</dt>
                  <dd class="big">${value}</dd>
                </div>`,
            )}
          </dl>
          ${player.pagePath !== null && html`<nav aria-label="Player"><a href="${player.pagePath}">Their Felt profile</a></nav>`}
        </section>
        <div class="card">${nightsTable(["Place", "Points"], rows)}</div>
      </div>
      ${aside(series)}`,
  );
}
