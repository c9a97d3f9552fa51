export { default as ChipCountsCard } from "./ChipCountsCard.svelte";
export { default as StacksSheet } from "./StacksSheet.svelte";
export { stackText } from "./words.ts";
export { default as FinalStacksRow } from "./FinalStacksRow.svelte";
