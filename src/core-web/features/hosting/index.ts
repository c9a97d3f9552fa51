export { default as HostedCard } from "./HostedCard.svelte";
export { default as HostedVenuePage } from "./HostedVenuePage.svelte";
export { default as HostingPage } from "./HostingPage.svelte";
