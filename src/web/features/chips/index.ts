export { default as ChipsPage } from "./ChipsPage.svelte";
export { default as ColorUpNotice } from "./ColorUpNotice.svelte";
