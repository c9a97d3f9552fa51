export { default as PrinterNotices } from "./PrinterNotices.svelte";
export { printers } from "./printers.svelte.ts";
export { default as PrintersPage } from "./PrintersPage.svelte";
