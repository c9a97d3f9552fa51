export { default as ActivityFeed } from "./ActivityFeed.svelte";
export { default as CorrectionPreview } from "./CorrectionPreview.svelte";
export { undo, undoAction } from "./undo.ts";
export { default as UndoSheet } from "./UndoSheet.svelte";
