export { default as EditorPage } from "./editor/EditorPage.svelte";
export { kindAt } from "./kinds.ts";
export { default as LibraryPage } from "./list/LibraryPage.svelte";
