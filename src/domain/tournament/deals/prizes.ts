import { groupBy } from "../../lists.ts";
import { apportion, money, NO_MONEY, total, type Money } from "../../money/money.ts";
import type { Finish, Payout } from "../state.ts";
import type { Deal } from "./state.ts";

/** What was held back goes by rank among the dealers, which is known for those who are out. */
function heldBackFor(
  placed: readonly Finish[],
  dealers: number,
  playFor: readonly Money[],
): Map<string, Money> {
  const won = new Map<string, Money>();
  let rank = dealers - placed.length;
  for (const tied of groupBy(placed, (finish) => finish.place).values()) {
    const shares = apportion(
      total(playFor.slice(rank, (rank += tied.length))),
      tied.map(() => 1),
    );
    tied.forEach(({ entryId }, index) => won.set(entryId, shares[index] ?? NO_MONEY));
  }
  return won;
}

/**
 * The dealers pool the prizes of their places and share them as agreed. The shares are used as proportions, so the
 * prizes still sum to the pool if a later correction changes it.
 */
export function afterDeal(deal: Deal, finishes: readonly Finish[], ladder: readonly Payout[]): Finish[] {
  const dealers = new Set(deal.shares.map(({ entryId }) => entryId));
  const placed = finishes.filter(({ entryId }) => dealers.has(entryId));
  // What a part of the field will win between them is known only when the last of them is placed.
  const prizes = !deal.isPartial
    ? ladder.slice(0, dealers.size).map(({ amount }) => amount)
    : placed.length === dealers.size
      ? placed.map(({ prize }) => prize)
      : [];
  const pot = total(prizes);
  const playFor = apportion(money(Math.min(pot, total(deal.playFor))), deal.playFor);
  const shares = apportion(
    money(pot - total(playFor)),
    deal.shares.map(({ amount }) => amount),
  );
  const heldBack = heldBackFor(placed, dealers.size, playFor);
  const places = new Map(placed.map(({ entryId, place }) => [entryId, place]));
  return [
    ...deal.shares.map(({ entryId }, index) => ({
      entryId,
      place: places.get(entryId) ?? null,
      prize: money((shares[index] ?? 0) + (heldBack.get(entryId) ?? 0)),
    })),
    ...finishes.filter(({ entryId }) => !dealers.has(entryId)),
  ].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}
