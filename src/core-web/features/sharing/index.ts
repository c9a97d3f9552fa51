export { default as OfferPage } from "./OfferPage.svelte";
export { default as OffersPage } from "./OffersPage.svelte";
