export { default as SatellitePanel } from "./SatellitePanel.svelte";
