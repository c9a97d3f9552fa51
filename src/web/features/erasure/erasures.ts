import { fromStore } from "svelte/store";
import { live } from "#web/platform/index.ts";

/** Read it only where the floor or an admin is logged in. */
export const erasures = fromStore(live.view("erasures"));
