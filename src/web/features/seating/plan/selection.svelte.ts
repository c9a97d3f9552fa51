import type { OpenTournament } from "#web/features/tournament/index.ts";
import { createPress, toast } from "#web/ui/index.ts";
import { movePlayer } from "../seat-actions.ts";
import { chairsOf, type Chair, type SeatedTable } from "../seated.ts";

export function keyOf({ table, number }: Chair): string {
  return `${table.id} ${number}`;
}

export interface Selection {
  readonly chair: Chair | undefined;
  /** The chair has a player, whom the next tap will move. */
  readonly isHolding: boolean;
  is: (chair: Chair) => boolean;
  /** The chair that an element draws, or is part of. */
  chairAt: (element: EventTarget | null) => Chair | undefined;
  pick: (chair: Chair) => void;
  clear: () => void;
  /** Picks a chair, lets it go, or moves the player in hand to it. */
  tap: (chair: Chair) => void;
}

/** The one seat in hand. Taps, drags and keys all move players through it. */
export function createSelection(tournament: OpenTournament, tables: () => SeatedTable[]): Selection {
  const press = createPress();
  const chairs = $derived(
    Object.fromEntries(
      tables()
        .flatMap(chairsOf)
        .map((each) => [keyOf(each), each]),
    ),
  );
  let picked = $state.raw<Chair>();
  // If other staff change who sits there, the next tap must not move a stranger.
  const chair = $derived.by(() => {
    const now = picked && chairs[keyOf(picked)];
    return now?.entry?.id === picked?.entry?.id ? now : undefined;
  });
  const mover = $derived(tournament.canRun ? chair?.entry : undefined);
  const is = (other: Chair): boolean => chair?.table.id === other.table.id && chair.number === other.number;

  function tap(to: Chair): void {
    const entry = mover;
    if (press.isBusy) return;
    if (is(to)) picked = undefined;
    // In a round nobody changes table, so a tap on another is a new choice.
    else if (!entry || (tournament.view.format.rounds && to.table.id !== chair?.table.id)) picked = to;
    else if (to.isBlocked) toast.warning(`${to.table.name}, seat ${to.number} is blocked`);
    else {
      picked = undefined;
      void press.run(() => movePlayer(tournament, entry, to));
    }
  }

  return {
    get chair() {
      return chair;
    },
    get isHolding() {
      return mover !== undefined;
    },
    is,
    chairAt: (element) =>
      element instanceof Element
        ? chairs[element.closest<HTMLElement>("[data-chair]")?.dataset.chair ?? ""]
        : undefined,
    pick: (next) => (picked = next),
    clear: () => (picked = undefined),
    tap,
  };
}
