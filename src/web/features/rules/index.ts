// For phones, so the limits of `play/index.ts` hold here too.
export { default as RulesPage } from "./RulesPage.svelte";
