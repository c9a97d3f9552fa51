import { dateFormat } from "#domain/intl-formats.ts";
import { moneyFormatter, type Currency } from "#domain/money/currency.ts";
import { initialsOf } from "#domain/players/initials.ts";
import { counted, ordinal } from "#domain/words.ts";
import { html, wholePage, type Markup } from "../../../platform/pages/markup.ts";
import type { Shown } from "./shown.ts";
import { STYLE } from "./style.ts";

const HEAD = html`<style>
  ${STYLE}
</style>`;
const FOOTER = html`<footer>
  Kept by <a href="/">Felt</a> from each venue's own results. The player chooses what shows.
</footer>`;

const number = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 2 });
const money = (amount: number, currency: Currency): string =>
  moneyFormatter(currency, "en")(Math.abs(amount));
const day = (at: string): string =>
  dateFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" }).format(Date.parse(at));

function net(amount: number, currency: Currency): Markup {
  const [way, sign] = amount > 0 ? ["up", "+"] : amount < 0 ? ["down", "−"] : ["", ""];
  return html`<span class="${way}">${sign}${money(amount, currency)}</span>`;
}

const figure = (label: string, value: Markup | string): Markup =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

function line(
  place: number | null,
  of: number,
  title: Markup,
  details: (string | null)[],
  end: Markup | null,
): Markup {
  return html`<li>
    <span class="place ${place === 1 && "first"}"
      ><strong>${place === null ? "–" : ordinal(place)}</strong><small>of ${of}</small></span
    >
    <div>
      <strong>${title}</strong>
      <p class="sub">
        ${details.filter(Boolean).map((detail, at) => html`${at > 0 && " · "}<bdi>${detail}</bdi>`)}
      </p>
    </div>
    <span class="n">${end}</span>
  </li>`;
}

const list = (title: string, lines: Markup[]): Markup | false =>
  lines.length > 0 &&
  html`<section>
    <h2 class="eyebrow">${title}</h2>
    <ul>
      ${lines}
    </ul>
  </section>`;

function recordOf({ statistics }: Shown): Markup | null {
  if (!statistics) return null;
  const { played, wins, cashes, finalTables, bestPlace, knockouts } = statistics;
  const figures = [
    figure("Played", number(played)),
    figure("Wins", number(wins)),
    figure("In the money", number(cashes)),
    figure("Final tables", number(finalTables)),
    figure("Best finish", bestPlace === null ? "–" : ordinal(bestPlace)),
    figure("Knockouts", number(knockouts)),
  ];
  return html`<section aria-label="Statistics"><dl class="record">${figures}</dl></section>`;
}

function moneyOf(shown: Shown): Markup | false {
  const rows = shown.money.map(({ currency, ...sums }) => {
    const figures = [
      figure("Won", money(sums.won, currency)),
      figure("Spent", money(sums.spent, currency)),
      figure("Net", net(sums.net, currency)),
    ];
    return html`<dl class="money">${figures}</dl>`;
  });
  return rows.length > 0 && html`<section aria-label="Money">${rows}</section>`;
}

export function profilePage(shown: Shown): string {
  const { name, photoPath } = shown;
  const title = name ?? "A poker player";
  const face = photoPath
    ? html`<img src="${photoPath}" alt="" />`
    : html`<span>${name ? initialsOf(name) : "♠"}</span>`;
  const standings = shown.standings.map(({ rank, of, name, path, venueName, seasonName, played, points }) =>
    line(
      rank,
      of,
      path === null ? html`${name}` : html`<a href="${path}">${name}</a>`,
      [venueName ?? "Regional series", seasonName, counted(played, "night")],
      html`${number(points)} <span class="sub">pts</span>`,
    ),
  );
  const history = shown.history.map(({ place, fieldSize, name, venueName, at, money }) =>
    line(place, fieldSize, html`${name}`, [venueName, day(at)], money && net(money.net, money.currency)),
  );
  return wholePage(
    `${title} · Felt`,
    HEAD,
    html`<header>
        <span class="chip" aria-hidden="true">${face}</span>
        <h1 dir="auto">${title}</h1>
      </header>
      <main>
        ${recordOf(shown)}${moneyOf(shown)}
        <div class="lists">${list("Standings", standings)}${list("History", history)}</div>
      </main>
      ${FOOTER}`,
  );
}

export const missingPage = (): string =>
  wholePage(
    "No such page · Felt",
    HEAD,
    html`<main>
      <header>
        <h1>There is no such page</h1>
        <p class="muted">It may be private, or gone.</p>
      </header>
    </main>`,
  );
