import { untrack } from "svelte";
import type { ViewOf } from "#contract/index.ts";
import { live, stored } from "#web/platform/index.ts";
import { likeliest } from "./likeliest.ts";
import { OpenTournament } from "./open-tournament.svelte.ts";

type Listed = ViewOf<"tournaments">["items"][number];

const remembered = stored<string | null>("tournament", null);
let listed = $state.raw<Listed[]>();
let chosenId = $state<string>();
let open = $state.raw<OpenTournament>();

/** Which tournament this device shows. It never changes under the director's thumb: only they switch it. */
export const current = {
  /** Tonight's tournaments, oldest first. */
  get listed() {
    return listed ?? [];
  },
  get tournament() {
    return open?.isReady ? open : undefined;
  },
  get isLoading() {
    return listed === undefined || (chosenId !== undefined && !open?.isReady);
  },
  choose(id: string): void {
    chosenId = remembered.current = id;
  },
};

/** Keeps `current` live for as long as the calling component stays. */
export function followTournaments(): void {
  $effect(() =>
    live.view("tournaments").subscribe((view) =>
      untrack(() => {
        listed = view?.items;
        chosenId ??= view && likeliest(view.items, remembered.current);
      }),
    ),
  );
  $effect(() => {
    const id = chosenId;
    const opened = id === undefined ? undefined : untrack(() => new OpenTournament(id));
    open = opened;
    return () => opened?.close();
  });
}
