import { watch } from "./watch.svelte.ts";

export const venue = watch("venue");
export const branding = watch("branding");
export const tournaments = watch("tournaments");
export const lobby = watch("lobby");
export const dates = watch("lobby/dates");
export const standings = watch("standings");
