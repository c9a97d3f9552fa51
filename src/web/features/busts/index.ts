export { bustActions } from "./actions.ts";
export { default as BustSheet } from "./BustSheet.svelte";
export { hasOpponent, recordWinner } from "./record.ts";
export { removalLabels } from "./removals.ts";
export { default as SeatPicker } from "./SeatPicker.svelte";
export { default as BustTables } from "./BustTables.svelte";
