export { default as ErasedNotice } from "./ErasedNotice.svelte";
export { erasures } from "./erasures.ts";
export { default as PrivacyCard } from "./PrivacyCard.svelte";
export { default as RequestNotice } from "./RequestNotice.svelte";
export { default as Requests } from "./Requests.svelte";
