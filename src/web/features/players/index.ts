export { default as FoundPlayerSheet } from "./FoundPlayerSheet.svelte";
export { default as PlayersPage } from "./PlayersPage.svelte";
export { default as RefundSheet } from "./RefundSheet.svelte";
