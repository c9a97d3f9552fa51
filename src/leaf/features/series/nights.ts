import { eq } from "drizzle-orm";
import type { QualifierView } from "#contract/series.ts";
import { nightDateOf } from "#domain/history/dates.ts";
import { GRACE_MS } from "#domain/lobby/limits.ts";
import { isWithin } from "#domain/series/terms.ts";
import type { Dependencies } from "./dependencies.ts";
import { seriesMarks, type Offered } from "./tables.ts";

const DAY_MS = 86_400_000;

export interface Night extends QualifierView {
  planId: string | null;
  atMs: number;
  /** Null for one that has no start set. */
  startsAtMs: number | null;
}

export interface Nights {
  /** Those that can be qualifiers, oldest first: within the series' dates, or not yet begun. Never its final. */
  of: (series: Offered, onlyId?: string) => Night[];
  /** By plan, event or tournament. */
  marksIn: (seriesId: string) => Map<string, boolean>;
}

const NIGHTS = `
  SELECT * FROM (
    SELECT coalesce(e.id, t.id) AS id, t.id AS tournamentId, plan_id AS planId, name, entries, starts_at_ms AS startsAtMs,
      CASE WHEN stage IN ('completed', 'imported') THEN 'finished' WHEN started_at_ms IS NULL THEN 'upcoming' ELSE 'running' END AS state,
      coalesce(started_at_ms, starts_at_ms, created_at_ms) AS atMs
    FROM tournaments t LEFT JOIN events e ON e.tournament_id = t.id
    WHERE stage <> 'cancelled' AND coalesce(imported_state, 'finished') = 'finished'
    UNION ALL
    SELECT id, NULL, plan_id, listing ->> 'name', 0, starts_at_ms, 'upcoming', starts_at_ms FROM events
    WHERE tournament_id IS NULL AND NOT is_skipped AND NOT is_dropped AND starts_at_ms > :lapsedMs
  )
  WHERE (atMs BETWEEN :fromMs AND :untilMs OR state = 'upcoming') AND (:onlyId IS NULL OR :onlyId IN (id, tournamentId))
  ORDER BY id`;

export function createNights({ db, machine, venue, tournaments }: Dependencies): Nights {
  const marksIn: Nights["marksIn"] = (seriesId) =>
    new Map(
      db
        .select()
        .from(seriesMarks)
        .where(eq(seriesMarks.seriesId, seriesId))
        .all()
        .map(({ targetId, isMarked }) => [targetId, isMarked]),
    );

  return {
    marksIn,
    of({ id: seriesId, terms, hosting }, onlyId) {
      const [marks, excluded, { timeZone }] = [marksIn(seriesId), new Set(terms.excludedIds), venue.get()];
      const rows = db.$client.prepare(NIGHTS).all({
        ...{ fromMs: Date.parse(terms.startsOn) - DAY_MS, untilMs: Date.parse(terms.endsOn) + 2 * DAY_MS },
        ...{ lapsedMs: machine.wallMs() - GRACE_MS, onlyId: onlyId ?? null },
      }) as Omit<Night, "date" | "isMarked" | "isExcluded">[];
      // A tournament that was only just made has no event yet to give its start.
      const starts = new Map(tournaments.unfinished().map(({ id, settings }) => [id, settings.startsAt]));
      const dated = rows.map((row) => {
        const startsAt = row.state === "upcoming" && starts.get(row.tournamentId ?? "");
        return startsAt ? { ...row, startsAtMs: Date.parse(startsAt), atMs: Date.parse(startsAt) } : row;
      });
      return dated
        .sort((a, b) => a.atMs - b.atMs)
        .flatMap((row) => {
          const date = nightDateOf(row.atMs, timeZone);
          const isUndated = row.state === "upcoming" && row.startsAtMs === null;
          if (row.id === hosting?.eventId || !(isUndated || isWithin(terms, date))) return [];
          const isMarked = marks.get(row.id) ?? marks.get(row.planId ?? "") ?? false;
          return { ...row, date, isMarked, isExcluded: excluded.has(row.tournamentId ?? "") };
        });
    },
  };
}
