// What goes into each part of a sign that is marked `data-live`.
import { create as createQr } from "qrcode";
import { joined } from "../messages/joined.ts";
import { seatsOf } from "../offers.ts";
import { API } from "../paths.ts";
import { nextTimeOfDayMs, unitsOf } from "./countdown.ts";
import type { Facts, Subject } from "./facts.ts";
import { formatsOf, priceOf } from "./fields.ts";

/** In modules. The standard asks for four; phones read three, which leaves the code itself larger. */
const QUIET_ZONE = 3;

/** Plain data, so that the page is touched only when it differs, and no text is ever read as markup. */
export type Part =
  | { box: string; inside: string | Part[] }
  | { image: string; instead: string }
  | { qr: string };

type Widget = (options: DOMStringMap, subject: Subject, facts: Facts) => Part[];

const box = (name: string, inside: string | Part[]): Part => ({ box: name, inside });
const mark = (imageId: string | null, name: string): Part[] => [
  imageId ? { image: imageId, instead: name } : box("line", name),
];

export function endOf({ to, at, time }: DOMStringMap, { event }: Subject, facts: Facts): number | undefined {
  if (to === "timeOfDay") return nextTimeOfDayMs(time ?? "", facts.venue.timeZone, facts.wallMs);
  const end = to === "event" ? event?.startsAt : at;
  return end ? Date.parse(end) : undefined;
}

export const widgets: Record<string, Widget | undefined> = {
  logo: (_, __, { brand, venue }) => mark(brand.logoId, venue.name),
  sponsor: (_, { sponsor }) => (sponsor ? mark(sponsor.imageId, sponsor.name) : []),
  qr({ to, text }, { event }, { playUrl }) {
    const own = to === "event" && event ? `/events/${event.id}` : "";
    const address = to === "text" ? text : playUrl && playUrl + own;
    return address ? [{ qr: address }] : [];
  },
  countdown(options, subject, facts) {
    const endMs = endOf(options, subject, facts);
    if (endMs === undefined) return [];
    const units = unitsOf(endMs - facts.wallMs, facts.language);
    return [
      box(
        "units",
        units.map(({ figure, name }) => box("unit", [box("figure", figure), box("unit-name", name)])),
      ),
    ];
  },
  standings({ rows }, { league }, { venue, messages }) {
    const shown = (league?.rows ?? []).slice(0, Number(rows));
    const digits = shown.every(({ points }) => points % 1 === 0) ? 0 : 2;
    const written = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return shown.map(({ rank, name, points }) => {
      const cells = [
        box("rank", String(rank)),
        box("name", name ?? messages.anonymous),
        box("price", points.toLocaleString(venue.locale, written)),
      ];
      return box("row", [box("cells", cells)]);
    });
  },
  events: ({ rows }, { events }, facts) =>
    events.slice(0, Number(rows)).map((event) => {
      const { date, time, money } = formatsOf(facts, event.currency);
      const startMs = Date.parse(event.startsAt ?? "");
      const { messages } = facts;
      const aside =
        event.guarantee > 0 ? `${messages.guaranteed} ${money(event.guarantee)}` : seatsOf(event, messages);
      return box("row", [
        box("cells", [box("name", event.name), box("price", priceOf(event, facts))]),
        box("cells", [box("detail", joined(date(startMs), time(startMs))), box("aside", aside)]),
      ]);
    }),
};

function qrOf(text: string): string {
  const { size, data } = createQr(text, { errorCorrectionLevel: "L" }).modules;
  let path = "";
  for (let at = 0; at < data.length; at++)
    if (data[at]) path += `M${at % size} ${Math.floor(at / size)}h1v1h-1z`;
  const [from, side] = [-QUIET_ZONE, size + 2 * QUIET_ZONE];
  const paper = `<rect x="${from}" y="${from}" width="${side}" height="${side}" rx="1.5" fill="#fff"/>`;
  return `<svg class="sg-fill sg-qr" viewBox="${from} ${from} ${side} ${side}" aria-hidden="true">${paper}<path d="${path}"/></svg>`;
}

/** `onChange` hears when a picture has given way to its name. */
export function elementOf(part: Part, onChange: () => void): HTMLElement {
  if ("image" in part) {
    const image = new Image();
    image.className = "sg-fill sg-mark";
    image.alt = part.instead;
    image.onerror = () => {
      image.parentNode?.replaceChild(elementOf(box("line", part.instead), onChange), image);
      onChange();
    };
    image.src = `${API}/media/${encodeURIComponent(part.image)}`;
    return image;
  }
  const element = document.createElement("div");
  if ("qr" in part) element.innerHTML = qrOf(part.qr);
  else {
    element.className = `sg-${part.box}`;
    if (typeof part.inside === "string") element.textContent = part.inside;
    else for (const each of part.inside) element.appendChild(elementOf(each, onChange));
  }
  return element;
}
