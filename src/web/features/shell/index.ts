export { default as Console } from "./Console.svelte";
export { default as MorePage } from "./MorePage.svelte";
