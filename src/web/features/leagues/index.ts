export { default as LeagueFields } from "./LeagueFields.svelte";
export { default as LeaguePage } from "./LeaguePage.svelte";
export { default as LeaguesPage } from "./LeaguesPage.svelte";
export { default as NightSeasons } from "./NightSeasons.svelte";
export { default as PickPlayerSheet } from "./PickPlayerSheet.svelte";
export { default as PlayerSeasons } from "./PlayerSeasons.svelte";
export { default as RulesPage } from "./rules/RulesPage.svelte";
export { default as SeasonPage } from "./season/SeasonPage.svelte";
