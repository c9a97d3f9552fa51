import type { DeepReadonly } from "#contract/declare.ts";
import type { EventDetail } from "#contract/lobby.ts";
import { examplePrizes } from "#domain/lobby/prizes.ts";
import { rakeOf } from "#domain/structures/price.ts";
import { countPlayers } from "#domain/tournament/entries/census.ts";
import { payouts, prizePool } from "#domain/tournament/payouts/pool.ts";
import type { Settings } from "#domain/tournament/settings.ts";
import type { Scope } from "./scope.ts";
import type { EventRow } from "./tables.ts";

const PLACES_SENT = 20;

function topUp({ max, amount, chips }: Settings["rebuy" | "addOn"]): EventDetail["rebuy"] {
  return max === 0 ? null : { max, amount, chips };
}

/** Anyone on the Wi-Fi can read this, so every field is picked by name. */
export function detailOf({ tournaments, plans, views }: Scope, event: EventRow): DeepReadonly<EventDetail> {
  const view = views.viewer()(event);
  const tournament = event.tournamentId === null ? undefined : tournaments.get(event.tournamentId);
  const settings = tournament?.settings ?? plans.settingsOf(plans.find(event.planId ?? ""), event);
  const { buyIn, lateRegistration, reentry, rebuy, addOn, levels } = settings;

  const expected = view.seats.reserved + (tournament ? countPlayers(tournament) : 0);
  const { players, amounts, ...pool } =
    tournament && tournament.stage !== "registration"
      ? {
          players: null,
          prizePool: prizePool(tournament),
          amounts: payouts(tournament).map(({ amount }) => amount),
        }
      : examplePrizes(settings, view.currency, expected);

  return {
    ...view,
    notes: event.listing.notes,
    fee: rakeOf(buyIn),
    bounty: buyIn.bounty,
    lateRegistration: {
      untilLevel: lateRegistration.untilLevel,
      untilMinutes: lateRegistration.untilMinutes,
    },
    reentries: reentry.max,
    rebuy: topUp(rebuy),
    addOn: topUp(addOn),
    levels,
    prizes: {
      ...pool,
      forPlayers: players,
      placesPaid: amounts.length,
      amounts: amounts.slice(0, PLACES_SENT),
      extras: settings.payouts.extras,
    },
  };
}
