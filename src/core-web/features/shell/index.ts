export { default as AdminFrame } from "./AdminFrame.svelte";
export { default as ErrorPage } from "./ErrorPage.svelte";
export { default as Shell } from "./Shell.svelte";
export { default as StaleNotice } from "./StaleNotice.svelte";
