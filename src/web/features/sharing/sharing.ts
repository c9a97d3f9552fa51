import { fromStore } from "svelte/store";
import { live } from "#web/platform/index.ts";

export const sharing = fromStore(live.view("sharing"));

/** The name of the venue that owns it, if another does. It stays up to date in markup and `$derived`. */
export const sharedFrom = (id: string): string | undefined =>
  sharing.current?.received.find(({ partIds }) => partIds.includes(id))?.from;
