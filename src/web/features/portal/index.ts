export { default as MePage } from "./MePage.svelte";
export { default as SeatAlerts } from "./alerts/SeatAlerts.svelte";
export { reservationIn } from "./reservations/own.ts";
export { default as ReservationMark } from "./reservations/ReservationMark.svelte";
export { default as ReserveBox } from "./reservations/ReserveBox.svelte";
