import { NO_MONEY, type Money } from "../../money/money.ts";
import { afterDeal } from "../deals/prizes.ts";
import { countUnplaced, placingEntryOf } from "../entries/census.ts";
import { findEntry } from "../entries/field.ts";
import { isFinal } from "../entries/hand.ts";
import { survivors } from "../entries/registration.ts";
import { rulesOf } from "../formats/rules.ts";
import type { Bust, Finish, Tournament } from "../state.ts";
import { payouts } from "./pool.ts";
import { placesBehind, sharePrizes } from "./ties.ts";

/** Those who went out together, the latest first. Whoever forfeited comes after everyone. */
function* bestFirst(tournament: Tournament): Generator<readonly Bust[]> {
  const hands = rulesOf(tournament).handsByMerit(tournament);
  const forfeits: Bust[][] = [];
  const isForfeit = ({ removal }: Bust): boolean => removal === "forfeited";
  // Nobody who was in a deal for the money ties with somebody who was out before it.
  const cut = tournament.deal?.handsPlayed ?? 0;
  for (const part of [hands.slice(cut), hands.slice(0, cut)]) {
    const placed = new Set<string>();
    for (const { busts, dealId } of part.toReversed()) {
      if (dealId === undefined) {
        for (const bust of busts) if (isForfeit(bust)) forfeits.push([bust]);
        yield busts.filter((bust) => !isForfeit(bust));
      } else if (!placed.has(dealId)) {
        placed.add(dealId);
        yield part.flatMap((hand) => (hand.dealId === dealId ? hand.busts : []));
      }
    }
  }
  yield* forfeits;
}

/**
 * Places, best first, down to `lastPlace`. They are counted back from those still in, so a late entry or an
 * undone bust re-ranks everyone by itself.
 */
function byLadder(tournament: Tournament, nowMs: number, lastPlace: number): Finish[] {
  const stillIn = countUnplaced(tournament);
  const ending = survivors(tournament, nowMs);
  const shared = rulesOf(tournament).sharedPlaces(tournament);
  if (stillIn > lastPlace && ending.length === 0 && shared.size === 0) return [];
  const ladder = payouts(tournament);
  const prizeFor = (place: number): Money => ladder[place - 1]?.amount ?? NO_MONEY;
  const isLastEntry = (id: string): boolean =>
    placingEntryOf(tournament, findEntry(tournament, id).playerId)?.id === id;

  const found: Finish[] = ending.map((entryId, index) => ({
    entryId,
    // Only a deal puts those left in an order.
    place: tournament.deal ? index + 1 : 1,
    prize: prizeFor(index + 1),
  }));
  let best = stillIn + 1;
  for (const together of bestFirst(tournament)) {
    if (best > lastPlace) break;
    const busts = together.filter(
      (bust) => isFinal(bust) && isLastEntry(bust.entryId) && !shared.has(bust.entryId),
    );
    if (busts.length === 1) {
      found.push({ entryId: (busts[0] as Bust).entryId, place: best, prize: prizeFor(best++) });
      continue;
    }
    const prizes = busts.map((_, index) => prizeFor(best + index));
    const shares = busts.length > 1 ? sharePrizes(busts, prizes) : prizes;
    const behind = placesBehind(busts);
    const placed = busts.map(({ entryId }, index) => ({
      entryId,
      place: best + (behind[index] ?? 0),
      prize: shares[index] ?? NO_MONEY,
    }));
    found.push(...placed.sort((a, b) => a.place - b.place));
    best += busts.length;
  }
  return [...found, ...[...shared].map(([entryId, place]) => ({ entryId, place, prize: prizeFor(place) }))];
}

/** Places and prizes, at least down to `lastPlace`, with any deal taken into account. */
export function finishes(tournament: Tournament, nowMs: number, lastPlace = Infinity): Finish[] {
  const { deal } = tournament;
  if (!deal) return byLadder(tournament, nowMs, lastPlace);
  return afterDeal(
    deal,
    byLadder(tournament, nowMs, Math.max(lastPlace, deal.playersLeft)),
    payouts(tournament),
  );
}
