import type { DaysSummary } from "#domain/tournament/formats/views.ts";
import type { OpenTournament } from "./open-tournament.svelte.ts";

/** The flight or later day that a multi-flight has come to. */
export function dayOf({ view }: OpenTournament): DaysSummary["items"][number] | undefined {
  return view.format.days?.items[view.format.days.current];
}

/** Chips are being bagged, or have been: the clock cannot run. */
export function isDayStopped(tournament: OpenTournament): boolean {
  return !tournament.isOver && ["bagging", "closed"].includes(dayOf(tournament)?.state ?? "");
}

/** Nobody is at a table until the next day opens. */
export function isBetweenDays(tournament: OpenTournament): boolean {
  return !tournament.isOver && dayOf(tournament)?.state === "closed";
}
