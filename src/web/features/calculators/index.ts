export { default as IcmCalculator } from "./IcmCalculator.svelte";
export { default as PayoutCalculator } from "./PayoutCalculator.svelte";
