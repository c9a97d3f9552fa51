export { default as DetailsSheet } from "./DetailsSheet.svelte";
export { default as PinButton } from "./PinButton.svelte";
export { default as ProfilePage } from "./ProfilePage.svelte";
export { signedMoney } from "#web/ui/results/index.ts";
