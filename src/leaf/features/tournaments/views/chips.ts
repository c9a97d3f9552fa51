import type { ChipLedger } from "#contract/chips.ts";
import type { DeepReadonly } from "#contract/declare.ts";
import { denominationsInPlay, lastNeedOf, nextColorUp } from "#domain/tournament/chips/color-up.ts";
import { averageStack, chipsSold } from "#domain/tournament/chips/ledger.ts";
import type { Tournament } from "#domain/tournament/state.ts";

export function chipLedger(tournament: Tournament, nowMs: number): DeepReadonly<ChipLedger> {
  return {
    chipsInPlay: tournament.chipsInPlay,
    averageStack: averageStack(tournament),
    sold: chipsSold(tournament),
    adjustments: tournament.chipAdjustments,
    denominations: denominationsInPlay(tournament).map(({ value, colorHex, label }) => ({
      ...{ value, colorHex, label },
      lastNeed: lastNeedOf(tournament, value, nowMs),
    })),
    nextColorUp: nextColorUp(tournament),
  };
}
