export { default as MoneyCard } from "./MoneyCard.svelte";
export { default as MoneyNotices } from "./MoneyNotices.svelte";
export { default as MoneyPage } from "./MoneyPage.svelte";
export { default as PayoutsRow } from "./PayoutsRow.svelte";
export { default as PaySheet } from "./PaySheet.svelte";
