export { default as AlternateNotice } from "./AlternateNotice.svelte";
export { default as PlayerPicker } from "./PlayerPicker.svelte";
export { isBigRoom, MOST_TABLES_LISTED, seatedTables, seatText, whereText } from "./seated.ts";
export { default as SeatSheet } from "./SeatSheet.svelte";
export { default as TablesPage } from "./TablesPage.svelte";
export { seatAlternate } from "./moves.ts";
export { default as SeatAlternateButton } from "./SeatAlternateButton.svelte";
