import { nightDateOf } from "#domain/history/dates.ts";
import type { Settings } from "#domain/tournament/settings.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Scope } from "./scope.ts";
import type { Night } from "./scoring.ts";
import type { SeasonRow } from "./tables.ts";

// How seasons keep up with what happens to their nights.

/** The seasons that a night has yet to join by its leagues. */
export function seasonsDue(
  { store, scoring, marks }: Scope,
  { id, settings, timeZone }: Tournament,
  atMs: number,
): SeasonRow[] {
  if (settings.isCountsOnly) return [];
  const joined = scoring.seasonIdsOf(id).map((seasonId) => store.season(seasonId).leagueId);
  return [...new Set(settings.leagueIds)]
    .filter((leagueId) => !joined.includes(leagueId))
    .flatMap((leagueId) => store.seasonOn(leagueId, nightDateOf(atMs, timeZone)) ?? [])
    .filter((season) => !marks.in(season.id, "leftOut").includes(id));
}

/** After a reopening, a correction, a finish or a cancellation. An archived season only takes note. */
export function follow(
  scope: Scope,
  change: Change,
  tournament: Tournament,
  { joins } = { joins: false },
): void {
  const { store, scoring, marks, nights } = scope;
  const { id, settings, stage } = tournament;
  const night: Night | null = stage === "cancelled" ? null : { id, record: nights.recordOf(id, tournament) };
  for (const { seasonId, formula, weight } of scoring.rowsOf(id)) {
    const season = store.season(seasonId);
    marks.set(seasonId, id, season.archivedGuests ? "stale" : null);
    if (season.archivedGuests) continue;
    if (night)
      scoring.count(change, season, night, {
        weight,
        formula: formula ?? settings.pointsFormula ?? season.rules.formula,
      });
    else scoring.drop(change, season, id);
  }
  if (!night) return;
  const due = joins
    ? seasonsDue(scope, tournament, Date.parse(night.record.startedAt ?? "") || change.atMs)
    : [];
  // A full season must not refuse the last bust.
  for (const season of due.filter((each) => scoring.hasRoom(each.id)))
    scoring.count(change, season, night, {
      formula: settings.pointsFormula ?? season.rules.formula,
      weight: 1,
    });
  scoring.showPoints(night);
}

/** `before` holds the settings that changed. Only an unfinished night's can. */
export function followSettings(
  scope: Scope,
  change: Change,
  tournament: Tournament,
  before: Partial<Settings>,
): void {
  const { store, scoring, marks, nights } = scope;
  const { id, settings } = tournament;
  const [was, now] = [before.leagueIds ?? settings.leagueIds, settings.leagueIds];
  for (const season of now.filter((leagueId) => !was.includes(leagueId)).flatMap(store.seasonsOf))
    if (!season.archivedGuests) marks.set(season.id, id, null);
  for (const { seasonId, weight } of scoring.rowsOf(id)) {
    const season = store.season(seasonId);
    if (season.archivedGuests) continue;
    if (was.includes(season.leagueId) && !now.includes(season.leagueId)) scoring.drop(change, season, id);
    else if (before.pointsFormula !== undefined)
      scoring.count(
        change,
        season,
        { id, record: nights.recordOf(id, tournament) },
        { formula: null, weight },
      );
  }
  store.touch(change);
}
