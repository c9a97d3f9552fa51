export { default as PenaltiesCard } from "./PenaltiesCard.svelte";
export { default as PenaltyRow } from "./PenaltyRow.svelte";
export { default as PenaltySheet } from "./PenaltySheet.svelte";
export { default as RemoveSheet } from "./RemoveSheet.svelte";
export { default as RunningPenalties } from "./RunningPenalties.svelte";
export { followPenalties } from "./penalties.ts";
