// A phone's script is small: nothing here may import zod, bits-ui, `#web/ui/index.ts` or `#web/platform/index.ts`.
export { default as Blank } from "./parts/Blank.svelte";
export { default as Title } from "./parts/Title.svelte";
export { default as Waiting } from "./parts/Waiting.svelte";
export { default as Phone } from "./shell/Phone.svelte";
export { api, connection, live } from "./venue/connection.svelte.ts";
export { followed } from "./venue/followed.svelte.ts";
export { venue } from "./venue/topics.ts";
export { watch } from "./venue/watch.svelte.ts";
export { messages } from "./words/index.ts";
export { catalogue, formatsOf, language } from "./words/language.svelte.ts";
export { default as Clock } from "./tabs/Clock.svelte";
export { default as Events } from "./tabs/Events.svelte";
export { default as League } from "./tabs/League.svelte";
export { default as Levels } from "./tabs/Levels.svelte";
export { default as Missing } from "./tabs/Missing.svelte";
export { default as Prizes } from "./tabs/Prizes.svelte";
export { default as Rankings } from "./tabs/Rankings.svelte";
export { default as Seats } from "./tabs/Seats.svelte";
