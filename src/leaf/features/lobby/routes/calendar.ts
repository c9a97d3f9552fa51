import { refuse } from "#domain/refusal.ts";
import type { Download } from "#leaf/platform/http/files.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Scope } from "../scope.ts";

/** A calendar drops what the feed no longer has, so last month stays. */
const KEPT_MS = 30 * 24 * 3_600_000;
const MOST_EVENTS = 500;

export function addCalendarRoutes(router: Router, { machine, venue, tournaments, events }: Scope): void {
  // Folding the lines of a long feed is slow, and anyone may ask for it.
  let feed: { of: string; file: Download } | undefined;

  router.download("GET /lobby/calendar.ics", async () => {
    const { calendarOf } = await import("../calendar.ts");
    const [wallMs, unfinished] = [machine.wallMs(), tournaments.unfinished().map(events.of)];
    const all = new Map([...events.after(wallMs - KEPT_MS), ...unfinished].map((event) => [event.id, event]));
    const nearestFirst = [...all.values()].sort(
      (a, b) => Math.abs((a.startsAtMs ?? 0) - wallMs) - Math.abs((b.startsAtMs ?? 0) - wallMs),
    );
    const kept = nearestFirst.slice(0, MOST_EVENTS).sort((a, b) => (a.startsAtMs ?? 0) - (b.startsAtMs ?? 0));
    const of = JSON.stringify([venue.get(), kept.map(({ id, sequence }) => [id, sequence])]);
    if (feed?.of !== of) feed = { of, file: calendarOf(kept, venue.get(), true) };
    return feed.file;
  });

  router.download("GET /events/{id}/calendar.ics", async ({ params }) => {
    const { calendarOf } = await import("../calendar.ts");
    const event = events.find(params.id);
    const { name, startsAt } = event.listing;
    if (startsAt === null) refuse("no_start_time", `${name} has no start time. Set one in its settings.`);
    return { ...calendarOf([event], venue.get(), false), name: `${name}.ics` };
  });
}
