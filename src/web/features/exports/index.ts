export { default as ExportButton } from "./ExportButton.svelte";
export { saveFile } from "./save.ts";
