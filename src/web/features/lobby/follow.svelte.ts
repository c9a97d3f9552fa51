import { fromStore } from "svelte/store";
import { live, resource, type Resource } from "#web/platform/index.ts";

/** Returns what a loader reads in order to run again when a plan, a date, a queue or an event's field changes. */
export function followLobby(): () => void {
  const revision = fromStore(live.view("lobby/revision"));
  const tournaments = fromStore(live.view("lobby"));
  // The clocks are left out, or each level change would fetch every list.
  const cue = $derived(
    JSON.stringify([
      revision.current,
      tournaments.current?.items.map(({ id, phase, seats, registration }) => [
        id,
        phase,
        seats,
        registration.isOpen,
      ]),
    ]),
  );
  return () => void cue;
}

export function lobbyResource<Value>(load: () => Promise<Value>): Resource<Value> {
  const follow = followLobby();
  return resource(() => {
    follow();
    return load();
  });
}
