export { default as ExportButton } from "./ExportButton.svelte";
export { saveFile } from "#web/ui/files/save.ts";
