import { untrack } from "svelte";
import { current } from "#web/features/tournament/index.ts";
import { connection, session } from "#web/platform/index.ts";
import { sheets, toast } from "#web/ui/index.ts";
import RestoreSheet from "./RestoreSheet.svelte";

const MARK = "felt.restored";

/** Sets or clears a mark that outlasts a reload of this tab, and says whether it was set before. */
function mark(isSet: boolean): boolean {
  try {
    const wasSet = sessionStorage.getItem(MARK) !== null;
    if (isSet) sessionStorage.setItem(MARK, "");
    else sessionStorage.removeItem(MARK);
    return wasSet;
  } catch {
    return false;
  }
}

/** After a restore, an open page may show a tournament that no longer exists. So it starts afresh, and says why. */
export function reloadAfterRestores(): void {
  const isKnown = $derived(session.isLoggedIn && session.operator !== undefined);
  // Whoever restored reads the outcome first.
  const isWatching = $derived(sheets.stack.some(({ component }) => component === (RestoreSheet as unknown)));

  $effect(() => {
    if (!isKnown || isWatching) return;
    if (connection.wasRestored) {
      // Left to itself, the reloaded page would open the newest.
      if (current.tournament) current.choose(current.tournament.id);
      mark(true);
      location.reload();
    } else if (mark(false))
      untrack(() => toast.warning("A backup was restored. Whatever was entered after it is gone."));
  });
}
