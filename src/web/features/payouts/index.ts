export { default as PayoutFields } from "./fields/PayoutFields.svelte";
export { default as Ladder } from "./Ladder.svelte";
