import { bustActions } from "#web/features/busts/index.ts";
import { pauseAction } from "#web/features/clock/index.ts";
import { countActions } from "#web/features/counts/index.ts";
import { deskActions } from "#web/features/desk/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import type { Action } from "#web/ui/index.ts";

/** The sales and the bust that can be made now. */
export function playActions(tournament: OpenTournament): Action[] {
  return tournament.view.isCountsOnly
    ? countActions(tournament)
    : [...deskActions(tournament).reverse(), ...bustActions(tournament)];
}

/** What can be done now, with the most frequent last: nearest the thumb. */
export function quickActions(tournament: OpenTournament): Action[] {
  const pause = pauseAction(tournament);
  return [...(pause ? [pause] : []), ...playActions(tournament)];
}
