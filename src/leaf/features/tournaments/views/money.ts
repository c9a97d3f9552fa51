import type { DeepReadonly } from "#contract/declare.ts";
import type { MoneySummary, PublicMoney } from "#contract/money-views.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import { envelopesDue } from "#domain/tournament/bounties/envelopes.ts";
import { payouts, prizePool } from "#domain/tournament/payouts/pool.ts";
import { moneyReport } from "#domain/tournament/pool/report.ts";
import { areAddOnsOpen, areRebuysOpen } from "#domain/tournament/sales/windows.ts";
import type { Tournament } from "#domain/tournament/state.ts";

export function publicMoney(tournament: Tournament, nowMs: number): DeepReadonly<PublicMoney> {
  const { settings, sales, entries, drum, deal, publishedPayouts } = tournament;
  const offer = (kind: "rebuy" | "addOn", isOpen: boolean): PublicMoney["rebuys"] => ({
    isOffered: settings[kind].max !== 0,
    isOpen,
    sold: sumOf(sales, (sale) => Number(sale.kind === kind)),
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
      largest: entries.reduce<number>((largest, { bounty }) => Math.max(largest, bounty), 0),
      envelopesLeft: drum?.sealed.length ?? null,
      topEnvelopes: drum?.sealed.slice(0, 5) ?? [],
    },
  };
}

export function moneySummary(tournament: Tournament): MoneySummary {
  const open = groupBy(
    tournament.entries.filter(({ tab }) => tab !== 0),
    (entry) => entry.playerId,
  );
  const tabs = [...open.values()].map((own) => sumOf(own, (entry) => entry.tab));
  return {
    ...moneyReport(tournament),
    owedToPlayers: sumOf(tabs, (tab) => Math.max(0, tab)),
    owedByPlayers: sumOf(tabs, (tab) => Math.max(0, -tab)),
    envelopesDue: envelopesDue(tournament).length,
  };
}
