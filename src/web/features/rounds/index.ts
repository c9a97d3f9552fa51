export { default as RoundPanel } from "./RoundPanel.svelte";
export { default as RoundsPage } from "./RoundsPage.svelte";
