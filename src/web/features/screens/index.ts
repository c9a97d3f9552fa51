export { default as FirstTvRow } from "./FirstTvRow.svelte";
export { default as ScreenNotices } from "./registry/ScreenNotices.svelte";
export { default as ScreenPage } from "./ScreenPage.svelte";
export { default as ScreensPage } from "./ScreensPage.svelte";
export { default as TvPreview } from "./TvPreview.svelte";
export { screens } from "./screens.ts";
export { namesOf, viewNames } from "./words.ts";
