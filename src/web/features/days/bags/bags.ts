import type { BagView, TallyView } from "#contract/formats.ts";
import { listed } from "#domain/words.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, formatNumber } from "#web/platform/index.ts";

export type Bag = BagView & { day: string };

export interface Count {
  bags: Bag[];
  tally: TallyView;
}

export async function loadBags({ id }: OpenTournament, day: string): Promise<Count> {
  const bags: Bag[] = [];
  for (let cursor: string | undefined; ;) {
    const { items, nextCursor, tally } = await api.call("GET /tournaments/{id}/days/{day}/bags", {
      id,
      day,
      query: { cursor, limit: 1000 },
    });
    bags.push(...items.map((bag) => ({ ...bag, day })));
    if (nextCursor === null) return { bags, tally };
    cursor = nextCursor;
  }
}

/** Refused if someone else has counted the bag since it was read. */
export function saveBag(
  { id }: OpenTournament,
  { day, entryId, stack: before }: Bag,
  stack: number | null,
  reason?: string,
): Promise<BagView & { tally: TallyView }> {
  return api.call("PUT /tournaments/{id}/days/{day}/bags/{entryId}", {
    ...{ id, day, entryId },
    body: { stack, before, reason },
  });
}

export const flagWords: Record<NonNullable<BagView["flag"]>, string> = {
  large: "Over five times the average",
  small: "Under a fifth of the average",
  uneven: "The chips in play cannot make this sum",
};

/** "Also bagged 95,000 on Day 1A", or nothing for a player's only bag. */
export function otherBagWords({ otherBags }: BagView): string | undefined {
  if (otherBags.length === 0) return undefined;
  return `Also bagged ${listed(otherBags.map(({ day, stack }) => `${formatNumber(stack)} on Day ${day}`))}`;
}

/** "5,000 short" or "5,000 over". Until the last bag is counted, being short says nothing. */
export function gapWords({ players, counted, total, chipsInPlay }: TallyView): string | undefined {
  if (total > chipsInPlay) return `${formatNumber(total - chipsInPlay)} over`;
  return total < chipsInPlay && counted === players
    ? `${formatNumber(chipsInPlay - total)} short`
    : undefined;
}
