export { breakTable } from "./actions.ts";
export { default as BalancePanel } from "./BalancePanel.svelte";
export { default as BalanceRow } from "./BalanceRow.svelte";
export { default as MovesPage } from "./moves/MovesPage.svelte";
