export { default as ConnectPage } from "./account/ConnectPage.svelte";
export { default as PeoplePage } from "./admin/PeoplePage.svelte";
export { default as CareerPage } from "./career/CareerPage.svelte";
export { default as PersonGate } from "./PersonGate.svelte";
export { default as SettingsPage } from "./settings/SettingsPage.svelte";
