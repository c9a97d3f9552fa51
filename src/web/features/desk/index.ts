export { deskActions, topUpActions } from "./actions.ts";
export { default as CardPage } from "./cards/CardPage.svelte";
export { checkIn } from "./cards/check-in.ts";
export { default as DeskScanner } from "./cards/DeskScanner.svelte";
export { closeEntries } from "./registration.ts";
export { default as RegistrationRow } from "./RegistrationRow.svelte";
export { tenderLabels, type Tender } from "./tender.ts";
export { default as TenderChoice } from "./TenderChoice.svelte";
export { hasLeft } from "./top-ups.ts";
