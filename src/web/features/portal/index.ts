export { default as MePage } from "./MePage.svelte";
export { default as SeatAlerts } from "./alerts/SeatAlerts.svelte";
