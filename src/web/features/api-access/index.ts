export { default as ApiAccessPage } from "./ApiAccessPage.svelte";
