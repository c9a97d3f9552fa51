export { followShared } from "./follow.svelte.ts";
export { default as SharedNotice } from "./SharedNotice.svelte";
export { default as SharedTag } from "./SharedTag.svelte";
export { sharedFrom } from "./sharing.ts";
export { default as SharingPage } from "./SharingPage.svelte";
