import { MediaQuery } from "svelte/reactivity";

/** Where `.wide-only` shows. */
export const wideScreen = new MediaQuery("min-width: 900px");
