export { default as DaysCard } from "./DaysCard.svelte";
export { default as DayStep } from "./DayStep.svelte";
export { default as DaysPage } from "./DaysPage.svelte";
