import { checkFormula } from "../../formula/check.ts";
import { describeProblem } from "../../formula/fault.ts";
import { pointsVocabulary } from "../../points/vocabulary.ts";
import { refuseField } from "../../refusal.ts";
import { bountyFund } from "../bounties/chain.ts";
import { requireNoDeal } from "../deals/guard.ts";
import { countStanding } from "../entries/census.ts";
import { rulesOf } from "../formats/rules.ts";
import type { Settings } from "../settings.ts";
import type { Tournament } from "../state.ts";

/** With no eliminators, every bounty would fall to the winner. */
export function requireCountable({ isCountsOnly, bounty, buyIn, rebuy }: Settings): void {
  if (isCountsOnly && (bounty.kind !== "none" || buyIn.bounty + rebuy.bounty > 0))
    refuseField("settings.isCountsOnly", "Bounties need names. Play with names, or without bounties.");
}

/** A fault that no night's figures could mend is refused while there is still time to mend it. */
export function requireSoundFormula(formula: string | null | undefined): void {
  const [problem] = formula ? checkFormula(formula, pointsVocabulary) : [];
  if (formula && problem) refuseField("settings.pointsFormula", describeProblem(formula, problem));
}

/** Refuses a change of settings that would rewrite what players have already won or agreed. */
export function requireUnlocked(
  tournament: Tournament,
  after: Settings,
  changed: readonly (keyof Settings)[],
): void {
  const { settings: before, hands, sideAwards } = tournament;
  if (changed.includes("isCountsOnly") && countStanding(tournament) > 0)
    refuseField("settings.isCountsOnly", "Cannot change once someone has entered.");
  if (after.format.kind !== before.format.kind && countStanding(tournament) > 0)
    refuseField("settings.format.kind", "Cannot change once someone has entered.");
  rulesOf(tournament).requireUnlocked(tournament, after);
  if (changed.some((key) => key === "payouts" || key === "pool")) requireNoDeal(tournament);
  if (hands.length > 0 && bountyFund(tournament) > 0) {
    for (const field of ["kind", "cashBasisPoints", "roundingUnit"] as const) {
      if (before.bounty[field] !== after.bounty[field])
        refuseField(`settings.bounty.${field}`, "Cannot change once someone has been knocked out.");
    }
  }
  for (const { name, amount } of sideAwards.filter(({ isForfeit }) => !isForfeit)) {
    if (!after.pool.sidePrizes.some((prize) => prize.name === name && prize.amount === amount)) {
      refuseField("settings.pool.sidePrizes", `${name} has been won, so it cannot change. Undo that first.`);
    }
  }
}
