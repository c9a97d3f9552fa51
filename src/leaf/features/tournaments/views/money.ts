import type { DeepReadonly } from "#contract/declare.ts";
import type { MoneySummary, PublicMoney } from "#contract/money-views.ts";
import { addTo, indexed } from "#domain/indexes.ts";
import { envelopesDue } from "#domain/tournament/bounties/envelopes.ts";
import { openTabs } from "#domain/tournament/entries/census.ts";
import { payouts, prizePool } from "#domain/tournament/payouts/pool.ts";
import { countSold, moneyReport } from "#domain/tournament/pool/report.ts";
import { areAddOnsOpen, areRebuysOpen } from "#domain/tournament/sales/windows.ts";
import type { Entry, Tournament } from "#domain/tournament/state.ts";

const headsByBounty = indexed(
  () => new Map<number, number>(),
  (heads, { bounty }: Entry, sign) => addTo(heads, bounty, sign),
);

export function publicMoney(tournament: Tournament, nowMs: number): DeepReadonly<PublicMoney> {
  const { settings, entries, drum, deal, publishedPayouts } = tournament;
  const offer = (kind: "rebuy" | "addOn", isOpen: boolean): PublicMoney["rebuys"] => ({
    isOffered: settings[kind].max !== 0,
    isOpen,
    sold: countSold(tournament, kind),
  });
  return {
    rebuys: offer("rebuy", areRebuysOpen(tournament, nowMs)),
    addOns: offer("addOn", areAddOnsOpen(tournament, nowMs)),
    prizePool: prizePool(tournament),
    guarantee: settings.pool.guarantee,
    payouts: payouts(tournament),
    arePayoutsPublished: publishedPayouts !== null || tournament.outcome !== null,
    extraPrizes: settings.payouts.extras,
    hasDeal: tournament.record?.hasDeal ?? deal !== null,
    bounty: {
      kind: settings.bounty.kind,
      largest: Math.max(0, ...headsByBounty(entries).keys()),
      envelopesLeft: drum?.sealed.length ?? null,
      topEnvelopes: drum?.sealed.slice(0, 5) ?? [],
    },
  };
}

export function moneySummary(tournament: Tournament): MoneySummary {
  return {
    ...moneyReport(tournament),
    ...openTabs(tournament),
    envelopesDue: envelopesDue(tournament).length,
  };
}
