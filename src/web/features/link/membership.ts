import { fromStore } from "svelte/store";
import { live } from "#web/platform/index.ts";

const membership = fromStore(live.view("core/membership"));

/** For any member of staff. Read it in markup, `$derived` or `$effect`, and it stays up to date. */
export const core = {
  /** False until the venue has said, so that a screen need not flash "join Core first". */
  get isKnown(): boolean {
    return membership.current !== undefined;
  },
  /** Also while Core is out of reach. */
  get isJoined(): boolean {
    return Boolean(membership.current?.core);
  },
  /** Core's pages, with no slash at the end. Null until Core has first answered. */
  get url(): string | null {
    return membership.current?.core?.url ?? null;
  },
  get venueId(): string | null {
    return membership.current?.core?.venueId ?? null;
  },
};
