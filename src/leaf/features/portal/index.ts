import type { OwnReservation } from "#contract/reservations.ts";
import type { PhoneGate } from "#leaf/platform/access.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Players } from "../players/index.ts";
import type { Receipts, Recipients } from "../receipts/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import { createClaims } from "./claims.ts";
import { addOwnRoutes } from "./me.ts";
import { followNights } from "./nights.ts";
import { createNudges } from "./nudges.ts";
import { createPhones } from "./phones.ts";

export { forgetGuesses } from "./guesses.ts";
export { ownReceipt } from "./me.ts";

/** What a player can see and do on their own phone, once they have claimed their profile. */
export interface Portal extends Recipients {
  gate: PhoneGate;
  addRoutes: (
    router: Router,
    tournaments: Tournaments,
    receipts: Receipts,
    reservationsOf: (playerId: string) => OwnReservation[],
    coreUrl: () => string | null,
  ) => void;
}

export function createPortal(platform: Platform, players: Players): Portal {
  const phones = createPhones(platform);
  const claims = createClaims(platform, players, phones);
  const nudges = createNudges(platform, players, phones);
  players.onChanged(nudges.nudge);

  return {
    gate: phones.byToken,
    unusedPinOf: claims.unusedPinOf,
    nudge: nudges.nudge,
    addRoutes(router, tournaments, receipts, reservationsOf, coreUrl) {
      claims.addRoutes(router);
      addOwnRoutes(router, platform, {
        players,
        receipts,
        nudges,
        reservationsOf,
        coreUrl,
        nightOf: followNights(platform, tournaments, nudges),
      });
    },
  };
}
