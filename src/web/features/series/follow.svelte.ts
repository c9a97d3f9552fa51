import { fromStore } from "svelte/store";
import { live, resource, type Resource } from "#web/platform/index.ts";

const cue = fromStore(live.view("series"));

/** How many invitations and finals wait for this venue. */
export const seriesToAnswer = (): number => cue.current?.toAnswer ?? 0;

/** Loads now, and again whenever a series or the lobby changes. */
export function followSeries<Value>(load: () => Promise<Value>): Resource<Value> {
  const lobby = fromStore(live.view("lobby/revision"));
  const revision = $derived(`${cue.current?.revision} ${lobby.current?.revision}`);
  return resource(() => {
    void revision;
    return load();
  });
}
