export { default as ActivityCard } from "./ActivityCard.svelte";
export { default as ActivityPage } from "./ActivityPage.svelte";
