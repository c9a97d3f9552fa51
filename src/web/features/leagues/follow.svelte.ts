import { fromStore } from "svelte/store";
import { live, resource, type Resource } from "#web/platform/index.ts";

/** Loads now, and again whenever anything in any league changes. */
export function followLeagues<Value>(load: () => Promise<Value>): Resource<Value> {
  const cue = fromStore(live.view("leagues"));
  const revision = $derived(cue.current?.revision);
  return resource(() => {
    void revision;
    return load();
  });
}
