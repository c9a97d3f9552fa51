import { onDestroy, untrack } from "svelte";
import { beforeNavigate, goto } from "$app/navigation";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { ConfirmSheet, sheets } from "#web/ui/index.ts";
import { Draft } from "./draft.svelte.ts";

type Kept = Pick<Draft, "saved" | "value">;

/** The header's switcher takes the page away with no navigation to stop, so unsaved work waits here. */
const setAside: Record<string, Kept | undefined> = {};

function restore({ saved, value }: Kept): Draft {
  return Object.assign(new Draft(saved), { value });
}

/** A draft that follows the tournament and is not lost by leaving. Call while a component is set up. */
export function keepDraft(tournament: OpenTournament): Draft {
  const name = $derived(tournament.view.name);
  const latest = $derived({ name, settings: tournament.settings });
  const draft = untrack(() => restore(setAside[tournament.id] ?? new Draft(latest)));

  $effect(() => {
    const [now, isOver] = [latest, tournament.isOver];
    untrack(() => {
      draft.follow(now);
      if (isOver) draft.discard();
    });
  });

  onDestroy(() => {
    setAside[tournament.id] = { saved: draft.saved, value: $state.snapshot(draft.value) };
  });

  beforeNavigate(({ from, to, willUnload, cancel }) => {
    if (draft.changed.length === 0 || (!willUnload && to?.url.pathname === from?.url.pathname)) return;
    cancel();
    // When the tab itself is closing, only the browser may ask.
    if (willUnload || !to) return;
    sheets.open(ConfirmSheet, {
      title: "Leave without saving?",
      detail: "Your changes to the tournament's settings will be lost.",
      action: {
        label: "Leave",
        tone: "danger",
        run: () => {
          draft.discard();
          return goto(to.url);
        },
      },
    });
  });

  return draft;
}
