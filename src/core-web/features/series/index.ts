export { default as MySeriesPage } from "./MySeriesPage.svelte";
export { default as OversightPage } from "./oversight/OversightPage.svelte";
export { default as SeriesPage } from "./running/SeriesPage.svelte";
export { default as NewSeriesPage } from "./terms/NewSeriesPage.svelte";
export { default as TermsPage } from "./terms/TermsPage.svelte";
