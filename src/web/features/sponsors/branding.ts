import { fromStore } from "svelte/store";
import { live } from "#web/platform/index.ts";

/** The sponsors, and the default theme that they are seen on. */
export const branding = fromStore(live.view("branding"));
