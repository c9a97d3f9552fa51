export { default as ChangePinSheet } from "./ChangePinSheet.svelte";
export { default as LogIn } from "./LogIn.svelte";
export { roles } from "./roles.ts";
export { default as StaffPage } from "./StaffPage.svelte";
