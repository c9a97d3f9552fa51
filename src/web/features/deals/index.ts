export { default as DealPage } from "./DealPage.svelte";
