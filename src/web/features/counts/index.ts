export { countActions } from "./actions.ts";
export { default as CountersCard } from "./CountersCard.svelte";
export { default as EntriesRow } from "./EntriesRow.svelte";
