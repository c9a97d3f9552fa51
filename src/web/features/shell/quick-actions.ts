import { bustActions } from "#web/features/busts/index.ts";
import { pauseAction } from "#web/features/clock/index.ts";
import { countActions } from "#web/features/counts/index.ts";
import { deskActions } from "#web/features/desk/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import type { Action } from "#web/ui/index.ts";

/** What can be done now, with the most frequent last: nearest the thumb. */
export function quickActions(tournament: OpenTournament): Action[] {
  const pause = pauseAction(tournament);
  const play = tournament.view.isCountsOnly
    ? countActions(tournament)
    : [...deskActions(tournament).reverse(), ...bustActions(tournament)];
  return [...(pause ? [pause] : []), ...play];
}
