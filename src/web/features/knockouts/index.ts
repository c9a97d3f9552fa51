export { default as KnockoutsPage } from "./KnockoutsPage.svelte";
export { default as HandSheet } from "./amend/HandSheet.svelte";
export { default as EnvelopeNotice } from "./mystery/EnvelopeNotice.svelte";
export { default as ReopenButton } from "./reopen/ReopenButton.svelte";
export { default as ReopenedNotice } from "./reopen/ReopenedNotice.svelte";
