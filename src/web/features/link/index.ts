export { default as CorePage } from "./CorePage.svelte";
export { default as Headline } from "./Headline.svelte";
export { core } from "./membership.ts";
