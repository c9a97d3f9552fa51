export { default as BarSheet } from "./BarSheet.svelte";
export { default as DirectoryPage } from "./DirectoryPage.svelte";
export { default as MergeSheet } from "./MergeSheet.svelte";
export { barInWords, telling } from "./words.ts";
