import { summed } from "../../indexes.ts";
import { sumOf } from "../../lists.ts";
import { refuse } from "../../refusal.ts";
import { countActive, countStillIn } from "../entries/census.ts";
import { alternates, sinceRestart } from "../entries/field.ts";
import { chipsBought, stackOf } from "../entries/sale.ts";
import { rulesOf } from "../formats/rules.ts";
import type { Hand, Tournament } from "../state.ts";
import { BONUS_KINDS } from "./state.ts";

export const SOLD_KINDS = ["buyIn", "reentry", "rebuy", "addOn", ...BONUS_KINDS] as const;

export interface SoldChips {
  kind: (typeof SOLD_KINDS)[number];
  count: number;
  chips: number;
}

/** The chips that the desk has handed over, by kind. An alternate gets theirs with their seat. */
export function chipsSold(tournament: Tournament): SoldChips[] {
  const waiting = new Set(alternates(tournament).map((entry) => entry.id));
  const lines = new Map(SOLD_KINDS.map((kind) => [kind, { kind, count: 0, chips: 0 }]));
  const note = (kind: SoldChips["kind"], chips: number): void => {
    const line = lines.get(kind) as SoldChips;
    line.count += 1;
    line.chips += chips;
  };
  for (const { entryId, kind, price, bonuses } of tournament.sales) {
    if (waiting.has(entryId)) continue;
    note(kind, price.chips);
    for (const bonus of bonuses) note(bonus.kind, bonus.chips);
  }
  return [...lines.values()].filter(({ count }) => count > 0);
}

const chipsPaidFor = summed(stackOf);

export function ledgerTotal(tournament: Tournament): number {
  const notHandedOver = sumOf(alternates(tournament), ({ id }) => chipsBought(tournament, id));
  return (
    chipsPaidFor(tournament.sales) - notHandedOver + sumOf(tournament.chipAdjustments, ({ chips }) => chips)
  );
}

const finalBusts = summed(({ busts }: Hand) => sumOf(busts, ({ rebuyId }) => Number(rebuyId === undefined)));

/** One for everyone who has had a seat since the chips were handed out. Those who are out count too, so that any bust can be undone. */
export function fewestChips(tournament: Tournament): number {
  const out = finalBusts(sinceRestart(tournament, "hands"));
  // Those who wait for a draw have their chips, and those who have bagged do not.
  return (rulesOf(tournament).waitsForDraw ? countStillIn : countActive)(tournament) + out;
}

/** For an undo that takes chips out, after an adjustment has taken others. */
export function requireChipsLeft(tournament: Tournament, chipChange: number, playersLeaving = 0): void {
  if (tournament.chipsInPlay + chipChange >= fewestChips(tournament) - playersLeaving) return;
  refuse("too_few_chips", "That would leave fewer chips than players. Undo the chips taken out first.", {
    blockedBy: tournament.chipAdjustments.findLast(({ chips }) => chips < 0)?.actionId,
  });
}

export function averageStack(tournament: Tournament): number {
  const remaining = rulesOf(tournament).playersLeft(tournament);
  return remaining === 0 ? 0 : Math.round(tournament.chipsInPlay / remaining);
}
