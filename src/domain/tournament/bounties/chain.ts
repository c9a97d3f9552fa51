import { summed } from "../../indexes.ts";
import { sumOf } from "../../lists.ts";
import { apportion, money, roundDown, shareOf, WHOLE_BASIS_POINTS, type Money } from "../../money/money.ts";
import type { Bust, Sale, Tournament } from "../state.ts";

export interface Purse {
  /** On the player's own head. */
  head: number;
  won: number;
}

/** What one eliminator got for one knockout. */
export interface Claim {
  actionId: string;
  victimId: string;
  eliminatorId: string;
  cash: Money;
  toHead: Money;
}

const bountiesSold = summed(({ price }: Sale) => price.bounty);

export function bountyFund({ sales }: Tournament): Money {
  return money(bountiesSold(sales));
}

/** Someone who wins a side pot and busts on the same hand collects before they are collected. */
function inOrderOfFalling(busts: readonly Bust[]): Bust[] {
  const left = [...busts];
  return busts.flatMap(() => {
    const next = left.findIndex(({ entryId }) => !left.some((other) => other.by.includes(entryId)));
    return left.splice(Math.max(0, next), 1);
  });
}

/**
 * Plays the knockouts that stand from the first one, so that undoing an early one rightly changes all that follow.
 * `survivors`, best first, is given once play is over: each collects their own bounty, and the winner any unclaimed.
 */
export function followBounties(
  tournament: Tournament,
  survivors: readonly string[] = [],
): { purses: Map<string, Purse>; claims: Claim[] } {
  const { sales, hands, drum, settings } = tournament;
  const { kind, cashBasisPoints, roundingUnit } = settings.bounty;
  const purses = new Map<string, Purse>();
  const claims: Claim[] = [];
  const fallen = new Set<string>();
  const purseOf = (entryId: string): Purse => {
    const purse = purses.get(entryId) ?? { head: 0, won: 0 };
    purses.set(entryId, purse);
    return purse;
  };
  const takeHead = (entryId: string): Money => {
    const { head } = purseOf(entryId);
    purseOf(entryId).head = 0;
    return money(head + (drum?.opened[entryId] ?? 0));
  };

  // A mystery bounty is on nobody's head: it is all in the drum.
  const funded = new Map(kind === "mystery" ? [] : sales.map((sale) => [sale.id, sale.price.bounty]));
  const afterKnockouts = new Set(hands.flatMap(({ busts }) => busts.flatMap((bust) => bust.rebuyId ?? [])));
  for (const { id, entryId } of sales)
    if (!afterKnockouts.has(id)) purseOf(entryId).head += funded.get(id) ?? 0;

  // A player who bags twice carries both bounties on one head.
  const mergeAfter = (handsPlayed: number): void => {
    for (const { close } of tournament.days)
      for (const { entryId, intoId } of close?.hands === handsPlayed ? close.merges : [])
        purseOf(intoId).head += takeHead(entryId);
  };

  mergeAfter(0);
  for (const [played, { actionId, busts }] of hands.entries()) {
    for (const { entryId: victimId, by, rebuyId } of inOrderOfFalling(busts)) {
      const freshHead = rebuyId === undefined ? 0 : (funded.get(rebuyId) ?? 0);
      // A rebuy that buys no new bounty keeps the old one.
      if (rebuyId !== undefined && freshHead === 0) continue;
      const shares = apportion(
        takeHead(victimId),
        by.map(() => 1),
      );
      by.forEach((eliminatorId, index) => {
        const share = shares[index] as Money;
        const grows = kind === "progressive" && !fallen.has(eliminatorId);
        const cash = grows
          ? roundDown(shareOf(share, cashBasisPoints, WHOLE_BASIS_POINTS), roundingUnit)
          : share;
        purseOf(eliminatorId).won += cash;
        purseOf(eliminatorId).head += share - cash;
        claims.push({ actionId, victimId, eliminatorId, cash, toHead: money(share - cash) });
      });
      purseOf(victimId).head = freshHead;
      if (rebuyId === undefined) fallen.add(victimId);
    }
    mergeAfter(played + 1);
  }

  // A bag lost by disqualification has no eliminator, so its bounty is unclaimed.
  for (const { id, status } of tournament.entries) if (status === "merged") takeHead(id);
  for (const entryId of survivors) purseOf(entryId).won += takeHead(entryId);
  const [winner] = survivors;
  if (winner)
    purseOf(winner).won += bountyFund(tournament) - sumOf([...purses.values()], (purse) => purse.won);
  return { purses, claims };
}
