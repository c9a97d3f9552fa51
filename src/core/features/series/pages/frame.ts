import type { SeriesSummary, StandingView } from "#contract/core/series.ts";
import { ANONYMOUS, leaderboardPath } from "#domain/series/words.ts";
import { counted } from "#domain/words.ts";
import { html, wholePage, type Markup } from "../../../platform/pages/markup.ts";
import { dayOf } from "./figures.ts";
import { PAGE_STYLE } from "./style.ts";

export interface Paged<Item> {
  items: Item[];
  page: number;
  pages: number;
}

/** A page beyond the last is the last. */
export function paged<Item>(all: readonly Item[], wanted: number, size: number): Paged<Item> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(wanted, pages);
  return { items: all.slice((page - 1) * size, page * size), page, pages };
}

export function pager({ page, pages }: Paged<unknown>, q = ""): Markup | false {
  const to = (number: number): string =>
    `?${new URLSearchParams({ ...(q && { q }), page: String(number) }).toString()}`;
  return (
    pages > 1 &&
    html`<nav class="pages" aria-label="Pages">
      ${page > 1 && html`<a rel="prev" href="${to(page - 1)}">Previous</a>`}
      <span class="muted small">Page ${page} of ${pages}</span>
      ${page < pages && html`<a rel="next" href="${to(page + 1)}">Next</a>`}
    </nav>`
  );
}

/** Isolated, so that a name written from right to left turns nothing around it. */
export const named = (name: string | null): Markup =>
  name === null ? html`<span class="muted">${ANONYMOUS}</span>` : html`<bdi>${name}</bdi>`;

export function movementOf({ rank, previousRank }: StandingView): Markup | false {
  if (previousRank === null || previousRank === rank) return false;
  const way = rank < previousRank ? "up" : "down";
  const by = Math.abs(previousRank - rank);
  return html`<span class="move ${way}" role="img" aria-label="${way} ${by}"
    >${way === "up" ? "▲" : "▼"}${by}</span
  >`;
}

export const spanOf = ({ startsOn, endsOn }: SeriesSummary): string =>
  `${dayOf(startsOn)} to ${dayOf(endsOn)}`;

export const sizeOf = ({ venues, nights, players }: SeriesSummary): string =>
  [counted(venues.length, "venue"), counted(nights, "night"), counted(players, "player")].join(" · ");

const STYLED = html`<style>
  ${PAGE_STYLE}
</style>`;

export function framed(
  series: SeriesSummary,
  at: { path: string | null; title?: string },
  content: Markup,
): string {
  const base = leaderboardPath(series.id);
  const link = (path: string, label: string): Markup =>
    html`<a href="${base}${path}" ${path === at.path && html`aria-current="page"`}>${label}</a>`;
  return wholePage(
    at.title ? `${at.title} · ${series.name}` : series.name,
    html`<meta property="og:description" content="${sizeOf(series)}" />${STYLED}`,
    html`<header>
        <p class="eyebrow">${spanOf(series)}</p>
        <h1 dir="auto">${series.name}</h1>
        <p class="muted">${sizeOf(series)}</p>
        <nav aria-label="Series">
          ${link("", "Leaderboard")}${link("/nights", "Nights")}${link("/tv", "TV")}
        </nav>
      </header>
      <main>${content}</main>
      <footer>
        <p>Kept by Felt from each venue's own results. Players choose how they are named.</p>
        <nav aria-label="More"><a href="/api/v1${base}">JSON</a></nav>
      </footer>`,
  );
}

export const missingPage = (): string =>
  wholePage(
    "No such series",
    STYLED,
    html`<header>
        <h1>There is no such series</h1>
      </header>
      <main>
        <p class="card pad all">It may have been deleted or taken down. Check the address with your venue.</p>
      </main>`,
  );
