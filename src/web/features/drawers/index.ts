export { default as ClosingCard } from "./ClosingCard.svelte";
export { default as DrawerRow } from "./DrawerRow.svelte";
export { default as DrawersPage } from "./DrawersPage.svelte";
export { followMoney } from "./follow.svelte.ts";
export { default as NightPage } from "./report/NightPage.svelte";
export { default as NoDrawerNotice } from "./NoDrawerNotice.svelte";
export { default as SeasonPage } from "./SeasonPage.svelte";
