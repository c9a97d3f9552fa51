export { default as Statistics } from "./Statistics.svelte";
export { netTone, signedMoney } from "./words.ts";
