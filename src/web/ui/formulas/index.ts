export { default as PointsEditor } from "./PointsEditor.svelte";
export { default as PointsField } from "./PointsField.svelte";
export { default as TieBreakFields } from "./TieBreakFields.svelte";
export { default as TotalFields } from "./TotalFields.svelte";
