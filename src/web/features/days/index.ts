export { default as DayPanel } from "./DayPanel.svelte";
