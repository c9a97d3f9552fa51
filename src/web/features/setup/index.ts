export { default as NewTournamentPage } from "./NewTournamentPage.svelte";
export { default as TournamentSettingsPage } from "./TournamentSettingsPage.svelte";
