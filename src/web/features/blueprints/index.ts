export { default as BlueprintChoice } from "./BlueprintChoice.svelte";
export { default as BlueprintsPage } from "./BlueprintsPage.svelte";
