export { default as NewTournamentPage } from "./NewTournamentPage.svelte";
export { default as TournamentSettingsPage } from "./TournamentSettingsPage.svelte";
export { default as SaveAsTemplateSheet } from "./settings/SaveAsTemplateSheet.svelte";
