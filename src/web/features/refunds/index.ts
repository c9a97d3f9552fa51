export { default as RefundButton } from "./RefundButton.svelte";
