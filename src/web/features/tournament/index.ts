export { current, followTournaments } from "./current.svelte.ts";
export { dayOf, isBetweenDays, isDayStopped } from "./format.ts";
export type { OpenTournament } from "./open-tournament.svelte.ts";
export { pastNights, repeatPath } from "./past-nights.ts";
export { default as PhaseBadge } from "./PhaseBadge.svelte";
export { stageNames } from "./phases.ts";
export { default as SwitcherSheet } from "./SwitcherSheet.svelte";
export { default as TournamentsPage } from "./TournamentsPage.svelte";
export { default as WithTournament } from "./WithTournament.svelte";
