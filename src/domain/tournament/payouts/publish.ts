import { refuse } from "../../refusal.ts";
import { isFieldOpen } from "../entries/registration.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import type { Context, Payout, Tournament } from "../state.ts";
import type { PayoutEvent } from "./events.ts";
import { payouts } from "./pool.ts";

export function publishPayouts(tournament: Tournament, _: object, { nowMs }: Context): PayoutEvent[] {
  requirePlaying(tournament);
  if (isFieldOpen(tournament, nowMs))
    refuse("registration_open", "Close entries first, so that the payouts are final.");
  if (tournament.publishedPayouts) refuse("already_published", "These payouts are already published.");
  return [{ type: "payoutsPublished", payouts: payouts(tournament) }];
}

function isSameLadder(a: readonly Payout[], b: readonly Payout[]): boolean {
  return a.length === b.length && a.every(({ amount }, index) => amount === b[index]?.amount);
}

/** Payouts must sum to the pool, so published ones that no longer do go back to being a draft, in plain sight. */
export function withdrawStalePayouts(tournament: Tournament, { nowMs }: Context): PayoutEvent[] {
  const { publishedPayouts, stage } = tournament;
  if (!publishedPayouts || stage === "completed") return [];
  const isStale = isFieldOpen(tournament, nowMs) || !isSameLadder(publishedPayouts, payouts(tournament));
  return isStale ? [{ type: "payoutsWithdrawn" }] : [];
}
