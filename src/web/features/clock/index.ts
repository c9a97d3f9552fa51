export { pauseAction } from "./actions.ts";
export { default as ClockCard } from "./ClockCard.svelte";
export { default as ClockCompanion } from "./ClockCompanion.svelte";
export { default as ClockFields } from "./ClockFields.svelte";
export { default as ClockPage } from "./ClockPage.svelte";
export { faceOf } from "./face.ts";
export { default as HeaderClock } from "./HeaderClock.svelte";
export { default as RunningOutNotice } from "./RunningOutNotice.svelte";
export { stakesOf } from "./stakes.ts";
