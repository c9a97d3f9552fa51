export { default as ReferencePage } from "./ReferencePage.svelte";
