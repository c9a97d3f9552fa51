import type { Currency } from "../money/currency.ts";
import type { Settings } from "../tournament/settings.ts";

/** What an event advertises. It is kept, so that a calendar hears of each change and no list loads a tournament. */
export interface Listing {
  name: string;
  notes: string;
  startsAt: string | null;
  isCancelled: boolean;
  currency: Currency;
  buyIn: { amount: number; chips: number };
  gameType: string;
  format: Settings["format"]["kind"];
  bountyKind: Settings["bounty"]["kind"];
  guarantee: number;
  maxPlayers: number | null;
  isCountsOnly: boolean;
}

export function listingOf(
  heading: Pick<Listing, "name" | "notes" | "isCancelled" | "currency">,
  { startsAt, buyIn, gameType, format, bounty, pool, maxPlayers, isCountsOnly }: Settings,
): Listing {
  return {
    ...heading,
    startsAt: startsAt === null ? null : new Date(startsAt).toISOString(),
    buyIn: { amount: buyIn.amount, chips: buyIn.chips },
    ...{ gameType, format: format.kind, bountyKind: bounty.kind, guarantee: pool.guarantee },
    ...{ maxPlayers, isCountsOnly },
  };
}
