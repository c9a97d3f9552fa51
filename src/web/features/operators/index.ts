export { default as LogIn } from "./LogIn.svelte";
export { default as LogInAgain } from "./LogInAgain.svelte";
export { default as OwnCard } from "./OwnCard.svelte";
export { roles } from "./roles.ts";
export { default as SignedOnPage } from "./sign-on/SignedOnPage.svelte";
export { default as SignOnPage } from "./sign-on/SignOnPage.svelte";
export { default as StaffPage } from "./StaffPage.svelte";
