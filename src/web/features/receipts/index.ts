export { receiptKinds } from "./kinds.ts";
export { default as ReceiptsCard } from "./ReceiptsCard.svelte";
export { default as ReceiptSheet } from "./ReceiptSheet.svelte";
