export { default as AllSeriesPage } from "./AllSeriesPage.svelte";
export { default as NightSeries } from "./NightSeries.svelte";
export { default as SeriesPage } from "./SeriesPage.svelte";
export { seriesToAnswer } from "./follow.svelte.ts";
