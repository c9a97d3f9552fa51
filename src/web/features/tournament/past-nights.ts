import { api, formatDate, formatWeekday, live } from "#web/platform/index.ts";

export interface PastNight {
  id: string;
  name: string;
  /** "Same as last Tuesday", or the date once that would mislead. */
  offer: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;

export const repeatPath = (id: string): string => `/tournaments/new?repeat=${id}`;

/** Nights worth repeating, one of each name: those on this weekday first, then the latest. */
export async function pastNights(): Promise<PastNight[]> {
  const { items } = await api.call("GET /tournaments", { query: { limit: 200 } });
  const nowMs = live.wallNowMs();
  const isThisWeekday = (atMs: number): boolean => formatWeekday(atMs) === formatWeekday(nowMs);
  const dayOf = (atMs: number): string => {
    if (formatDate(atMs) === formatDate(nowMs)) return "earlier today";
    const isLastOfItsName = nowMs - atMs < (isThisWeekday(atMs) ? 8 : 7) * DAY_MS;
    return isLastOfItsName ? `last ${formatWeekday(atMs)}` : formatDate(atMs);
  };
  return items
    .filter(({ phase }) => phase === "completed")
    .map(({ id, name, startedAt, createdAt }) => ({ id, name, atMs: Date.parse(startedAt ?? createdAt) }))
    .sort((a, b) => Number(isThisWeekday(b.atMs)) - Number(isThisWeekday(a.atMs)) || b.atMs - a.atMs)
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .map(({ id, name, atMs }) => ({ id, name, offer: `Same as ${dayOf(atMs)}` }));
}
