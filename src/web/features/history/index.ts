export { default as NightPage } from "./night/NightPage.svelte";
export { default as ImportHistoryPage } from "./wizard/ImportHistoryPage.svelte";
export { default as ReportPage } from "./wizard/ReportPage.svelte";
