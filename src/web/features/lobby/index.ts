export { default as DueNotices } from "./DueNotices.svelte";
export { default as LobbyPage } from "./LobbyPage.svelte";
export { default as ReservationsRow } from "./queue/ReservationsRow.svelte";
