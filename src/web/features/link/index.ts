export { default as CorePage } from "./CorePage.svelte";
export { core } from "./membership.ts";
