import { stored } from "#web/platform/stored.svelte.ts";
import { chooseTournament } from "./choose.ts";
import { lobby, tournaments } from "./topics.ts";
import { watch } from "./watch.svelte.ts";

/** A look at next week's event must not decide what the phone opens with tomorrow. */
const CHOICE_LASTS_MS = 12 * 3_600_000;

const choice = stored<{ id: string; atMs: number } | null>("play.tournament", null);
if (choice.current && Date.now() - choice.current.atMs > CHOICE_LASTS_MS) choice.current = null;

let shownId: string | undefined;

const id = $derived.by(() => {
  shownId = chooseTournament(tournaments.current?.items ?? [], {
    chosenId: choice.current?.id,
    shownId,
    dueId: () => lobby.current?.items[0]?.id,
  });
  return shownId;
});

const views = $derived(
  id === undefined
    ? undefined
    : {
        tournament: watch("tournaments/{id}", { id }),
        schedule: watch("tournaments/{id}/schedule", { id }),
        players: watch("tournaments/{id}/players", { id }),
      },
);

/** The tournament on this phone's screen. */
export const followed = {
  get id() {
    return id;
  },
  get tournament() {
    return views?.tournament.current;
  },
  get schedule() {
    return views?.schedule.current;
  },
  get players() {
    return views?.players.current;
  },
  choose(next: string): void {
    choice.current = { id: next, atMs: Date.now() };
  },
};
