export { default as OverviewPage } from "./OverviewPage.svelte";
export { default as VenuePage } from "./venue/VenuePage.svelte";
export { default as VenuesPage } from "./VenuesPage.svelte";
