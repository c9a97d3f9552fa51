import type { FinalView, SeriesSummary } from "#contract/core/series.ts";
import { TIE_BREAK_NAMES } from "#domain/leagues/words.ts";
import { POINTS_PRESETS } from "#domain/points/presets.ts";
import { countingOf, qualifyingOf } from "#domain/series/words.ts";
import { counted, ordinal } from "#domain/words.ts";
import { html, type Markup } from "../../../platform/pages/markup.ts";
import { named } from "./frame.ts";
import { startOf } from "./figures.ts";

const card = (title: string, content: Markup): Markup =>
  html`<section class="card pad">
    <h2 class="eyebrow">${title}</h2>
    ${content}
  </section>`;

export function championsOf({ results }: FinalView): Markup[] {
  const first = results.filter(({ place }) => place === results[0]?.place);
  return first.map(({ name }, index) => html`${index > 0 && " and "}${named(name)}`);
}

export function whenOf(final: FinalView): string {
  if (final.state === "started") return "Being played now";
  return final.state === "offered" ? `${startOf(final)}, to be confirmed` : startOf(final);
}

export function finalBanner({ final }: SeriesSummary): Markup | false {
  if (!final) return false;
  if (final.state !== "finished")
    return card(
      `The final · ${counted(final.players, "player")}`,
      html`<p class="big">${final.venueName}</p>
        <p class="muted">${whenOf(final)}</p>`,
    );
  const rest = final.results.filter(({ place }) => place !== final.results[0]?.place);
  return html`<section class="card champion">
    <svg viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      <path d="M2 7l5.5 4.5L12 4l4.5 7.5L22 7l-2 10H4zM4 18.5h16v2H4z" />
    </svg>
    <h2 class="eyebrow">Champion</h2>
    <p class="big">${championsOf(final)}</p>
    <p class="muted">Won the final at ${final.venueName}</p>
    <ol aria-label="The final's other places">
      ${rest.map(({ place, name }) => html`<li><span class="muted">${ordinal(place)}</span> ${named(name)}</li>`)}
    </ol>
  </section>`;
}

function rulesCard({ rules, qualifying }: SeriesSummary): Markup {
  const preset = POINTS_PRESETS.find(({ formula }) => formula === rules.formula);
  const tieBreaks = rules.tieBreaks.map((name) => TIE_BREAK_NAMES[name].toLowerCase());
  return card(
    "How it works",
    html`<p class="small">${countingOf(rules)} ${qualifyingOf(qualifying)}</p>
      <p class="small">${preset?.description ?? "Points for a night come from the series' own formula."}</p>
      <code>${rules.formula}</code>
      ${rules.total.method === "formula" && html`<code>${rules.total.formula}</code>`}
      <p class="small muted">
        ${tieBreaks.length > 0 && `Ties go by ${tieBreaks.join("; then ")}.`} Players who are level for the
        last seat all get one.
      </p>`,
  );
}

export function aside(series: SeriesSummary): Markup {
  const { description, upcoming, venues } = series;
  const list = (items: Markup[]): Markup =>
    html`<ul class="list">
      ${items}
    </ul>`;
  const dates = upcoming.map(
    (night) =>
      html`<li>
        <span>${night.name}<span class="sub">${night.venueName}</span></span>
        <span class="muted small">${startOf(night)}</span>
      </li>`,
  );
  const hosts = venues.map(
    ({ name, nights }) =>
      html`<li><span>${name}</span><span class="muted small">${counted(nights, "night")}</span></li>`,
  );
  return html`<div class="stack">
    ${description !== "" && card("About", html`<p class="about small" dir="auto">${description}</p>`)}
    ${dates.length > 0 && card("Coming up", list(dates))} ${hosts.length > 0 && card("Venues", list(hosts))}
    ${rulesCard(series)}
  </div>`;
}
