// The lobby as a phone shows it, so the limits of `play/index.ts` hold here too.
export { default as EventPage } from "./EventPage.svelte";
export { default as EventsPage } from "./EventsPage.svelte";
