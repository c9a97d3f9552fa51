export { default as FloorNotices } from "./FloorNotices.svelte";
export { default as FloorPage } from "./FloorPage.svelte";
