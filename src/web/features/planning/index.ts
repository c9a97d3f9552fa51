export { default as ForecastRow } from "./ForecastRow.svelte";
export { default as LengthEstimate } from "./LengthEstimate.svelte";
export { default as WizardSheet } from "./WizardSheet.svelte";
