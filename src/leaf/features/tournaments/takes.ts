import type { TrackingView } from "#contract/tracking.ts";
import type { takeShape } from "#contract/profiles.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import { isEntrySale } from "#domain/tournament/entries/sale.ts";
import { POINT } from "#domain/points/units.ts";
import type { Tournament } from "#domain/tournament/state.ts";

type TakeView = Pick<TrackingView, keyof typeof takeShape>;

/** What a recorded result leaves out. */
export type Tally = Pick<TakeView, "entries" | "rebuys" | "addOns" | "spent" | "sidePrizes">;

/** Made once for a whole field. Takes the ids of one player. */
export function tallyIn({ entries, sales, sideAwards, stage }: Tournament): (playerIds: string[]) => Tally {
  const playerOf = new Map(entries.map(({ id, playerId }) => [id, playerId]));
  const byPlayer = <Item extends { entryId: string }>(
    items: readonly Item[],
  ): Map<string | undefined, Item[]> =>
    // Cancelling gives everything back.
    groupBy(stage === "cancelled" ? [] : items, ({ entryId }) => playerOf.get(entryId));
  const [salesOf, awardsOf] = [byPlayer(sales), byPlayer(sideAwards)];
  return (playerIds) => {
    const bought = playerIds.flatMap((id) => salesOf.get(id) ?? []);
    const awards = playerIds.flatMap((id) => awardsOf.get(id) ?? []);
    return {
      entries: bought.filter(isEntrySale).length,
      rebuys: bought.filter(({ kind }) => kind === "rebuy").length,
      addOns: bought.filter(({ kind }) => kind === "addOn").length,
      spent: sumOf(bought, ({ price }) => price.amount),
      sidePrizes: sumOf(awards, ({ amount }) => amount),
    };
  };
}

/** `points` come as they are stored, in ten-thousandths. */
export function takeView(take: Omit<TakeView, "won" | "net">): TakeView {
  const won = take.prize + take.bountyWon + take.sidePrizes;
  return { ...take, points: take.points / POINT, won, net: won - take.spent };
}
