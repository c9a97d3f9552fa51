export { default as DayPanel } from "./DayPanel.svelte";
export { default as DaysPage } from "./DaysPage.svelte";
