export { default as SatellitePanel } from "./SatellitePanel.svelte";
export { default as TicketsPage } from "./TicketsPage.svelte";
