export { default as BlindChart } from "./BlindChart.svelte";
export { default as LevelEditor } from "./LevelEditor.svelte";
