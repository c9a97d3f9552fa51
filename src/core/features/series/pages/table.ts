import type { SeriesSummary, StandingView } from "#contract/core/series.ts";
import { leaderboardPath } from "#domain/series/words.ts";
import { counted, ordinal } from "#domain/words.ts";
import { html, type Markup } from "../../../platform/pages/markup.ts";
import { aside, finalBanner } from "./aside.ts";
import { framed, movementOf, named, pager, type Paged } from "./frame.ts";
import { pointsFormatFor } from "./figures.ts";

export function seatTag(
  { seat, hasDeclined, hasEnoughNights, played }: StandingView,
  series: SeriesSummary,
): Markup | false {
  if (seat?.isTied) return html`<span class="tag gold">Tied at the cut</span>`;
  if (seat) return html`<span class="tag in">${seat.venueName === null ? "Final" : "Venue seat"}</span>`;
  if (hasDeclined) return html`<span class="tag">Declined</span>`;
  return !hasEnoughNights && html`<span class="tag">${played} of ${series.rules.minNights} nights</span>`;
}

export function troubleIn({ id, problem, failedNights }: SeriesSummary): Markup | false {
  if (problem !== null)
    return html`<p class="card pad warn">
      There is no table until the organiser mends the formula for totals. ${problem}
    </p>`;
  return (
    failedNights > 0 &&
    html`<a class="card pad warn" href="${leaderboardPath(id)}/nights"
      >The points formula fails for ${counted(failedNights, "night")}. Nobody has points for
      ${failedNights === 1 ? "it" : "them"} until the organiser mends it.</a
    >`
  );
}

export function tablePage(series: SeriesSummary, standings: Paged<StandingView>, q: string): string {
  const { items, page } = standings;
  const points = pointsFormatFor(items);
  const hrefOf = ({ key }: StandingView): string => `${leaderboardPath(series.id)}/players/${key}`;
  const hasPodium = page === 1 && q === "" && items.length >= 3 && series.final?.state !== "finished";

  const leader = (each: StandingView): Markup =>
    html`<li>
      <a class="card" href="${hrefOf(each)}">
        <span class="eyebrow">${ordinal(each.rank)}</span><strong>${named(each.name)}</strong>
        <span class="big">${points(each.points)}</span>
      </a>
    </li>`;
  const row = (each: StandingView): Markup =>
    html`<tr class="${each.seat && "seated"}">
      <td class="rank">${each.rank} ${movementOf(each)}</td>
      <th scope="row">
        <a href="${hrefOf(each)}">
          ${named(each.name)} ${seatTag(each, series)}
          <span class="sub">${each.venues[0]}${each.venues.length > 1 && ` +${each.venues.length - 1}`}</span>
        </a>
      </th>
      <td class="n wide muted">${each.played}</td>
      <td class="n wide muted">${each.wins}</td>
      <td class="n wide muted">${ordinal(each.bestPlace)}</td>
      <td class="n points">${points(each.points)}</td>
    </tr>`;
  const table = html`<table aria-label="Leaderboard">
    <thead>
      <tr>
        <th scope="col">Rank</th>
        <th scope="col">Player</th>
        ${["Nights", "Wins", "Best"].map((label) => html`<th scope="col" class="n wide">${label}</th>`)}
        <th scope="col" class="n">Points</th>
      </tr>
    </thead>
    <tbody>
      ${items.map(row)}
    </tbody>
  </table>`;
  const search = html`<form role="search">
    <input
      type="search"
      name="q"
      value="${q}"
      maxlength="80"
      placeholder="Find a player"
      aria-label="Find a player"
    />
    <button>Find</button>
  </form>`;
  const nobody =
    q === "" ? "The table begins when the first qualifier finishes." : "Nobody is shown under that name.";

  return framed(
    series,
    { path: "" },
    html`<div class="stack">
        ${finalBanner(series)}${troubleIn(series)}
        ${
          hasPodium &&
          html`<ol class="podium" aria-label="The leaders">
            ${items.slice(0, 3).map(leader)}
          </ol>`
        }
        ${
          series.problem === null &&
          html`<div class="card">
            ${series.players > 0 && search}${items.length > 0 ? table : html`<p class="pad muted">${nobody}</p>`}
          </div>`
        }
        ${pager(standings, q)}
      </div>
      ${aside(series)}`,
  );
}
